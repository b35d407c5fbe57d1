from datetime import date, timedelta

import pytest

from spider.loft import ladders, unlocks
from spider.loft.daily import WonDays, daily_number, day_of, utc_day
from spider.loft.history import LOGS_KEPT, History, latest_first
from spider.loft.loft import Loft, Statistics
from spider.loft.record import GIVEN_UP, LEFT
from spider.saves.settings import DEFAULTS
from tests.support import a_win, at


def run_of_days(first, length):
    return [first + timedelta(days=offset) for offset in range(length)]


def held(loft):
    return {unlock.key.title() for unlock in unlocks.held(loft)}


def with_wins(*wins):
    return Loft(statistics={s: Statistics(n, n) for s, n in zip((1, 2, 4), wins, strict=True)})


def test_one_back_and_two_tables_from_the_start_and_green_felt_is_the_default():
    assert (held(Loft()), DEFAULTS["table"]) == ({"Silk", "Baize", "Rafters"}, "baize")


@pytest.mark.parametrize(
    ("name", "stars"),
    [
        ("Moth", 3),
        ("Dewdrop", 8),
        ("Ivy", 16),
        ("Claret", 6),
        ("Floorboards", 12),
        ("Skylight", 24),
    ],
)
def test_stars_unlock_exactly_at_their_number(name, stars):
    assert held(Loft(stars)) - held(Loft(stars - 1)) == {name}


@pytest.mark.parametrize(("name", "length"), [("Ember", 7), ("Aurora", 30)])
def test_a_streak_unlocks_exactly_at_its_length_and_for_good(name, length):
    days = run_of_days(date(2026, 1, 1), length)
    broken = Loft(dailies=WonDays([*days, date(2026, 6, 1)]))
    assert held(broken) - held(Loft(dailies=WonDays(days[:-1]))) == {name}
    assert broken.dailies.streak(date(2026, 6, 1)) == 1


def test_the_crown_takes_all_three_ladders():
    assert held(with_wins(15, 15, 15)) - held(with_wins(99, 15, 14)) == {"Crown"}


@pytest.mark.parametrize(("wins", "name"), [(1, "thread"), (5, "weaver"), (15, "warden")])
def test_rungs(wins, name):
    assert ladders.climbed(wins)[-1].key == name == ladders.next_rung(wins - 1).key


@pytest.mark.parametrize("first", ["2026-01-30", "2026-12-30", "2028-02-27", "2027-02-27"])
def test_a_streak_crosses_month_year_and_leap_day(first):
    days = run_of_days(date.fromisoformat(first), 4)
    streaks = [WonDays(days).streak(day) for day in run_of_days(days[-1], 3)]
    assert streaks == [4, 4, 0]


def test_skipping_the_leap_day_breaks_a_streak():
    assert WonDays([date(2028, 2, 28), date(2028, 3, 1)]).streak(date(2028, 3, 1)) == 1


def test_a_clock_set_back_loses_nothing():
    won = WonDays(run_of_days(date(2026, 5, 1), 8))
    assert (won.streak(date(2026, 5, 3)), won.streak(date(2025, 1, 1))) == (3, 0)
    assert won.best_streak == 8


@pytest.mark.parametrize("instant", ["2027-01-01T13:59+14:00", "2026-12-30T13:00-11:00"])
def test_the_daily_follows_the_utc_date(instant):
    assert daily_number(utc_day(at(instant))) == 20261231


def test_a_career_of_45_wins_and_30_dailies_completes_the_loft():
    history, days = History(), [*run_of_days(date(2026, 12, 15), 30), *[None] * 15]
    for index, day in enumerate(days):
        assert not ladders.complete(history.loft)
        number = daily_number(day) if day else 7
        history.add([a_win(f"game {index}", (1, 2, 4)[index % 3], number, bool(day))])
    assert ladders.complete(history.loft)
    assert unlocks.held(history.loft) == list(unlocks.UNLOCKS)


def test_the_statistics_are_the_best_of_the_wins_alone():
    history = History()
    history.add(
        [
            a_win("a")._replace(score=1100, moves=140, played_ms=90),
            a_win("b", stars=1)._replace(score=1000, moves=120, played_ms=95),
            a_win("c", stars=0)._replace(outcome=GIVEN_UP, score=1200, moves=3, played_ms=1),
        ]
    )
    assert (history.loft.stars, history.loft.statistics[1]) == (4, Statistics(3, 2, 1100, 120, 90))


def test_of_two_records_of_a_game_the_better_ending_stands_with_all_that_is_known_of_it():
    won, left = a_win(), a_win(stars=0, ended=9)._replace(outcome=LEFT, log="deal")
    assert won.merge(left) == left.merge(won) == won
    logged, noted = won._replace(log="deal"), won._replace(notes={"from a later release": 1})
    assert logged.merge(noted) == noted.merge(logged) == logged._replace(notes=noted.notes)


def test_a_history_merges_what_it_is_given_and_says_what_changed():
    history, won = History(), a_win("a", ended=5)
    assert history.add([won]) == ["a"]
    assert history.latest == won
    assert history.add([won._replace(outcome=LEFT), later := a_win("0", ended=6)]) == ["0"]
    assert (history.loft.wins, history.latest) == (2, later)
    assert latest_first([won, later]) == [later, won]


def test_lofts_add_up_or_are_one_loft_at_two_times():
    def loft(stars, day, figure):
        return Loft(stars, WonDays([date(2027, 1, day)]), {**Loft().statistics, 2: figure})

    both = [
        loft(8, 1, Statistics(5, 3, 1100, 140, 90)),
        loft(6, 2, Statistics(4, 2, 1000, 120, 95)),
    ]
    total, latest = Loft.sum_of(both), Loft.latest_of(both)
    assert (total.stars, total.statistics[2]) == (14, Statistics(9, 5, 1100, 120, 90))
    assert (latest.stars, latest.statistics[2]) == (8, Statistics(5, 3, 1100, 120, 90))
    assert (total.dailies.best_streak, Loft().dailies.best_streak) == (2, 0)


def test_the_next_rung_is_never_one_that_is_climbed():
    assert [ladders.next_rung(wins) for wins in (0, 1, 5, 15)] == [*ladders.RUNGS, None]


def test_a_dailys_number_gives_its_date_back():
    assert day_of(daily_number(date(2027, 1, 5))) == date(2027, 1, 5)


def test_only_the_latest_games_keep_their_moves():
    history = History()
    history.add(a_win(str(at), ended=at)._replace(log="deal") for at in range(LOGS_KEPT + 2))
    assert sorted(history.forget_old_moves()) == ["0", "1"]
    assert sum(bool(record.log) for record in history.records.values()) == 200


@pytest.mark.parametrize(
    ("day", "today", "counts"),
    [(5, 6, True), (6, 7, True), (6, 8, False), (3, 6, False), (4, 6, False), (7, 6, False)],
)
def test_which_days_are_part_of_the_streak(day, today, counts):
    won = WonDays(date(2027, 1, each) for each in (3, 5, 6))
    assert won.in_streak(date(2027, 1, day), date(2027, 1, today)) == counts

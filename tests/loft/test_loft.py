from datetime import date, timedelta

import pytest

from spider.loft import ladders, unlocks
from spider.loft.daily import WonDays, daily_number, utc_day
from spider.loft.loft import Loft
from spider.loft.records import Record
from tests.support import at, played, winning_line


def run_of_days(first, length):
    return [first + timedelta(days=offset) for offset in range(length)]


def held(loft):
    return {unlock.name for unlock in unlocks.held(loft)}


def with_wins(*wins):
    return Loft(records={s: Record(n, n) for s, n in zip((1, 2, 4), wins, strict=True)})


def test_one_back_and_one_table_from_the_start():
    assert held(Loft()) == {"Silk", "Rafters"}


@pytest.mark.parametrize(
    ("name", "stars"),
    [("Moth", 3), ("Dewdrop", 8), ("Ivy", 16), ("Baize", 6), ("Floorboards", 12), ("Skylight", 24)],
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


@pytest.mark.parametrize(("wins", "name"), [(1, "Thread"), (5, "Weaver"), (15, "Loft Warden")])
def test_rungs(wins, name):
    assert ladders.climbed(wins)[-1].name == name == ladders.next_rung(wins - 1).name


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
    wins = {suits: played(suits, 7, winning_line(suits, 7)) for suits in (1, 2, 4)}
    loft, days = Loft(), [*run_of_days(date(2026, 12, 15), 30), *[None] * 15]
    for index, day in enumerate(days):
        assert not ladders.complete(loft)
        loft = loft.credit(f"game {index}", wins[(1, 2, 4)[index % 3]], day, 1000)
    assert ladders.complete(loft)
    assert unlocks.held(loft) == list(unlocks.UNLOCKS)


def test_merging_keeps_every_date_and_the_better_of_each_figure():
    mine = Loft(9, WonDays([date(2026, 1, 1)]), {1: Record(9, 2, 1100, 140, 90)})
    theirs = Loft(4, WonDays([date(2026, 1, 2)]), {1: Record(5, 3, 1000, 120, None)})
    merged = mine.merge(theirs)
    assert (merged.stars, merged.dailies.best_streak) == (9, 2)
    assert merged.records == {1: Record(9, 3, 1100, 120, 90)}

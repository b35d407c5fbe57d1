"""A clock that was wrong for a while costs nothing once it is right again."""

import json
from datetime import date, timedelta

import pytest

from spider import DEAL
from spider.coach.five import Five
from spider.coach.schooling import INTERVALS, Drill, Schooling
from spider.hint.kinds import Kind
from spider.loft.history import LOGS_KEPT
from spider.saves.schooling import write_schooling
from tests.support import HASTY, Tab, a_win, at, history_of, nearly_won, save_of, winning_line

AHEAD, RIGHT, BACK = "2031-01-01T12:00", "2026-06-15T12:00", "2020-01-01T12:00"
TODAY = date(2026, 6, 15)


def lose(tab, now, number):
    tab.now = now
    tab.open_deal(2, number)
    tab.play(DEAL)
    tab.agree(tab.send("give-up"))


def listed(tab):
    return [game["name"] for game in tab.statistics(2)["games"]]


def test_a_game_after_one_from_the_future_is_reviewed_and_gives_its_drill():
    tab = Tab(**history_of([a_win(ended=at(AHEAD) // 1000)]))
    lose(tab, RIGHT, HASTY)
    tab = tab.reload()
    tab.idle()
    assert Tab(tab.storage, "2026-06-16T12:00").coach["five"]["brief"] == "1 mistake to retry"


def test_games_are_listed_as_they_were_played_with_the_dates_that_the_clock_gave():
    tab, other = Tab(), Tab()
    for number, now in enumerate([AHEAD, RIGHT, BACK, BACK, RIGHT], 1):
        lose(tab, now, number)
    other.import_file(tab.export())
    assert listed(tab.reload()) == listed(other) == [f"Deal #{n}" for n in (5, 4, 3, 2, 1)]
    assert tab.statistics(2)["games"][0]["details"].startswith(f"{{date {at(RIGHT)}}}")


def test_a_game_that_is_left_after_a_reload_keeps_its_place():
    tab = Tab()
    lose(tab, AHEAD, 1)
    tab.now = RIGHT
    tab.open_deal(2, 2)
    tab.play(DEAL)
    tab = tab.reload()
    tab.agree(tab.send("new", suits=1))
    assert listed(tab) == ["Deal #2", "Deal #1"]


def test_a_new_game_keeps_its_moves_under_a_clock_that_is_set_back():
    earlier = a_win(ended=at(RIGHT) // 1000)._replace(log="deal")
    tab = Tab(**history_of(earlier._replace(id=str(n)) for n in range(LOGS_KEPT)))
    lose(tab, BACK, 7)
    assert tab.reload().statistics(2)["games"][0]["review"]


def test_a_win_is_not_told_what_a_win_from_the_future_has_earned_already():
    tab = Tab(game=save_of(nearly_won()), **history_of([a_win(ended=at(AHEAD) // 1000)]))
    tab.win()
    assert tab.game["result"]["news"] == ["Unlocked: the Claret table"]


def test_a_daily_in_progress_is_not_made_late_by_a_look_at_a_clock_that_is_ahead():
    tab = Tab()
    tab.send("daily", suits=1)
    tab.play(winning_line(1, 20260615)[0])
    tab.now = AHEAD
    tab.play(winning_line(1, 20260615)[1])
    tab = Tab(tab.storage, RIGHT)
    tab.win()
    assert tab.loft["streak"] == 1


@pytest.mark.parametrize("solved", range(len(INTERVALS)))
def test_a_drill_waits_for_its_interval_and_never_for_a_date_from_the_future(solved):
    tried = Drill(0, solved - 1, 1, Kind.WEAKER_PLAN, "deal").after_try(TODAY, right=True)

    def is_due(days_later):
        return bool(Schooling(drills={"table": tried}).due(TODAY + timedelta(days=days_later)))

    # Yesterday is only a flight to the west away.
    assert [is_due(days) for days in (-400, -1, 0, INTERVALS[solved])] == [True, False, False, True]


def after_tries(*days):
    five = Five()
    for day in days:
        five = five.after_try(TODAY + timedelta(days=day), None, right=True)
    return Tab(schooling=write_schooling(Schooling(five=five)))


def five_of(tab):
    five = tab.reload().app.session.profile.schooling.five.on(TODAY)
    return five.done, five.right


@pytest.mark.parametrize("day", [-1, 400])
def test_a_try_under_another_date_leaves_todays_five(day):
    assert five_of(after_tries(0, 0, 0, day)) == (3, 3)


def test_an_older_backup_with_more_tries_leaves_todays_five():
    here, there = after_tries(0, 0, 0), after_tries(*[-9] * 5)
    older = there.export()
    there.import_file(here.export())
    here.import_file(older)
    assert five_of(here) == five_of(there) == (3, 3)


def test_a_tab_of_a_release_that_keeps_one_day_of_five_is_not_answered_for_ever():
    tab = after_tries(-1, 0)
    rewritten = json.loads(tab.storage["2:schooling"])
    del rewritten["five"]["other_days"]
    tab.storage["2:schooling"] = json.dumps(rewritten)
    assert tab.send("sync")["writes"] == {}

import pytest

from spider import DEAL, Game
from tests.support import Tab, played, save_of


def won_days(tab):
    return [day["name"] for day in tab.loft["calendar"]["days"] if day["won"]]


def test_each_daily_has_its_own_slot_apart_from_the_ordinary_game():
    tab = Tab(game=save_of(played(1, 5, [DEAL])))
    for suits in (1, 2):
        assert "ask" not in tab.send("daily", suits=suits)
        assert tab.table == Game(suits, 20260615).table
        tab.play(DEAL)
    unfinished = [game["slot"] for game in tab.reload().view["menu"]["unfinished"]]
    assert unfinished[0] == "daily-2"
    assert set(unfinished) == {"game", "daily-1", "daily-2"}


def test_a_friends_link_is_the_daily_only_on_its_day():
    for now, name in (("2026-06-15T23:59", "Daily #20260615"), ("2026-06-16T00:00", "#20260615")):
        tab = Tab(now=now)
        tab.send("link", query="?suits=1&deal=20260615")
        assert tab.game["name"] == name


def test_a_win_after_midnight_marks_the_day_of_the_deal_even_after_a_restart():
    tab = Tab(now="2026-06-15T23:50")
    tab.send("daily", suits=1)
    tab.play(DEAL)
    tab.now = "2026-06-16T00:20"
    tab.agree(tab.send("restart"))
    tab.win()
    assert won_days(tab) == ["15 June 2026"]
    assert (tab.view["menu"]["streak"], tab.view["menu"]["dailyWon"]) == (1, False)
    assert "daily, 15 June 2026" in tab.game["result"]["share"]


def test_two_suit_counts_on_one_day_mark_it_once():
    tab = Tab()
    for suits in (1, 2):
        tab.send("daily", suits=suits)
        tab.win()
    assert (won_days(tab), tab.loft["streak"], tab.loft["stars"]) == (["15 June 2026"], 1, 6)


@pytest.mark.parametrize("zone", ["+14:00", "-11:00"])
def test_a_streak_at_the_ends_of_the_earth(zone):
    tab = Tab()
    for day in ("2026-12-31", "2027-01-01"):
        tab.now = f"{day}T13:30{zone}"
        tab.send("daily", suits=1)
        tab.win()
    assert tab.view["menu"]["streak"] == 2


def test_a_newer_daily_asks_before_it_replaces_an_older_one():
    tab = Tab()
    tab.send("daily", suits=1)
    tab.play(DEAL)
    tab.now = "2026-06-16T08:00"
    tab.agree(tab.send("daily", suits=1))
    assert tab.game["name"] == "Daily #20260616"


def test_the_calendar_pages_back_but_not_into_the_future():
    tab = Tab(now="2028-03-01T12:00")
    march = tab.loft["calendar"]
    february = tab.send("loft", month=march["month"] - 1)["loft"]["calendar"]
    assert (february["title"], len(february["days"]), february["firstWeekday"]) == (
        "February 2028",
        29,
        1,
    )
    assert tab.send("loft", month=march["month"] + 1)["loft"]["calendar"] == march


def test_a_locked_back_cannot_be_chosen_and_says_what_is_missing():
    tab = Tab()
    assert "locked" in tab.send("choose", name="back", value="moth")["refusal"]
    missing = {unlock["name"]: unlock["missing"] for unlock in tab.loft["unlocks"]}
    assert (missing["Silk"], missing["Moth"]) == (None, "3 more stars")

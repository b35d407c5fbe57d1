import pytest

from spider import DEAL, Game
from spider.app.buttons import ways_out
from tests.support import Tab, a_win, at, history_of, played, save_of, winning_line


def won_days(tab):
    return [
        day["label"].removesuffix(", won") for day in tab.loft["calendar"]["days"] if day["won"]
    ]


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
    for now, slot in (("2026-06-15T23:59", "daily-1"), ("2026-06-16T00:00", "game")):
        tab = Tab(now=now)
        tab.send("link", query="?suits=1&deal=20260615")
        assert tab.game["slot"] == slot


def test_a_win_after_midnight_marks_the_day_of_the_deal():
    tab = Tab(now="2026-06-15T23:50")
    tab.send("daily", suits=1)
    tab.play(DEAL)
    tab.agree(tab.send("restart"))
    tab.play(winning_line(1, 20260615)[0])
    tab.now = "2026-06-16T23:59"
    tab = tab.reload()
    tab.win()
    assert won_days(tab) == ["15 June 2026"]
    assert (tab.loft["streak"], tab.view["menu"]["dailyWon"]) == (1, False)
    assert "daily, 15 June 2026" in tab.game["result"]["share"]


def test_two_suit_counts_on_one_day_mark_it_once_and_the_second_tells_of_the_first():
    tab = Tab()
    tab.send("daily", suits=1)
    tab.win()
    asked = tab.send("daily", suits=2)
    again, seeing = asked["ask"][0]["choices"]
    assert (again["label"], tab.choose(seeing)["showResult"]) == ("Play it at two suits", True)
    tab.choose(again)
    tab.win()
    assert (won_days(tab), tab.loft["streak"], tab.loft["stars"]) == (["15 June 2026"], 1, 6)


def opened_and_left(tab):
    tab.now = "2026-06-16T12:00"
    tab.send("daily", suits=1, number=20260615)


def given_up_and_played_again(tab):
    tab.play(DEAL)
    tab.agree(tab.send("give-up"))
    tab.now = "2026-06-16T12:00"
    tab.send("restart")


def restarted_after_midnight(tab):
    tab.play(DEAL)
    tab.now = "2026-06-16T00:20"
    asked = tab.send("restart")
    assert "no longer count for your streak" in asked["ask"][0]["text"]
    tab.agree(asked)


def ended_two_days_later(tab):
    tab.play(winning_line(1, 20260615)[0])
    tab.now = "2026-06-17T00:00"
    tab.send("sync")


@pytest.mark.parametrize(
    "delay",
    [opened_and_left, given_up_and_played_again, restarted_after_midnight, ended_two_days_later],
)
def test_a_daily_that_is_begun_or_ended_too_late_is_a_past_day_and_mends_no_streak(delay):
    tab = Tab()
    tab.send("daily", suits=1)
    delay(tab)
    assert tab.game["kind"] == "1 suit · Past day"
    tab.play(winning_line(1, 20260615)[tab.game["moves"]])
    tab = tab.reload()
    tab.win()
    assert (won_days(tab), tab.loft["bestStreak"]) == ([], 0)
    assert tab.loft["calendar"]["days"][14]["late"]


def test_an_old_result_gives_the_streak_of_its_own_day():
    tab = Tab()
    for now in ("2026-06-15T12:00", "2026-06-16T12:00"):
        tab.now = now
        tab.send("daily", suits=1)
        tab.win()
    tab.send("daily", suits=1, number=20260615)
    assert "Daily won: a streak of 1 day" in tab.game["result"]["news"]


def test_play_it_again_does_not_hide_a_won_dailys_result():
    tab = Tab()
    tab.send("daily", suits=1)
    tab.win()
    tab.send("restart")
    assert tab.send("daily", suits=1)["showResult"]
    tab.send("restart")
    tab.play(DEAL)
    asked = tab.send("daily", suits=1)
    assert "with three stars" in asked["ask"][0]["text"]
    assert (tab.agree(asked)["screen"], tab.game["moves"]) == ("table", 1)


def test_a_won_daily_shows_its_result_even_after_another_try():
    tab = Tab()
    tab.send("daily", suits=1)
    tab.win()
    result = tab.game["result"]
    assert tab.send("daily", suits=1)["showResult"]
    tab.send("restart")
    tab.play(DEAL)
    tab.agree(tab.send("give-up"))
    assert tab.send("daily", suits=1)["showResult"]
    assert (tab.game["result"], tab.loft["stars"]) == (result, 3)


def test_a_newer_daily_asks_before_it_replaces_an_older_one():
    tab = Tab()
    tab.send("daily", suits=1)
    tab.play(DEAL)
    tab.now = "2026-06-16T08:00"
    tab.agree(tab.send("daily", suits=1))
    assert tab.game["name"] == "#20260616"


def test_the_calendar_pages_back_but_not_into_the_future():
    tab = Tab(now="2028-03-01T12:00")
    march = tab.loft["calendar"]
    february = tab.send("month", month=march["month"] - 1)["view"]["loft"]["calendar"]
    assert (february["title"], len(february["days"]), february["firstWeekday"]) == (
        "February 2028",
        29,
        1,
    )
    assert tab.send("month", month=march["month"] + 1)["view"]["loft"]["calendar"] == march


def test_a_locked_back_cannot_be_chosen_and_says_what_is_missing():
    tab = Tab()
    assert "locked" in tab.send("choose", name="back", value="moth")["refusal"]
    missing = {unlock["name"]: unlock["missing"] for unlock in tab.loft["unlocks"]}
    assert (missing["Silk"], missing["Moth"]) == (None, "3 more stars")


def test_a_past_day_earns_stars_and_a_mark_of_its_own_and_mends_no_streak():
    tab = Tab(**history_of(a_win(str(n), number=n, daily=True) for n in (20260613, 20260615)))
    days = tab.loft["calendar"]["days"]
    assert [day["play"] is None for day in days] == [False] * 15 + [True] * 15
    tab.choose({"intent": days[13]["play"]})
    assert tab.table == Game(1, 20260614).table
    tab.win()
    assert "Past daily won: 14 June 2026" in tab.game["result"]["news"][-1]
    assert tab.game["kind"] == "1 suit · Past day"
    tab.send("new", suits=1)
    assert tab.choose({"intent": days[13]["play"]})["showResult"]
    other = Tab()
    other.import_file(tab.export())
    assert other.loft["calendar"]["days"][13]["label"] == "14 June 2026, won later"
    assert (other.loft["streak"], other.loft["stars"]) == (1, 9)


def test_a_won_day_gives_its_result_while_another_game_is_in_its_slot():
    tab = Tab()
    tab.send("daily", suits=1)
    tab.win()
    moves = tab.game["moves"]
    tab.now = "2026-06-16T08:00"
    tab.send("daily", suits=1)
    tab.play(DEAL)
    reply = tab.send("daily", suits=1, number=20260615)
    assert f"15 June 2026 at one suit in {moves} moves, with three stars" in reply["ask"][0]["text"]
    tab.choose(reply["ask"][0]["choices"][1])
    assert tab.view["replay"]["length"] == moves
    tab.agree(reply)
    assert tab.table == Game(1, 20260615).table
    tab.send("daily", suits=1)
    assert (tab.game["name"], tab.game["moves"]) == ("#20260616", 1)


def test_playing_a_won_day_again_still_asks_about_the_game_that_it_would_discard():
    tab = Tab()
    tab.send("daily", suits=1, number=20260614)
    tab.win()
    tab.send("new", suits=1)
    tab.play(DEAL)
    reply = tab.send("daily", suits=1, number=20260614)
    assert reply["ask"][0]["title"] == "You have won this day"
    reply = tab.agree(reply)
    assert (reply["ask"][0]["title"], tab.game["moves"]) == ("Discard the game in progress?", 1)
    tab.agree(reply)
    assert tab.table == Game(1, 20260614).table


def test_the_streak_runs_out_when_the_next_day_that_is_not_won_ends():
    won = history_of([a_win(number=20260615, daily=True)])
    for now in ("2026-06-15T01:00", "2026-06-16T23:00"):
        ends = f"Your 1-day streak runs out {{when {at('2026-06-17T00:00')}}}"
        tab = Tab(now=now, **won)
        assert tab.loft["streakEnds"] == ends
        assert tab.view["menu"]["streak"] == "1-day streak"
    assert tab.view["menu"]["dailyState"] == f"Not won yet · ends {{when {at('2026-06-17T00:00')}}}"
    assert Tab(now="2026-06-17T00:00", **won).loft["streakEnds"] == ""


def after_midnight(won=(20260613, 20260614)):
    """The daily of 15 June is in progress, and its day is over."""
    tab = Tab(**history_of(a_win(str(n), suits=2, number=n, daily=True) for n in won))
    tab.send("daily", suits=1, again=True)
    tab.play(winning_line(1, 20260615)[0])
    tab.now = "2026-06-16T00:10"
    tab.send("sync")
    return tab


def test_the_menu_and_the_loft_say_that_yesterdays_daily_can_still_save_the_streak():
    tab = after_midnight()
    said = (
        f"Your 2-day streak runs out {{when {at('2026-06-17T00:00')}}}, unless you win your "
        "unfinished daily of 15 June 2026"
    )
    assert (tab.loft["streak"], tab.loft["streakEnds"]) == (2, said)
    assert tab.view["menu"]["dailyState"].endswith(f"\n{said}")
    tab.win()
    assert tab.loft["streak"] == 3
    assert "unless" not in tab.loft["streakEnds"] + tab.view["menu"]["dailyState"]


def test_todays_win_does_not_hide_what_yesterdays_daily_can_save():
    tab = after_midnight(won=(20260613, 20260614, 20260616))
    assert tab.loft["streak"] == 3
    assert "3-day streak" in tab.view["menu"]["dailyState"]


def another_devices_daily():
    there = Tab(now="2026-06-16T00:05")
    there.send("daily", suits=1)
    there.play(DEAL)
    return there.export()


@pytest.mark.parametrize(
    "discard",
    [
        lambda tab: tab.send("daily", suits=1),
        lambda tab: tab.send("link", query="?suits=1&deal=20260616"),
        lambda tab: tab.send("restart"),
        lambda tab: tab.send("give-up"),
        lambda tab: tab.choose(ways_out(tab.app.session.saved)[0]),
        lambda tab: tab.import_file(another_devices_daily()),
    ],
    ids=["daily", "link", "restart", "give up", "stuck", "import"],
)
def test_whatever_would_discard_it_says_so(discard):
    [question] = discard(after_midnight())["ask"]
    assert "Winning the game in progress would still save your 2-day streak." in question["text"]


@pytest.mark.parametrize("won", [(), (20260613,), (20260614, 20260615)], ids=str)
def test_nothing_is_said_of_a_streak_that_it_cannot_save(won):
    tab = after_midnight(won)
    assert "streak" not in tab.send("give-up")["ask"][0]["text"]
    assert "unless" not in tab.loft["streakEnds"] + tab.view["menu"]["dailyState"]


def test_the_streak_is_gone_with_that_daily_or_with_the_next_day():
    given_up, late = after_midnight(), after_midnight()
    given_up.agree(given_up.send("give-up"))
    late.now = "2026-06-17T00:00"
    late.send("sync")
    for tab in (given_up, late):
        assert (tab.loft["streak"], tab.loft["streakEnds"]) == (0, "")

import pytest

from spider import DEAL
from spider.coach.contest import Showing
from spider.text import contest as text
from tests.support import SEASONED, Tab, nearly_won, played, save_of, winning_line


@pytest.mark.parametrize(
    ("short", "more_moves", "runs", "verdict"),
    [
        (0, 1, 8, "You beat the expert."),
        (0, 0, 8, "A tie"),
        (0, -1, 8, "The expert did better."),
        (0, -50, 7, "You beat the expert."),
        (1, 50, 7, "A tie"),
        (1, 50, 8, "The expert did better."),
    ],
)
def test_more_runs_beat_fewer_and_a_shorter_win_a_longer(short, more_moves, runs, verdict):
    game = nearly_won() if short else played(1, 1, winning_line(1, 1))
    assert text.verdict(game, Showing(runs, game.moves + more_moves, runs == 8)).startswith(verdict)


def test_a_daily_is_played_by_the_expert_unasked_and_that_is_stored_shared_and_charted():
    tab = Tab(settings=SEASONED)
    tab.send("daily", suits=1)
    assert not tab.play(DEAL)["working"]
    tab.agree(tab.send("give-up"))
    assert tab.view["contest"]["progress"] is not None
    tab.idle()
    tab = tab.reload()
    assert not tab.send("sync")["working"]
    assert tab.view["contest"]["verdict"] == "The expert did better."
    share = tab.game["result"]["share"]
    assert "daily, 15 June 2026, 1 suit" in share
    assert "The expert beat me. Without peeking or undo, the expert won in" in share
    tab.send("review")
    assert tab.view["replay"]["review"]["expertsCurve"][-1] == 100


def test_a_game_with_no_run_finished_is_offered_no_contest():
    tab = Tab(settings=SEASONED)
    tab.open_deal(1, 3)
    tab.agree(tab.send("give-up"))
    assert tab.view["contest"]["buttons"] == []


def test_another_game_is_played_by_the_expert_only_on_request():
    tab = Tab(game=save_of(nearly_won()), settings=SEASONED)
    tab.agree(tab.send("give-up"))
    tab.idle()
    assert tab.view["contest"]["verdict"] == ""
    assert tab.press("Did I beat", "contest")["working"]
    assert tab.view["contest"]["buttons"] == []


def test_an_earlier_experts_result_stands_and_todays_game_is_not_passed_off_as_it():
    tab = Tab(game=save_of(nearly_won()), settings=SEASONED)
    tab.agree(tab.send("give-up"))
    tab.send("contest")
    tab.idle()
    assert "notice" not in tab.reload().press("Watch the expert", "contest")

    profile = tab.app.session.profile
    *ending, _ = profile.history.records["saved"].notes["expert"]
    profile.annotate("saved", {"expert": [*ending, [50, 100]]})
    assert "has changed" in tab.press("Watch the expert", "contest")["notice"]

    profile.annotate("saved", {"expert": [3, 99, False, [50, 0]]})
    assert "has changed" in tab.press("Watch the expert", "contest")["notice"]
    tab.send("sync")
    assert "lost with three runs" in tab.reload().view["contest"]["text"]

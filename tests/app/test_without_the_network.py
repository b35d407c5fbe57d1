"""In the page the network's weights arrive after Python. Only what needs them may wait."""

import pytest

from spider import DEAL, Game
from spider.chance import network
from spider.coach.lessons import puzzle_of
from tests.support import A_WINNER, SEASONED, Tab, nearly_won, save_of


@pytest.fixture
def tab(monkeypatch):
    tab = Tab(game=save_of(Game(2, 7)), settings=SEASONED, **A_WINNER)
    tab.app.session.jobs.has_weights = False
    monkeypatch.delattr(network, "shipped")
    return tab


def test_deals_lessons_the_solver_and_backups_do_not_wait(tab):
    tab.send("choose", name="grade", value="hard")
    tab.send("new", suits=2)
    assert tab.game["kind"] == "2 suits · Hard"
    tab.send("link", query="?suits=1&deal=1")
    tab.send("can-win")
    assert tab.title == "Yes, a win exists"
    tab.play(*nearly_won().line)
    assert tab.send("finish")["showResult"]
    tab.idle()
    assert "no new game" in tab.import_file(tab.export())["notice"]
    tab.send("lesson", lesson="flip-order")
    assert not tab.play(*puzzle_of("flip-order", 0, 1).solution)["needsWeights"]
    assert tab.title == "Right"


def test_a_hint_says_that_it_waits_and_a_move_meanwhile_is_played_and_costs_no_hint(tab):
    reply = tab.send("hint")
    assert (reply["needsWeights"], reply["working"]) == (True, False)
    assert "loading" in tab.title
    assert not tab.play(DEAL)["needsWeights"]
    assert tab.app.session.game.log == ["deal"]


def test_a_dailys_result_and_a_review_say_that_they_wait_for_loading(tab):
    tab.send("daily", suits=1)
    tab.play(DEAL)
    tab.agree(tab.send("give-up"))
    assert ("not loaded" in tab.view["contest"]["text"], tab.view["contest"]["progress"]) == (
        True,
        None,
    )
    assert tab.press("Try again", "contest")["needsWeights"]
    tab.send("review")
    assert "loading" in tab.view["replay"]["review"]["answer"]


@pytest.mark.parametrize("wanted", ["hint", "review"])
def test_what_waited_goes_on_when_they_arrive(tab, monkeypatch, wanted):
    tab.play(DEAL)
    reply = tab.send("hint") if wanted == "hint" else tab.agree(tab.send("give-up", review=True))
    assert reply["needsWeights"]
    monkeypatch.undo()
    tab.app.session.jobs.has_weights = True
    tab.send("sync")
    assert tab.view["panel"]["move"] if wanted == "hint" else tab.view["replay"]["review"]["marks"]

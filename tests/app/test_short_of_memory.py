"""A device that will not give a search its memory says so, and play goes on."""

import pytest

from spider import DEAL, Game, advise
from spider.search import tasks
from spider.search.hosts import Wasmtime
from spider.text import refusals
from tests.support import SEASONED, Tab, played, save_of, winning_line


@pytest.fixture
def memory():
    """Sets the most that the kernel may have, in megabytes."""

    def limit(megabytes):
        class Cramped(Wasmtime):
            def reserve(self, size):
                return size <= megabytes << 20 and super().reserve(size)

        tasks.run_on(Cramped)

    yield limit
    tasks.run_on(Wasmtime)


def test_the_expert_hint_gives_way_to_the_standard_one(memory):
    memory(14)
    tab = Tab(game=save_of(Game(4, 7)), settings=SEASONED)
    tab.send("choose", name="expert", value=True)
    assert tab.send("hint")["notice"] == refusals.STANDARD_INSTEAD()
    assert tab.app.session.activity.advice.line == advise(Game(4, 7).table).line


def test_any_other_search_ends_and_costs_nothing(memory):
    memory(1)
    game = played(2, 7, winning_line(2, 7)[:3])
    tab = Tab(game=save_of(game), settings=SEASONED)
    for intent in ("hint", "can-win"):
        reply = tab.send(intent)
        assert (reply["notice"], reply["working"]) == (refusals.NO_MEMORY(), False)
    assert (tab.table, tab.app.session.game.hints) == (game.table, 0)


def test_the_experts_game_is_given_up_until_it_is_asked_for_again(memory):
    memory(14)
    tab = Tab(settings=SEASONED)
    tab.send("daily", suits=4)
    tab.agree(tab.send("give-up"))
    tab.idle()
    assert tab.view["contest"]["text"] == refusals.NO_MEMORY()
    memory(200)
    tab.press("Try again", "contest")
    assert tab.view["contest"]["progress"] is not None


def test_a_review_says_so_and_retry_works_it_out(memory):
    memory(1)
    tab = Tab(game=save_of(played(2, 7, [DEAL])), settings=SEASONED)
    tab.agree(tab.send("give-up", review=True))
    shown = tab.view["replay"]
    assert (shown["review"]["answer"], shown["progress"]) == (refusals.NO_MEMORY(), None)
    memory(200)
    tab.press("Retry", "replay")
    assert tab.view["replay"]["review"]["marks"]

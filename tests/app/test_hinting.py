import random

import pytest

from spider import DEAL, Game, Move, advise
from spider.engine.layout import Layout
from tests.support import A_WINNER, SEASONED, Tab, played, save_of, winning_line


def midgame(suits=2):
    return played(suits, 7, winning_line(suits, 7)[:40])


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_rearranging_the_hidden_cards_and_the_stock_changes_no_hint(suits):
    panels, layouts = [], set()
    for seed in range(3):
        tab = Tab(game=save_of(midgame(suits)))
        game = tab.app.session.sitting.game
        down = [
            pile[: c.hidden] for pile, c in zip(game.layout.down, game.table.columns, strict=True)
        ]
        stock = game.layout.stock[5 - game.table.rows :]
        unseen = [card for pile in (*down, *stock) for card in pile]
        random.Random(seed).shuffle(unseen)
        dealt = [tuple(unseen.pop() for _ in pile) for pile in (*down, *stock)]
        game.layout = Layout(tuple(dealt[:10]), tuple(dealt[10:]))
        layouts.add(game.layout)
        tab.send("hint")
        tab.send("hint")
        panels.append(tab.view["panel"])
    assert len(layouts) == 3
    assert panels[0]["move"] and panels[0]["more"]
    assert panels[0] == panels[1] == panels[2]


def test_hints_are_free_until_the_first_win_but_forgo_the_third_star():
    tab = Tab(game=save_of(Game(1, 1)))
    assert tab.game["hint"]["spoken"] == "Free, and forgoes the third star"
    tab.send("hint")
    assert tab.game["score"] == 500
    tab.win()
    assert tab.game["result"]["stars"] == 2


def test_after_it_a_table_costs_five_once_even_across_a_reload():
    tab = Tab(game=save_of(Game(1, 1)), loft=A_WINNER)
    assert tab.game["hint"]["price"].startswith("−5")
    tab.send("hint")
    tab.send("hint")
    tab = tab.reload()
    tab.send("hint")
    assert tab.game["score"] == 495


def test_a_hint_that_the_table_outran_is_dropped_and_not_charged():
    game = midgame()
    tab = Tab(game=save_of(game), loft=A_WINNER, settings=SEASONED)
    assert tab.start("hint")["working"]
    assert not tab.send("undo")["working"]
    assert (tab.view["panel"], tab.game["score"]) == (None, game.score - 1)


def test_a_line_is_kept_to_across_a_reload():
    game, hint = Game(2, 7), None
    while len((hint := advise(game.table, game.tables[:-1])).line) < 6:
        for move in hint.line:
            game.play(move)
    tab = Tab(game=save_of(game))
    for index, move in enumerate(hint.line):
        tab = tab.reload() if index == 2 else tab
        tab.send("hint")
        assert Move.parse(tab.view["panel"]["move"]["text"]) == move
        tab.play(move)
    assert tab.app.session.hint.plan.moves == hint.line


def test_a_deal_says_what_was_searched_and_what_it_may_bury():
    game = Game(2, 7)
    while (hint := advise(game.table, game.tables[:-1])).line != (DEAL,):
        game.play(hint.line[0])
    assert "tables found no" in hint.reason
    assert "bury" in hint.reason

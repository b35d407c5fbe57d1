import random

import pytest

from spider import Game, Move, Table, advise
from spider.engine.layout import Layout
from spider.hint.trace import Trace
from tests.support import (
    A_WINNER,
    SEASONED,
    Tab,
    before_a_long_line,
    played,
    save_of,
    tab_at,
    text_of,
    winning_line,
    with_a_gap,
)


def midgame(suits=2):
    return played(suits, 7, winning_line(suits, 7)[:40])


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_rearranging_the_hidden_cards_and_the_stock_changes_no_hint(suits):
    panels, layouts = [], set()
    for seed in range(3):
        tab = Tab(game=save_of(midgame(suits)))
        game = tab.app.session.game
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
    assert panels[0]["move"] and panels[0]["text"]
    assert panels[0] == panels[1] == panels[2]


def test_hints_are_free_until_the_first_win_but_forgo_the_third_star():
    tab = Tab(game=save_of(Game(1, 1)))
    assert tab.game["hint"] == {"price": "", "spoken": ""}
    assert tab.send("hint")["say"].endswith(forgone := "a win earns two stars at most.")
    assert tab.said.endswith(forgone) and tab.game["score"] == 500
    other = Tab(dict(tab.storage))
    other.send("daily", suits=1)
    other.send("hint")
    assert "stars" not in other.said
    tab.win()
    assert tab.game["result"]["stars"] == 2


def test_after_it_a_table_costs_five_once_even_across_a_reload():
    tab = Tab(game=save_of(Game(1, 1)), **A_WINNER)
    assert tab.game["hint"]["price"].startswith("−5")
    tab.send("hint")
    tab.send("hint")
    tab = tab.reload()
    tab.send("hint")
    assert tab.game["score"] == 495


def test_a_hint_that_the_table_outran_is_dropped_and_not_charged():
    game, _ = before_a_long_line()
    tab = Tab(game=save_of(game), settings=SEASONED, **A_WINNER)
    tab.send("choose", name="expert", value=True)
    tab.steps_per_slice = 0
    assert tab.start("hint")["searching"] == "hint"
    assert not tab.send("undo")["working"]
    assert (tab.view["panel"], tab.game["score"]) == (None, game.score - 1)


def hinted_move(tab):
    return Move.parse(tab.view["panel"]["move"]["text"])


def test_a_line_is_kept_to_and_charged_once_across_a_reload():
    game, line = before_a_long_line()
    tab = Tab(game=save_of(game), settings=SEASONED, **A_WINNER)
    tab.send("hint")
    for index, move in enumerate(line):
        if index == 2:
            tab = tab.reload()
            assert tab.game["hint"]["price"] == ""
            tab.send("hint")
        assert hinted_move(tab) == move
        tab.play(move)
        game.play(move)
    assert (tab.view["panel"], tab.game["score"]) == (None, game.score - 5)


def test_a_line_is_watched_on_a_copy_that_shows_no_hidden_card_and_played_with_one_press():
    game, line = before_a_long_line()
    tab = Tab(game=save_of(game), **A_WINNER)
    tab.send("hint")
    tab.press("Watch")
    tab.send("go-to", at=99)
    shown = tab.view["replay"]["table"]["columns"]
    assert sum(column["hidden"] for column in shown) == game.table.hidden
    assert tab.table == game.table
    tab.send("close")
    tab.press("Play")
    tab.send("play-line")
    assert tab.table == game.layout.play_all(game.table, line)[-1]
    assert tab.game["moves"] == game.moves + len(line)


def test_the_second_press_gives_each_rival_its_arrow_and_a_label_of_its_own():
    tab = Tab(game=save_of(Game(1, 3)))
    tab.send("hint")
    tab.send("hint")
    seen = set()
    for option in tab.view["panel"]["options"][1:]:
        tab.choose(option)
        seen.add((tab.view["panel"]["rival"]["text"], text_of(option["label"])))
    assert {move for move, _ in seen} == {str(r.first_move) for r in advise(tab.table).rivals}
    assert len({said for _, said in seen}) == len(seen) > 1


def test_the_expert_gives_its_own_line_and_nothing_is_searched_unasked():
    game = with_a_gap()
    tab = Tab(game=save_of(game), settings={**SEASONED, "expert": True})
    tab.send("hint")
    assert hinted_move(tab) == advise(game.table, game.tables[:-1], expert=True).line[0]
    assert not tab.send("undo")["working"]


def test_the_ends_of_the_plan_and_its_rival_can_be_looked_at_but_not_played():
    tab = Tab(game=save_of(Game(2, 7)), settings=SEASONED)
    advice = advise(tab.table).advice
    tab.send("hint")
    tab.press("Why?")
    tab.press("Compare")
    for variation in (
        advice.rivals[advice.telling_rival].candidate.variation,
        advice.step.variation,
    ):
        assert tab.view["replay"]["table"]["text"] == str(Trace(tab.table, variation).end)
        assert text_of(tab.view["replay"]["caption"]).startswith("It ends with")
        assert "refusal" in tab.send("play-line")
        tab.press("See the", "replay")
    tab.send("close")
    assert tab.view["panel"]["options"]


def test_watching_gives_each_step_its_reason_and_marks_its_cards():
    game, line = before_a_long_line()
    tab = Tab(game=save_of(game))
    tab.send("hint")
    tab.press("Watch")
    for _ in line:
        replay = tab.view["replay"]
        assert text_of(replay["caption"]).count(".") == 2
        for named in (part for part in replay["caption"] if isinstance(part, dict)):
            column = replay["table"]["columns"][named["spot"]["column"]]
            assert column["cards"][named["spot"]["depth"]] == named["face"]
        tab.send("step", by=1)


def test_the_stronger_plan_is_one_press_away_and_costs_no_more():
    tab = tab_at(
        Table.parse(
            "suits=4 rows=3 cleared=- 5:6H5S4D3C2SAC9H 5:QCJS 4:8D7D9D8D 3:8S7SQHJCTC9C8C 4:8H3S"
            " 3:2DADTS 3:QHJHQSJH3H 4:2H5CAH 4:6C2S4C 1:5CTC"
        )
    )
    tab.send("hint")
    tab.press("Stronger plan")
    tab.send("close")
    tab.send("hint")
    for move in advise(tab.table, expert=True).line:
        assert hinted_move(tab) == move
        tab.play(move)
    assert tab.app.session.game.hints == 1


def test_the_hint_after_an_undo_that_it_advised_is_part_of_the_same_one():
    slip = "9>8x1 2>1x1 2>5x1 4>5x1 2>5x1 2>1x1 2>8x1 4>8x1 6>8x1 7>8x1 3>1x1 4>10x1 2>9x1 9>2x1"
    game = played(4, 14, slip.split())
    tab = Tab(game=save_of(game), **A_WINNER)
    tab.send("hint")
    tab.press("Take back")
    assert "turns over a card" in tab.said
    assert tab.reload().game["score"] == game.score - 5 - 1

from collections import Counter

import pytest
from hypothesis import given

from spider import DEAL, Game, IllegalError, Move
from spider.engine.cards import Card, deck
from tests.strategies import games
from tests.support import game_at, layout, nearly_won, table

KING_TO_TWO = "KSQSJSTS9S8S7S6S5S4S3S2S"


def test_a_run_or_its_tail_moves_onto_any_suit_or_into_a_gap():
    position = table("0:9H7S6S5S 0:8D 0:7C 0: 0:AS 0:AH 0:AD 0:AC 0:KS 0:KH")
    from_first = {str(move) for move in position.moves() if move.source == 0}
    assert from_first == {"1>2x3", "1>3x2", "1>4x1", "1>4x2", "1>4x3"}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1>2x2", "count down in one suit"),
        ("1>2x3", "Only face-up"),
        ("1>3x1", "Nothing goes on an Ace"),
        ("1>2x1", "The 6♥ needs a 7 or an empty column"),
        ("4>2x1", "The K♣ needs an empty column"),
        ("5>2x1", "no card there"),
        ("1>1x1", "another"),
        ("deal", "Fill the 6 empty columns"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move, reason):
    game = game_at(table("5:7S6H 5:8D 0:AS 0:KC", rows=1))
    before = game.table
    with pytest.raises(IllegalError, match=reason):
        game.play(move)
    assert (game.table, game.score, game.log) == (before, 500, [])


def test_an_uncovered_card_turns_over():
    game = game_at(table("2:7S 0:8D"), layout(["2CQH"]))
    game.play("1>2x1")
    assert game.table == table("1:QH 0:8D7S")


def test_a_finished_run_leaves_and_undo_brings_back_all_of_it():
    start = table(f"1:{KING_TO_TWO} 1:AS")
    game = game_at(start, layout(["5H", "9D"]))
    game.play("2>1x1")
    assert (game.table, game.score) == (table("0:5H 0:9D", cleared="S"), 599)
    game.undo()
    assert (game.table, game.score) == (start, 498)
    game.redo()
    assert (game.table.cleared, game.moves, game.score) == ("S", 2, 597)


def test_one_row_can_finish_several_runs():
    start = table(
        f"0:{KING_TO_TWO} 1:{KING_TO_TWO} 0:2S 0:2S 0:3S 0:3S", suits=1, rows=1, rest="0:9S"
    )
    game = game_at(start, layout(["", "4S"], ["ASAS5S5S5S5S6S6S6S6S"]))
    game.play(DEAL)
    assert game.table.cleared == "SS"
    assert str(game.table).split()[3:6] == ["0:", "0:4S", "0:2S5S"]


def test_the_stock_deals_over_gaps_that_cannot_be_filled():
    assert DEAL in table("0:KSQSJSTS9S8S7S6S5S", rows=1).moves()
    assert DEAL not in table("0:KSQSJSTS9S8S7S6S5S4S", rows=1).moves()
    assert DEAL not in table("1:KSQSJSTS9S8S7S6S5S", rows=1).moves()


def test_the_best_place_is_the_longest_join_then_another_suit_then_a_gap():
    assert table("0:7S 0: 0:8H 0:8S 0:9S8S").best_place(0, 1) == 4
    assert table("0:7S 0: 0:8H").best_place(0, 1) == 2
    assert table("0:7S 0:9H8H 0:8S").best_place(0, 1) == 2
    assert table("0:7S 0:9H").best_place(0, 1) == 2
    assert table("0:7S 0:9S 0:9S", suits=1, rest="0:KS").best_place(0, 1) is None


def test_a_new_move_forgets_what_was_undone():
    game = Game(1, 1)
    game.play(DEAL)
    game.undo()
    game.play(next(game.table.moves()))
    with pytest.raises(IllegalError, match="nothing to redo"):
        game.redo()


def test_a_win_is_final():
    game = nearly_won()
    game.play(next(m for m in game.table.moves() if game.table.shift(m).won))
    for action in (game.undo, game.give_up, lambda: game.play(Move(0, 1, 1))):
        with pytest.raises(IllegalError, match="won"):
            action()


@given(games())
def test_all_104_cards_are_always_somewhere(game):
    for now in game.tables:
        found = Counter(card for column in now.columns for card in column.cards)
        for column, down in zip(now.columns, game.layout.down, strict=True):
            found.update(down[: column.hidden])
        found.update(card for row in game.layout.stock[5 - now.rows :] for card in row)
        found.update(Card(rank, suit) for suit in now.cleared for rank in range(1, 14))
        assert found == Counter(deck(game.suits))


@given(games())
def test_undo_and_redo_retrace_a_game_exactly(game):
    tables = [str(each) for each in game.tables]
    if game.won:
        return
    for expected in tables[-2::-1]:
        game.undo()
        assert str(game.table) == expected
    for expected in tables[1:]:
        game.redo()
        assert str(game.table) == expected

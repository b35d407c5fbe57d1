import pytest

from spider import DEAL, Game, IllegalError, MalformedError, Move, Table, advise, chance, solve
from tests.support import played, table, winning_line

START = table("2:7S 1:8D 0:KS 0:KS 0:KH 0:KH 0:KD 0:KD 0:KC 0:KC", rows=1)
UNSEEN = "2CQH9D2S2H3S3H4S4H5S5H6S6H"


def test_a_game_from_any_position():
    game = Game.from_cards(START, UNSEEN)
    game.play("1>2x1")
    assert str(game.table.columns[0].cards[-1]) == "QH"
    game.play(DEAL)
    assert [str(column.cards[-1]) for column in game.table.columns[::9]] == ["2S", "6H"]


@pytest.mark.parametrize(
    ("unseen", "cause"),
    [
        (UNSEEN[:-2], "be 13, and is 12"),
        ("KS" + UNSEEN[2:], "K♠ comes up more often"),
        ("7X", "TS3CKS"),
    ],
)
def test_unseen_cards_that_do_not_fit_the_table_are_refused(unseen, cause):
    with pytest.raises(MalformedError, match=cause):
        Game.from_cards(START, unseen)


def test_a_game_from_an_opening_and_its_cards_is_that_deal():
    deal = Game(4, 7)
    down, stock = tuple(pile[:-1] for pile in deal.layout.down), deal.layout.stock
    unseen = "".join(str(card) for pile in (*down, *stock) for card in pile)
    game = Game.from_cards(deal.table, unseen)
    assert (game.layout, game.number) == ((down, stock), 0)


def test_a_log_gives_the_game_again_with_all_its_help():
    game, line = Game(2, 7), winning_line(2, 7)
    game.take_hint(line[:2], paid=True, peeked=True)
    game.play(line[0])
    game.play(DEAL)
    game.take_hint([DEAL], paid=False)
    game.play(DEAL)
    game.extend_hint([DEAL], peeked=True)
    for action in (game.undo, game.undo, game.redo, game.redo, game.give_up):
        action()
    assert (game.hints, game.paid_hints, game.undos, game.given_up) == (2, 1, 2, True)
    assert [shown.peeked for shown in game.hinted.values()] == [True, True, False, True]
    assert [game.was_shown(at) for at in range(3)] == [True, False, True]
    again = Game(2, 7)
    for entry in game.log:
        again.repeat(entry)
    assert vars(again) == vars(game)


def test_a_copy_is_played_on_without_touching_the_game():
    game = played(2, 7, winning_line(2, 7)[:5])
    before, twin = repr(vars(game)), game.copy()
    assert vars(twin) == vars(game)
    twin.undo()
    twin.take_hint(paid=True)
    twin.play(DEAL)
    assert repr(vars(game)) == before


def test_reprs_say_what_a_thing_is():
    game = played(2, 7, [DEAL])
    assert repr(game) == "<Game suits=2 number=7 moves=1 open>"
    for value in (game.table, Move(0, 9, 2), DEAL):
        assert eval(repr(value)) == value


@pytest.mark.parametrize(
    "move", [Move(0, 0, 1), Move(0, 2, 1), Move(0, 1, 2), Move(0, -1, 1), DEAL]
)
def test_a_table_refuses_to_shift_cards_against_the_rules(move):
    with pytest.raises(IllegalError):
        START.shift(move)


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        (lambda: Game("2", 7), "int, not str"),
        (lambda: Game(2, 7.0), "int, not float"),
        (lambda: Game(2, 7).play((0, 1, 1)), "Move or str, not tuple"),
        (lambda: START.shift("1>2x1"), "Move, not str"),
        (lambda: Table.parse(None), "str, not NoneType"),
        (lambda: advise(Game(2, 7)), "Table, not Game"),
        (lambda: chance(str(START)), "Table, not str"),
        (lambda: solve(START), "Game, not Table"),
    ],
)
def test_a_wrong_type_is_named(call, wanted):
    with pytest.raises(TypeError, match=f"expected {wanted}"):
        call()

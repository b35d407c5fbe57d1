import contextlib
import random

import pytest
from hypothesis import given

from spider import Game, MalformedError, Move, Table, advise
from tests.strategies import games

TEXT = (
    "suits=2 rows=5 cleared=- 5:7H6H5S 5:KSQS 4:KHQH 5:3S2HAH 4:KSQHJS 3:3S2SAH 0: 3:9H8S7S"
    " 0:7H 2:9S8H7H"
)


def test_a_table_reads_back_as_it_was_written():
    assert str(Table.parse(TEXT)) == TEXT


def test_case_and_spacing_do_not_matter():
    assert Table.parse(f"  {TEXT.lower().replace(' ', '  ')}\r\n") == Table.parse(TEXT)
    assert Table.parse(TEXT.replace("9S", "9♠").replace("7H", "7♥\ufe0f")) == Table.parse(TEXT)
    assert Move.parse(" 10 > 2 X 3 ") == Move(9, 1, 3)


@given(games())
def test_tables_and_moves_round_trip(game):
    assert Table.parse(str(game.table)) == game.table
    assert [Move.parse(str(move)) for move in game.line] == game.line


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("suits=2", "suits=3", "1, 2 or 4 suits"),
        (" 0:7H", "", "this one has 9"),
        ("5:KSQS", "5:KSQX", "Column 2"),
        ("0: ", "2: ", "Column 7 ends in a face-down card"),
        ("0:7H", "0:KSQSJSTS9S8S7S6S5S4S3S2SAS", "finished run"),
        ("0:7H", "0:7D", "7♦ comes up more often"),
        ("0: ", "0:5S ", "add up to 105"),
        ("0:7H", "0:" + "7H" * 5000, "too long"),
    ],
)
def test_a_malformed_table_names_its_fault(old, new, cause):
    with pytest.raises(MalformedError, match=cause):
        Table.parse(TEXT.replace(old, new))


@pytest.mark.parametrize("text", ["", "0>1x1", "1>11x1", "1>2", "1>2x0", "1>2x14", "deal deal"])
def test_a_malformed_move_changes_nothing(text):
    game = Game(1, 1)
    with pytest.raises(MalformedError):
        game.play(text)
    assert game.log == []


def test_garbled_text_is_read_or_refused():
    chance, read = random.Random(1), 0
    for _ in range(3000):
        letters = list(chance.choice([TEXT, TEXT, "10>2x13"]))
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(letters))
            letters[at : at + chance.randint(0, 2)] = chance.choice([*"019:ST -=>x٣\0ß", ""])
        text = "".join(letters)
        with contextlib.suppress(MalformedError):
            move = Move.parse(text)
            assert Move.parse(str(move)) == move
        with contextlib.suppress(MalformedError):
            table = Table.parse(text)
            assert Table.parse(str(table)) == table
            read += 1
            if read < 15:
                assert advise(table).reason
    assert read > 50


def test_a_finished_run_uses_up_its_cards():
    with pytest.raises(ValueError, match="K♠"):
        Table.parse("suits=4 rows=0 cleared=S 0:KS 0:KS" + " 0:" * 8)

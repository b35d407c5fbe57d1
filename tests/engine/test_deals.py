import pytest

from spider import Game, MalformedError
from spider.engine.deals import read_link, read_number
from tests.engine.pinned import PINNED, fingerprint


def test_deal_one_at_four_suits():
    faces = [str(column.cards[-1]) for column in Game(4, 1).table.columns]
    assert " ".join(faces) == "TS 8D 6S KD 3C 6C 8S TD KS KD"


@pytest.mark.parametrize(("suits", "number"), PINNED)
def test_a_deal_number_keeps_its_cards(suits, number):
    game = Game(suits, number)
    assert (str(game.table), fingerprint(game.layout)) == PINNED[suits, number]


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "SH"), (4, "SHDC")])
def test_the_opening(suits, letters):
    game = Game(suits, 77)
    assert [(c.hidden, len(c.cards)) for c in game.table.columns] == [(5, 1)] * 4 + [(4, 1)] * 6
    assert [len(row) for row in game.layout.stock] == [10] * 5
    assert {card.suit for row in game.layout.stock for card in row} == set(letters)


@pytest.mark.parametrize(
    "text",
    [
        *("1234", " #1,234 ", "1 234", "# 1234", "1\u00a0234", "1\u202f234", "01234", "1’234"),
        # Arabic, with its own mark for thousands, and Devanagari.
        *("\u0661\u0662\u0663\u0664", "\u0661\u066c\u0662\u0663\u0664", "\u0967\u0968\u0969\u096a"),
        # Pasted with marks of direction.
        *("\u200e1234", "\u202a#1234\u202c"),
    ],
)
def test_a_number_as_people_type_it(text):
    assert read_number(text) == 1234


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type a deal number"),
        ("0", "from 1 to 999,999,999"),
        ("1000000000", "from 1 to 999,999,999"),
        ("9" * 5000, "from 1 to 999,999,999"),
        ("-5", "“-”"),
        ("12a", "“a”"),
        ("1.234", "fraction"),
        ("1,5", "fraction"),
        ("12 34", "several numbers"),
    ],
)
def test_anything_else_names_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        read_number(text)


@pytest.mark.parametrize(("suits", "number"), [(3, 1), (1, 0), (1, 10**9)])
def test_there_is_no_such_deal(suits, number):
    with pytest.raises(MalformedError):
        Game(suits, number)


def test_a_link_that_names_no_deal_is_no_fault():
    assert read_link("?utm_source=friend") is None

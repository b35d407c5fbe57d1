"""Links and pasted text. The links that are written out here must open for good."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider import DEAL, Game, MalformedError, Table, chance, link
from spider.engine.links import MOST_MOVES, Played, read_board_link, write_link
from spider.engine.pasting import read_pasted
from spider.engine.setup import SetUp
from tests.strategies import games
from tests.support import played, table, winning_line

MID_GAME = (
    "suits=2 rows=3 cleared=- 5:7H6H5S 5:KSQS 4:KHQH 5:3S2HAH 4:KSQHJS 3:3S2SAH 0: 3:9H8S7S "
    "0:THJH9S8H7H6S5H4H4S3H2S 2:9S8H7HTSJSQSKHAS4S5S6S8S9H"
)


def test_version_1_is_frozen():
    game = Game.parse("suits=2 deal=1234 deal 7>3x1")
    assert link(game) == "#game1-2-1234-m00kp-3co"
    assert (
        link(Game(2, 1234).table)
        == "#position1-2-5-c-57h-5ks-5js-53s-4ks-4ah-46h-42h-48s-4ah-u-m-2va"
    )


@given(games())
def test_a_game_and_its_table_come_back_from_their_text_and_their_links(game):
    for text in (game.text, link(game), f"Look: https://example.org/spider/{link(game)}. Ha!"):
        again = Game.parse(text)
        assert (again.text, again.table) == (game.text, game.table)
    assert read_board_link(link(game.table)).opening == game.table
    assert re.fullmatch(r"#[a-z0-9]+(-[a-z0-9]+)+", link(game))


def test_a_game_from_any_cards_has_a_text_and_a_link_too():
    start = Table.parse(MID_GAME)
    game = Game.from_cards(start, "".join(map(str, start.unseen.elements())))
    game.play("1>7x1")
    game.play(DEAL)
    assert Game.parse(game.text).table == Game.parse(link(game)).table == game.table
    with pytest.raises(MalformedError, match="unseen cards should be 61"):
        Game.parse(link(start))


def test_a_link_to_300_moves_has_room_for_an_address_and_survives_mail():
    text = write_link(Played(4, 999_999_999, (DEAL,) * 300))
    assert len(text) < 630
    text = link(played(4, 7, winning_line(4, 7)))
    assert Game.parse(f"<{text[:70]}\r\n{text[70:]}>".upper()).won


@given(games(30), st.data())
def test_a_link_that_is_cut_or_changed_is_refused(game, data):
    text = link(data.draw(st.sampled_from([game, game.table])))
    at = data.draw(st.integers(len("#position1"), len(text) - 1))
    for broken in (text[:at], text[:at] + text[at + 1 :]):
        with pytest.raises(MalformedError, match="cut short"):
            read_board_link(broken)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (write_link(Played(2, 7, (DEAL,) * 6)), "move 6 cannot be played"),
        ("#game2-2-7-m-abc", "newer version"),
        ("#game1-2-7-m" + "00" * (MOST_MOVES + 1) + "-abc", "5,000"),
        ("#game1-2-7-m" + "0" * 5_000_000, "5,000"),
        ("suits=2 deal=7 " + "deal " * 6000, "5,000"),
        ("suits=2 deal=7 deal 1>1x9", "move 2 cannot be played"),
        ("suits=2 deal=7 oops", "'oops' is not a move"),
        ("suits=3 deal=7", "1, 2 or 4"),
        ("1234", "starts like"),
    ],
    ids=lambda each: each[:24],
)
def test_a_bad_game_is_told_why(text, why):
    with pytest.raises(MalformedError, match=why):
        Game.parse(text)


def test_a_game_is_read_as_people_write_it():
    for text in ("Suits=2, Deal=1,234\nDEAL, 7 > 3 x 1.", "deal=1234 suits=2 deal 7>3x1"):
        assert Game.parse(text).text == "suits=2 deal=1234 deal 7>3x1"


def columns_as(write):
    return [write(column) for column in Table.parse(MID_GAME).columns]


def faces(column):
    signs = str.maketrans({"T": "10", "S": "♠", "H": "♥\ufe0f"})
    return [str(card).translate(signs) for card in column.cards]


@pytest.mark.parametrize(
    "text",
    [
        MID_GAME.lower(),
        f"```\n{MID_GAME}\n```",
        MID_GAME.replace("9H8S7S", "9H 8S-7S")
        .replace("TSJSQS", "TS-JS-QS")
        .replace("7H6H5S", "7H-6H-5S"),
        "My game\n" + "\n".join(columns_as(lambda c: " ".join([str(c.hidden), *faces(c)]))),
        " / ".join(columns_as(lambda c: f"({c.hidden}) {' '.join(faces(c))}")),
        "; ".join(
            columns_as(lambda c: f"{c.hidden} down, {' '.join(faces(c))}" if c.cards else "empty")
        ),
        MID_GAME.replace("T", "10").replace(" ", "\r\n"),
        MID_GAME.partition("- ")[2],
        "\n".join(columns_as(lambda c: f"{c.hidden}: {', '.join(faces(c))}")),
        "\n".join(columns_as(lambda c: " ".join(["??"] * c.hidden + faces(c)))),
        "\n\n".join(columns_as(lambda c: " ".join(["x"] * c.hidden + faces(c)) or "-")),
        "\n".join(
            f"Column {number}: {line}"
            for number, line in enumerate(
                columns_as(lambda c: "#" * c.hidden + "".join(faces(c))), 1
            )
        ),
    ],
    ids=range(12),
)
def test_a_position_is_read_as_people_write_it(text):
    assert read_pasted(text) == SetUp.of(Table.parse(MID_GAME))


def test_ten_cards_are_a_fresh_deal_and_one_suit_need_not_be_written():
    assert read_pasted("7h ks js 3s ks ah 6h 2h 8s ah").opening == Game(2, 1234).table
    opening = Game(1, 5).table
    ranks = (str(column.cards[0])[0].replace("T", "10") for column in opening.columns)
    assert read_pasted(", ".join(ranks), suits=4).opening == opening
    counted = (f"{column.hidden} {str(column.cards[0])[0]}" for column in opening.columns)
    assert read_pasted("\n".join(counted)).opening == opening


def test_a_run_may_be_given_by_its_ends():
    for run in ("KS-9S", "k♠ – 9♠", "K-9S"):
        assert read_pasted(f"5: {run}" + " 0:" * 9).opening.columns[0].run == 5


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("ks ks ks 2d 3d 4d 5d 6d 7d 8d", "K♠ comes up more often than a game of 4 suits"),
        (MID_GAME.replace("rows=3", "rows=4"), "add up to 114"),
        ("ks qs js", "this one has 3"),
        ("ks qs js ts 9s 8s 7s 6s 5s <b>", "Column 10 should be"),
        ("ks " * 30_000, "too long"),
    ],
    ids=range(5),
)
def test_an_impossible_position_is_told_the_card_or_the_count(text, why):
    with pytest.raises(MalformedError, match=why):
        read_pasted(text)


def test_a_table_that_lacks_cards_has_no_chance():
    assert chance(table("0:KS 0:QS 0:JS 0:TS 0:9S 0:8S 0:7S 0:6S 0:5S 0:4S", suits=1)) == 0
    assert chance(table("0:KSQSJSTS9S8S7S 0:6S5S4S3S2S2S", suits=1)) == 0
    assert chance(table("0:KSQSJSTS9S8S7S 0:6S5S4S3S2SAS", suits=1)) == 1

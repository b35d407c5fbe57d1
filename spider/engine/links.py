"""Links to a game or a position. Players keep these, so version 1 may never change.

    #game1-2-1234-m0h1a-9xz                           suits, deal number, moves, check
    #position1-2-5-chs-57h6h-0-…-u9sxx2h-m0h1a-9xz    suits, rows, finished runs, ten columns,
                                                      unseen cards, moves, check

They have only letters, digits and hyphens, which chat programs and mail leave alone. An unseen card
that is not known is an x, and those at the end are left off. The check shows a link that was cut.
"""

import re
from string import ascii_lowercase, digits
from typing import NamedTuple
from zlib import crc32

from spider.engine.errors import MalformedError, Typo
from spider.engine.moves import COLUMNS, DEAL, Line, Move
from spider.engine.notation import read_cards
from spider.engine.setup import UNKNOWN, SetUp
from spider.engine.table import Table

MOST_MOVES = 5000
_LONGEST_TEXT = 4 * MOST_MOVES
_SIGNS = digits + ascii_lowercase
_LONGEST_RUN = 12
_START = re.compile(r"#(game|position)(\d?)")
_END = r"-m(?P<moves>(?:[0-9a-z]{2})*))-(?P<check>[0-9a-z]{3})"
_FORMS = {
    "game": r"(?P<body>game1-(?P<suits>[124])-(?P<number>\d{1,9})" + _END,
    "position": r"(?P<body>position1-(?P<suits>[124])-(?P<rows>\d)-c(?P<cleared>[shdc]*)"
    r"(?P<columns>(?:-\d[0-9a-z]*){10})-u(?P<unseen>[0-9a-z]*)" + _END,
}


class Played(NamedTuple):
    """A numbered deal, and moves that have yet to be tried on it."""

    suits: int
    number: int
    line: Line


def write_link(linked: Played | SetUp) -> str:
    if len(linked.line) > MOST_MOVES:
        raise MalformedError(Typo.TOO_MANY_MOVES, most=MOST_MOVES)
    if isinstance(linked, Played):
        head = f"game1-{linked.suits}-{linked.number}"
    else:
        suits, rows, cleared, columns = linked.opening
        piles = "-".join(f"{hidden}{''.join(map(str, cards))}" for hidden, cards in columns)
        unseen = "".join("x" if card == UNKNOWN else str(card) for card in linked.unseen)
        head = f"position1-{suits}-{rows}-c{cleared}-{piles}-u{unseen.rstrip('x')}".lower()
    body = f"{head}-m{''.join(map(_write_move, linked.line))}"
    return f"#{body}-{_check(body)}"


def read_board_link(text: str) -> Played | SetUp | None:
    """Read a link, with or without an address and other words around it. Give None if the text
    holds none."""
    # Mail breaks long lines.
    tidy = "".join(text[:_LONGEST_TEXT].lower().split())
    if not (start := _START.search(tidy)):
        return None
    if start[2] not in ("", "1"):
        raise MalformedError(Typo.LINK_NEWER)
    found = re.match(_FORMS[start[1]], tidy[start.start(1) :])
    if len(text) > _LONGEST_TEXT or (found and len(found["moves"]) > 2 * MOST_MOVES):
        raise MalformedError(Typo.TOO_MANY_MOVES, most=MOST_MOVES)
    if not found or found["check"] != _check(found["body"]):
        raise MalformedError(Typo.LINK_CUT)
    line = tuple(map(_read_move, re.findall("..", found["moves"])))
    if start[1] == "game":
        return Played(int(found["suits"]), int(found["number"]), line)
    heading = f"suits={found['suits']} rows={found['rows']} cleared={found['cleared'] or '-'}"
    table = Table.parse(heading + re.sub(r"-(\d)", r" \1:", found["columns"]))
    faces = re.findall("x|..?", found["unseen"])
    unseen = tuple(UNKNOWN if face == "x" else read_cards(face)[0] for face in faces)
    return SetUp.of(table, unseen, line)


def _write_move(move: Move) -> str:
    journey = COLUMNS * move.source + move.target
    return _in_signs(0 if move == DEAL else _LONGEST_RUN * journey + move.cards, 2)


def _read_move(signs: str) -> Move:
    if not (number := int(signs, len(_SIGNS))):
        return DEAL
    journey, more = divmod(number - 1, _LONGEST_RUN)
    return Move(*divmod(journey, COLUMNS), more + 1)


def _check(body: str) -> str:
    return _in_signs(crc32(body.encode()), 3)


def _in_signs(number: int, places: int) -> str:
    """Give a number's last places in base 36."""
    base = len(_SIGNS)
    return "".join(_SIGNS[number // base**place % base] for place in reversed(range(places)))

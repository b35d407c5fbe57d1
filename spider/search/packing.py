"""Between the engine's tables and moves, and the kernel's structures."""

import struct
from collections.abc import Sequence
from ctypes import sizeof
from functools import cache, lru_cache

from spider.engine.cards import ACE, KING, SUITS, Card
from spider.engine.errors import MalformedError, Typo
from spider.engine.moves import COLUMNS, DEAL, Line, Move
from spider.engine.table import Table
from spider.kernel import cards as packed
from spider.kernel import protocol

Piles = Sequence[Sequence[Card]]

_CODES = {
    Card(rank, suit): packed.card_of(at, rank)
    for at, suit in enumerate(SUITS)
    for rank in range(ACE, KING + 1)
}
_TABLE = struct.Struct(f"{2 + len(SUITS) + 2 * COLUMNS}b{packed.DECK}s")
assert _TABLE.size == sizeof(protocol.Table)  # type: ignore[arg-type]


def pack_table(table: Table) -> bytes:
    """Give the bytes of a `protocol.Table`. They are made in one step, as every search needs
    them."""
    hidden, faces = zip(*table.columns, strict=True)
    cards = b"".join(map(pack_cards, faces))
    # The compiled kernel checks no bounds, and a program may have made the table by hand.
    if len(cards) > packed.DECK or max(*hidden, table.rows) > packed.MOST_HIDDEN:
        raise MalformedError(Typo.TOO_MANY_CARDS)
    cleared = map(table.cleared.count, SUITS)
    return _TABLE.pack(table.suits, table.rows, *cleared, *hidden, *map(len, faces), cards)


def pack_hidden(down: Piles, stock: Piles) -> bytes:
    """Give the bytes of the cards with which a `protocol.Solver` begins."""
    most = packed.MOST_HIDDEN
    columns = (pack_cards(tuple(pile[:most])).ljust(most, b"\0") for pile in down)
    return b"".join([*columns, *(pack_cards(tuple(row)) for row in reversed(stock))])


def unpack_line(line: protocol.Line) -> Line:
    return tuple(map(_unpack_move, line.moves[: line.length]))


@lru_cache(4096)
def pack_cards(cards: tuple[Card, ...]) -> bytes:
    return bytes(map(_CODES.__getitem__, cards))


@cache
def _unpack_move(move: int) -> Move:
    if move == packed.DEAL:
        return DEAL
    return Move(packed.source_of(move), packed.target_of(move), packed.cards_of(move))

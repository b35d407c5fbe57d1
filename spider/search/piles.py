"""Columns packed for search.

A pile is a run lying on a smaller pile, and each distinct pile exists once. What a search asks of
a column is worked out when its pile is made, so a move costs two look-ups and a few additions.
"""

from spider.engine.cards import KING

# A pile's `sign` is one integer of counters. Adding the signs of ten piles gives the table's
# counters, and a key that tells it from other tables.
TOPS = 0  # four bits per rank: columns that end in it
GAPS = 56
TURNED = 60  # cards that have just turned over, faces unknown
CARDS = 64
LINKS = 71
DISORDER = 78  # cards that lie on a card that they do not fit
MARK = 85  # the rest: a hash of the cards

Lift = tuple[int, int, "Pile", int]
"""A tail of a run: its length, itself packed, the pile that is left, and how the sign changes."""


def pack_run(suit: int, high: int, low: int) -> int:
    return suit << 8 | high << 4 | low


def gaps(sign: int) -> int:
    return sign >> GAPS & 15


def turned(sign: int) -> int:
    return sign >> TURNED & 15


def cards(sign: int) -> int:
    return sign >> CARDS & 127


def links(sign: int) -> int:
    """Same-suit joints, give or take a constant; as on a Table, a finished run counts 13."""
    return (sign >> LINKS & 127) - cards(sign) // KING * KING


class Pile:
    """A column. With `low` 0 it shows no card: it is a gap, a foot or an unknown face."""

    __slots__ = (
        "above",
        "counts",
        "hidden",
        "high",
        "joints",
        "lifts",
        "low",
        "mark",
        "settled",
        "sign",
        "stairs",
        "suit",
        "under",
        "value",
    )
    under: "Pile"
    """What the last run lies on. Under a foot is what shows when the foot is uncovered."""
    suit: int
    high: int
    low: int
    hidden: int
    joints: int
    stairs: int
    settled: int
    """The part of `value` that stays when another run is put on top."""
    value: int
    counts: int
    """The part of `sign` that stays when another run is put on top."""
    mark: int
    sign: int
    above: dict[int, tuple["Pile", int]]
    """For each run: the pile that it makes when it is put here, and how the sign changes."""
    lifts: list[tuple[int, Lift]]
    """For each tail of the last run, the rank that it needs. Filled in on first use."""

    @classmethod
    def blank(cls, hidden: int, mark: int, sign: int = 0, value: int = 0) -> "Pile":
        pile = cls()
        pile.under = pile
        pile.suit = pile.high = pile.low = pile.stairs = pile.settled = 0
        pile.hidden, pile.joints, pile.value = hidden, -1, value
        pile.counts, pile.mark = hidden << CARDS, mark
        pile.sign = pile.counts + sign + (mark << MARK)
        pile.above, pile.lifts = {}, []
        return pile

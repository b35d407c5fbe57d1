"""What a search makes many of: piles, nodes and roots, and the blocks that hold them."""

from ctypes import c_int32, c_int64
from typing import Annotated

from spider.kernel.cards import COLUMNS
from spider.kernel.structures import Fields, Int8, Int16, Int32, Int64, array, structure

# What one block holds. The hash tables have two slots for each entry.
NODES, PILES, ROOTS = 4096, 2048, 1024
MOST_BLOCKS = 128


@structure
class Pile(Fields):
    """A column, as a run lying on a smaller pile. Each distinct pile exists once.

    The smallest piles show no card, and have `low` 0. One is a gap. A *foot* is a column's
    face-down cards, and another such pile stands for a card that has just turned over.
    """

    fingerprint: Int64
    """A hash of its cards. The sum of ten tells a table from others."""
    under: Int32
    """The pile that the last run lies on. A foot has no run, so its `under` is the pile that the
    foot becomes when its last card turns over."""
    counters: Int32
    value: Int32
    settled: Int32
    """The part of `value` that stays when another run is put on top."""
    lowest_cost: Int32
    """This is the lowest cost of the tables in which a search has seen a move make the pile."""
    run: Int16
    """Its last run's suit, `high` and `low` in one."""
    suit: Int8
    high: Int8
    low: Int8
    foot: Int8
    """The rank of its first face-up card."""
    hidden: Int8
    breaks: Int8
    """The breaks are the places where one run lies on another."""
    descent: Int8
    """This many of the last breaks count down."""
    disorder: Int8
    """This many of the breaks do not count down."""
    dealt_to: Int8
    """In a beam, how many of the tables that get the next row have it."""


@structure
class Node(Fields):
    """A table in a search, as the move that made it and the two piles that this changed.

    A *root* is a node that no move made: a search's first table, or one that has just had a row. It
    keeps all ten of its columns in a `Root`.
    """

    parent: Int32
    rest: Int32
    """The pile that the move left behind."""
    landed: Int32
    """The pile that the move made."""
    root: Int32
    """Only a root uses this: the index of its `Root`."""
    cost: Int32
    """The price of its moves less its value, so lower is better."""
    effort: Int32
    behind: Int32
    """How much more it costs than the best table on its line."""
    counters: Int32
    depth: Int16
    work: Int16
    """A bit for each column that the line has touched since its best table."""
    first: Int16
    """In a search from one table, the node of the first move on the way here."""
    source: Int8
    target: Int8
    cards: Int8
    """How many cards were moved. It is 0 for a root."""
    rows: Int8
    landing: Int8
    novelty: Int8
    """`efforts.py` explains these two."""


@structure
class Columns(Fields):
    piles: Annotated[list[int], c_int32 * COLUMNS]


@structure
class Root(Fields):
    columns: Columns
    start: Int32
    """In a beam, the root was made from the `protocol.Start` with this index."""


@structure
class Block(Fields):
    """A part of each of the large stores, so that a small search needs only a few blocks."""

    nodes: Annotated[list[Node], array(Node, NODES)]
    frontier: Annotated[list[int], c_int64 * NODES]
    seen: Annotated[list[int], c_int64 * (2 * NODES)]
    """A hash set of the keys of tables."""
    met: Annotated[list[int], c_int32 * (2 * NODES)]
    """A proof's hash set of nodes. Each slot has an index plus one, or 0 if it is free."""
    piles: Annotated[list[Pile], array(Pile, PILES)]
    pile_index: Annotated[list[int], c_int32 * (2 * PILES)]
    roots: Annotated[list[Root], array(Root, ROOTS)]


ON_FLOOR, ON_HIDDEN, IN_ORDER, OUT_OF_ORDER = range(4)
"""A run's base, which is what its head lies on."""


def base_of(run: Pile, under: Pile) -> int:
    if under.low > 0:
        return IN_ORDER if under.low == run.high + 1 else OUT_OF_ORDER
    return ON_HIDDEN if run.hidden > 0 else ON_FLOOR

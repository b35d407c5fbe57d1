"""The kernel's memory: one structure, which holds a search whole so that it can be paused."""

from ctypes import c_int8, c_int16, c_int32, c_int64
from typing import Annotated

from spider.kernel.cards import CARD_CODES, COLUMNS, DECK, KING, MOST_HIDDEN, SUITS
from spider.kernel.counters import Gains
from spider.kernel.inputs import LANES, UNITS
from spider.kernel.protocol import (
    LONGEST_LINE,
    MOST_CANDIDATES,
    MOST_EARLIER,
    WIDEST_BEAM,
    Answer,
    Candidate,
    Inputs,
    Line,
    Request,
    Shortlist,
    Table,
    Terms,
)
from spider.kernel.structures import Bool, Fields, Int8, Int16, Int32, Int64, array, structure
from spider.kernel.terms import Stages, Weights

NONE = -1
ROOT = 0
"""The node of the request's table."""
MOST_CHILDREN = 400
"""No table has as many moves. The most is five runs of twelve, with five gaps to go to."""
RANKS = KING + 2
"""An array by rank has room for one below the Ace and one above the King."""
SHAPES = 1024

# What one block holds. The hash tables have two slots for each entry.
NODES, PILES, ROOTS = 4096, 2048, 1024
MOST_BLOCKS = 128


@structure
class Pile(Fields):
    """A column, as a run lying on a smaller pile. Each distinct pile exists once.

    With `low` 0 it shows no card: it is a gap, a foot of face-down cards, or an unknown face.
    """

    fingerprint: Int64
    """A hash of its cards. The sum of ten tells a table from others."""
    under: Int32
    """What the last run lies on. Under a foot is what shows when the foot is uncovered."""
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
    """A table in a search, as the move that made it and the two piles that this changed."""

    parent: Int32
    rest: Int32
    """The pile that the move left behind. A root has no move, and here the place of its columns."""
    landed: Int32
    """The pile that the move made. A root of a beam has here the place of its start."""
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
    """A root has 0 cards. It is a first table, or one that a row was just dealt to."""
    rows: Int8


@structure
class Columns(Fields):
    piles: Annotated[list[int], c_int32 * COLUMNS]


@structure
class Block(Fields):
    """A part of each of the large stores, so that a small search needs only a few blocks."""

    nodes: Annotated[list[Node], array(Node, NODES)]
    frontier: Annotated[list[int], c_int64 * NODES]
    seen: Annotated[list[int], c_int64 * (2 * NODES)]
    piles: Annotated[list[Pile], array(Pile, PILES)]
    pile_index: Annotated[list[int], c_int32 * (2 * PILES)]
    roots: Annotated[list[Columns], array(Columns, ROOTS)]


@structure
class Count(Fields):
    """The cards of the request's table, counted once for the whole search."""

    unseen: Annotated[list[int], c_int8 * CARD_CODES]
    unseen_ranks: Annotated[list[int], c_int8 * RANKS]
    unseen_total: Int32
    shown_ranks: Annotated[list[int], c_int8 * RANKS]
    spare: Annotated[list[int], c_int8 * RANKS]
    """From 0 to 4: how many more cards one rank higher are face up than of this one, plus 2."""
    missing: Annotated[list[int], c_int8 * SUITS]
    """How many ranks of each suit are not face up."""


@structure
class Opened(Fields):
    """The table that is being looked at, in full."""

    key: Int64
    ends: Int64
    """Four bits for each rank count the columns that end in it."""
    worth: Int32
    counters: Int32
    columns: Columns
    first_ending: Annotated[list[int], c_int8 * RANKS]
    """The first column that ends in each rank. Gaps go under 0."""
    next_ending: Annotated[list[int], c_int8 * COLUMNS]
    """For each column, the next that ends in the same rank."""


@structure
class Walk(Fields):
    """How far a search has come."""

    budget: Int64
    reach: Int64
    spent: Int64
    next: Int64
    """In a search by layers, the first node that is still to be looked at."""
    lowest_cost: Int64
    stale: Int64
    """In a beam, the cost of the best table, and the layers since the one that had it."""
    rows: Int64
    starts: Int64


@structure
class Survey(Fields):
    """What is found out about a table on the way to the network's inputs."""

    home_depth: Annotated[list[int], c_int8 * CARD_CODES]
    """For each card, the depth of the nearest run that ends in it."""
    rank_depth: Annotated[list[int], c_int8 * RANKS]
    """The same for each rank, of the runs that are not already covered in order."""
    card_depth: Annotated[list[int], c_int8 * CARD_CODES]
    reach: Annotated[list[int], c_int8 * CARD_CODES]
    """The lowest rank that a run with this card in it goes down to."""
    homes: Annotated[list[int], c_int8 * RANKS]
    near_homes: Annotated[list[int], c_int8 * RANKS]
    heads: Annotated[list[int], c_int8 * RANKS]
    near_heads: Annotated[list[int], c_int8 * RANKS]
    in_suit: Annotated[list[int], c_int8 * SUITS]
    depths: Annotated[list[int], c_int8 * DECK]
    """Each run has its depth here, in the order in which the runs were met."""
    missing: Annotated[list[int], c_int8 * SUITS]
    """How many ranks of each suit are not face up."""
    opening: Int32
    turning: Int32
    """A bit for each rank that, as one more home, would free a column; or a face-down card."""
    open_columns: Int32
    runs: Int32
    face_down: Int32
    mixed: Int32
    disorder: Int32


@structure
class Space(Fields):
    # What the caller writes and reads.
    request: Request
    answer: Answer
    candidates: Annotated[list[Candidate], array(Candidate, MOST_CANDIDATES)]
    inputs: Inputs
    shortlist: Shortlist
    stages: Stages
    earlier: Annotated[list[Table], array(Table, MOST_EARLIER)]
    """Tables that the line must not return to."""

    pause_at: Int64
    """A task pauses once it has looked at this many tables."""
    weights: Weights
    is_counting: Bool
    terms: Terms
    """While the first is set, each weight that is used is counted in the second."""
    count: Count
    feet: Annotated[list[list[int]], array(c_int32, COLUMNS, MOST_HIDDEN + 1)]
    """The pile that a column's face-up cards lie on, for each count of face-down ones."""
    shapes: Annotated[list[int], c_int64 * SHAPES]
    shape_values: Annotated[list[int], c_int32 * SHAPES]

    opened: Opened
    other: Columns
    path: Annotated[list[int], c_int32 * (LONGEST_LINE + 1)]
    line: Line
    """The line that detours are being taken out of."""
    gains: Gains
    walk: Walk
    kept: Annotated[list[int], c_int32 * WIDEST_BEAM]
    """The nodes of a beam's layer that are to be opened."""
    best_by_first: Annotated[list[int], c_int32 * MOST_CHILDREN]
    """By the node of a first move, the best option that it led to."""
    unsearched: Annotated[list[int], c_int32 * MOST_CANDIDATES]
    """By candidate, the node of its first move, until it has had a search of its own."""
    alike: Annotated[list[int], c_int16 * 256]
    """How many tables of a shortlist have each number of gaps and flips."""
    score: Int64
    logit: Int64
    """These two are of the table that was last judged, or judged best."""

    survey: Survey
    stage: Annotated[list[int], c_int16 * LANES]
    group: Annotated[list[int], c_int16 * LANES]
    lanes: Annotated[list[int], c_int16 * LANES]
    units: Annotated[list[int], c_int32 * UNITS]

    node_count: Int64
    pile_count: Int64
    root_count: Int64
    seen_count: Int64
    frontier_count: Int64
    seen_slots: Int64
    pile_slots: Int64
    blocks: Annotated[list[Block], array(Block, MOST_BLOCKS)]
    """The blocks come last, as there is memory for only `request.blocks` of them."""


def node_at(space: Space, index: int) -> Node:
    return space.blocks[index // NODES].nodes[index % NODES]


def pile_at(space: Space, index: int) -> Pile:
    return space.blocks[index // PILES].piles[index % PILES]


def root_at(space: Space, index: int) -> Columns:
    return space.blocks[index // ROOTS].roots[index % ROOTS]


def turn_on(space: Space, place: int) -> None:
    """Turn on one of the network's inputs."""
    space.inputs.on[space.inputs.count] = place
    space.inputs.count += 1


def slots_for(entries: int, most: int) -> int:
    """Choose the size of a hash table. A small one is quicker to clear, and stays in the cache."""
    slots = 2048
    while slots < 2 * (entries + MOST_CHILDREN) and slots < most:
        slots *= 2
    return slots


def has_room(space: Space) -> bool:
    """Whether every store can take the children of one more table."""
    blocks = space.request.blocks
    return (
        space.node_count + MOST_CHILDREN <= blocks * NODES
        and space.pile_count + 2 * MOST_CHILDREN <= space.pile_slots // 2
        and space.seen_count + MOST_CHILDREN <= space.seen_slots * 3 // 4
        and space.root_count < blocks * ROOTS
    )


def must_pause(space: Space) -> bool:
    return space.answer.tables >= space.pause_at

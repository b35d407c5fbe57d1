"""What each part of the kernel keeps while it works. `space.py` says which module owns which."""

from ctypes import c_int8, c_int16, c_int32, c_int64
from typing import Annotated

from spider.kernel.cards import CARD_CODES, COLUMNS, DECK, MOST_CHILDREN, RANKS, SUITS
from spider.kernel.inputs import GROUPS, LANES, UNITS, WORDS
from spider.kernel.protocol import MOST_CANDIDATES, WIDEST_BEAM
from spider.kernel.stores import Columns
from spider.kernel.structures import Fields, Int16, Int32, Int64, array, structure
from spider.kernel.terms import TERMS, Weights

SHAPES = 1024
MOST_RECORDED = 64
MOST_INPUTS = 1536
"""No card brings more than twelve inputs, and the rest are fewer than 250."""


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
    end_cards: Int64
    head_cards: Int64
    """A bit for each card that ends a column, and for each that heads the last run of one."""
    worth: Int32
    counters: Int32
    columns: Columns
    first_ending: Annotated[list[int], c_int8 * RANKS]
    """The first column that ends in each rank. Gaps go under 0."""
    next_ending: Annotated[list[int], c_int8 * COLUMNS]
    """For each column, the next that ends in the same rank."""


@structure
class Evaluation(Fields):
    weights: Weights
    counting: Int32
    counts: Annotated[list[int], c_int32 * TERMS]
    """For training: each weight that is used has `counting` added to its count."""
    shapes: Annotated[list[int], c_int64 * SHAPES]
    shape_values: Annotated[list[int], c_int32 * SHAPES]
    """The terms for a whole table depend only on its shape, and these remember their sum."""


@structure
class Shortlist(Fields):
    """The first of the tables that the network judged last, from which training learns."""

    searched: Int32
    """The search had made this many nodes."""
    count: Int32
    nodes: Annotated[list[int], c_int32 * MOST_RECORDED]
    logits: Annotated[list[int], c_int32 * MOST_RECORDED]


@structure
class Survey(Fields):
    """What is found out about a table on the way to the network's inputs."""

    home_depth: Annotated[list[int], c_int8 * CARD_CODES]
    """For each card, the depth of the nearest run that ends in it."""
    rank_depth: Annotated[list[int], c_int8 * RANKS]
    """The same for each rank, of the runs that are not already covered in order."""
    head_depth: Annotated[list[int], c_int8 * CARD_CODES]
    """For each card, the depth of the nearest run that begins with it."""
    wanting_depth: Annotated[list[int], c_int8 * RANKS]
    """The same for each rank, of the runs that do not already lie in order."""
    card_depth: Annotated[list[int], c_int8 * CARD_CODES]
    reach: Annotated[list[int], c_int8 * CARD_CODES]
    """The lowest rank that a run with this card in it goes down to."""
    reach_depth: Annotated[list[int], c_int8 * CARD_CODES]
    """The depth of the nearest run that reaches so far."""
    homes: Annotated[list[int], c_int8 * RANKS]
    near_homes: Annotated[list[int], c_int8 * RANKS]
    heads: Annotated[list[int], c_int8 * RANKS]
    near_heads: Annotated[list[int], c_int8 * RANKS]
    homes_left: Annotated[list[int], c_int8 * RANKS]
    """The homes that would be at hand, while one column is being unloaded."""
    in_suit: Annotated[list[int], c_int8 * SUITS]
    links: Annotated[list[int], c_int8 * SUITS]
    depths: Annotated[list[int], c_int8 * DECK]
    """Each run has its depth here, in the order in which the runs were met."""
    missing: Annotated[list[int], c_int8 * SUITS]
    """How many ranks of each suit are not face up."""
    opening: Int32
    """A rank's bit is set if one more home of that rank would let a column be emptied."""
    turning: Int32
    """A rank's bit is set if one more home of that rank would let a card be turned over."""
    open_columns: Int32
    runs: Int32
    face_down: Int32
    mixed: Int32
    disorder: Int32


@structure
class Input(Fields):
    group: Int16
    place: Int16


@structure
class Inputs(Fields):
    """Which of the network's yes-or-no inputs are on."""

    count: Int64
    on: Annotated[list[Input], array(Input, MOST_INPUTS)]


@structure
class Layers(Fields):
    """The network's sums, on the way from its inputs to its answer."""

    groups: Annotated[list[list[int]], array(c_int64, GROUPS, WORDS)]
    lanes: Annotated[list[int], c_int16 * LANES]
    units: Annotated[list[int], c_int32 * UNITS]


@structure
class BestFirst(Fields):
    budget: Int64
    spent: Int64
    reach: Int64
    """Which moves into a gap the search tries. `moves.py` has the choices."""


@structure
class Rivals(Fields):
    best_by_first: Annotated[list[int], c_int32 * MOST_CHILDREN]
    """For the node of each first move, the best option that it led to."""
    unsearched: Annotated[list[int], c_int32 * MOST_CANDIDATES]
    """For each candidate, the node of its first move, or NONE once it has had its own search."""


@structure
class Beam(Fields):
    rows: Int64
    """The rows that the stock has left."""
    starts: Int64
    """This many tables begin the row."""
    layer: Int64
    """The newest layer begins at this node."""
    lowest_cost: Int64
    """The cost of the row's best table."""
    stale: Int64
    """This many layers have brought no better table."""
    kept: Annotated[list[int], c_int32 * WIDEST_BEAM]
    """The nodes of the layer that are to be opened."""


@structure
class Proof(Fields):
    slots: Int64
    """The size of the hash set in `Block.met`."""
    other: Columns
    """The columns of a node that the opened one is compared with."""

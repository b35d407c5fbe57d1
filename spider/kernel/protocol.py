"""What the kernel is asked, and what it answers: a table in, and candidates out."""

from ctypes import c_int8, c_int16
from typing import Annotated

from spider.kernel.cards import COLUMNS, DECK, KING, MOST_HIDDEN, STOCK_ROWS, SUITS
from spider.kernel.counters import Gains
from spider.kernel.structures import Bool, Fields, Int8, Int16, Int32, Int64, array, structure

# The tasks that use only what a player can see.
CHOOSE = 0  # the line that the hint would play
WEIGH = 1  # the same, and a candidate for every other first move
LIST_DIRECT = 2  # the moves that a standard hint must start with one of
LOOK_AHEAD = 3  # the best that can still be made of the table, without a row
TRY_CARDS = 4  # the same, for each of the cards that one place could have
JUDGE = 5  # the table as it stands
EXPLORE = 6  # the shortest line that meets a goal
# The tasks that are given the hidden cards.
BEAM = 7  # a win, if a beam of this width finds one
PROVE = 8  # a win, or the proof that there is none

LONGEST_LINE = 500
MOST_CANDIDATES = 128
MOST_EARLIER = 2048
DEALT_TO = 4
"""A beam deals each row to this many times its width of tables, as it will suit few of them."""
WIDEST_BEAM = 400
RIVALS = 3
TOO_CLOSE = 110
"""Candidates whose scores differ by less than this cannot be told apart."""


@structure
class Table(Fields):
    """What a player can see. It has no room for the face of any other card."""

    suits: Int8
    rows: Int8
    cleared: Annotated[list[int], c_int8 * SUITS]
    """The finished runs of each suit."""
    hidden: Annotated[list[int], c_int8 * COLUMNS]
    shown: Annotated[list[int], c_int8 * COLUMNS]
    """How many face-up cards each column has."""
    cards: Annotated[list[int], c_int8 * DECK]
    """The face-up cards, column after column, each from its buried end."""


@structure
class Goal(Fields):
    """A line meets a goal if it does any one of these. A field of 0 asks for nothing."""

    flips: Int8
    runs: Int8
    gaps: Int8
    """The line gains this many flips, finished runs or gaps."""
    rank: Int8
    suit: Int8
    """The line links this card to the next higher one."""
    columns: Int16
    """The line turns a card over in a column whose bit is set here."""


@structure
class Request(Fields):
    task: Int32
    blocks: Int32
    """How many blocks of the space there is memory for: a power of two."""
    budget: Int32
    """How many tables to look at. For a beam, its width."""
    shortlist: Int32
    """How many of the tables found go before the network."""
    depth: Int32
    """A best-first search makes no line of more moves than this. With 0 it has no limit."""
    trust: Int32
    """What one logit from the network adds to a score."""
    move_price: Int32
    """What each move of a line takes off its score."""
    noise: Int32
    """For training: up to this much is added at random to each table's score."""
    seed: Int32
    earlier: Int32
    """How many tables `Space.earlier` holds."""
    goal: Goal
    expert: Bool
    """The line need not start with direct progress."""
    dealing: Bool
    """For `JUDGE`: a row is dealt next."""
    place: Int8
    cards: Annotated[list[int], c_int8 * (KING + 1)]
    """For `TRY_CARDS`: each of these, up to a 0, goes in turn at this place among the table's."""
    table: Table


@structure
class Line(Fields):
    length: Int16
    moves: Annotated[list[int], c_int16 * LONGEST_LINE]


@structure
class Candidate(Fields):
    """A candidate is a variation, and what is thought of the table at its end."""

    score: Int32
    """The score is mostly the network's answer, with a little of the quick evaluation."""
    logit: Int32
    gains: Gains
    announced: Int16
    """This many moves of the variation make the line that a player is shown."""
    clears: Bool
    """The variation leaves no card, so it wins."""
    is_rival: Bool
    """The candidate had a search of its own, and is worth setting beside the chosen one."""
    variation: Line


@structure
class Answer(Fields):
    tables: Int64
    """How many tables the task has looked at so far."""
    stage: Int32
    """Where a task that was paused goes on. Each task has its own stages, after 0."""
    count: Int32
    """How many of `Space.candidates` are filled in. The chosen one is first."""
    swept: Int32
    """If the hint found no progress, every line of up to this many moves was tried. Otherwise it is
    -1."""
    link_for_a_gap: Bool
    """A link could be had, but only by emptying a column that the next row needs filled."""
    deals: Bool
    """The chosen line ends with a row."""
    complete: Bool
    """For `EXPLORE` and `PROVE`: every table that can be reached was tried."""


@structure
class Start(Fields):
    """A table that a beam has dealt a row to, with the moves that led there."""

    table: Table
    line: Line


@structure
class Solver(Fields):
    """What only the solver's tasks are handed: the hidden cards, and room for a beam's starts."""

    down: Annotated[list[list[int]], array(c_int8, COLUMNS, MOST_HIDDEN)]
    """Each column's face-down cards, from the buried end."""
    stock: Annotated[list[list[int]], array(c_int8, STOCK_ROWS, COLUMNS)]
    """The rows from the last to be dealt, so with `n` rows left the next is `stock[n - 1]`."""
    starts: Annotated[list[Start], array(Start, 2 * DEALT_TO * WIDEST_BEAM)]
    """A beam's own memory, of which a narrow one uses only the beginning."""

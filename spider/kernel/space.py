"""The kernel's memory: one structure, which holds a search whole so that it can be paused."""

from ctypes import c_int16, c_int32
from typing import Annotated

from spider.kernel.cards import COLUMNS, MOST_CHILDREN, MOST_HIDDEN
from spider.kernel.protocol import (
    LONGEST_LINE,
    MOST_CANDIDATES,
    MOST_EARLIER,
    Answer,
    Candidate,
    Line,
    Request,
    Table,
)
from spider.kernel.stores import MOST_BLOCKS, NODES, PILES, ROOTS, Block, Node, Pile, Root
from spider.kernel.structures import Fields, Int64, array, structure
from spider.kernel.terms import Stages
from spider.kernel.workings import (
    Beam,
    BestFirst,
    Count,
    Evaluation,
    Inputs,
    Layers,
    Opened,
    Proof,
    Rivals,
    Shortlist,
    Survey,
)

NONE = -1
ROOT = 0
"""The node of the request's table."""


@structure
class Space(Fields):
    # What the caller writes and reads.
    request: Request
    answer: Answer
    candidates: Annotated[list[Candidate], array(Candidate, MOST_CANDIDATES)]
    stages: Stages
    earlier: Annotated[list[Table], array(Table, MOST_EARLIER)]
    """Tables that the line must not return to."""

    pause_at: Int64
    """A task pauses once it has looked at this many tables."""

    # Each of these belongs to the module of its name, or to the one that is named beside it.
    count: Count  # evaluation
    evaluation: Evaluation
    feet: Annotated[list[list[int]], array(c_int32, COLUMNS, MOST_HIDDEN + 1)]  # piles, hidden
    """The pile that a column's face-up cards lie on, for each count of face-down ones."""
    opened: Opened  # nodes
    path: Annotated[list[int], c_int32 * (LONGEST_LINE + 1)]  # nodes
    best_first: BestFirst
    line: Line  # detours
    """The line that detours are being taken out of."""
    alike: Annotated[list[int], c_int16 * 256]  # judge
    """How many tables of a shortlist have each number of gaps and flips."""
    shortlist: Shortlist  # judge
    survey: Survey
    inputs: Inputs  # features
    layers: Layers  # network
    rivals: Rivals
    explored: Int64  # prospects
    """A search for a goal has opened the nodes before this one."""
    beam: Beam
    proof: Proof

    # How full the stores are.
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


def root_at(space: Space, index: int) -> Root:
    return space.blocks[index // ROOTS].roots[index % ROOTS]


def turn_on(space: Space, group: int, place: int) -> None:
    """Turn on one of the network's inputs, in one of its groups."""
    entry = space.inputs.on[space.inputs.count]
    entry.group, entry.place = group, place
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

"""Direct progress comes first, in the order that a teacher would give."""

from spider.kernel.candidates import add_candidate
from spider.kernel.counters import flips_gained, gaps_gained, runs_gained
from spider.kernel.moves import WHOLE_RUNS, expand
from spider.kernel.nodes import begin_at_table
from spider.kernel.space import ROOT, Space, node_at, pile_at, root_at
from spider.kernel.stores import Pile

# What a move does, as bits.
COMPLETES, FLIPS, LENGTHENS, EMPTIES = 1, 2, 4, 8


def list_direct_moves(space: Space) -> None:
    """Answer with the direct moves. A standard line must start with one of them. If there are none,
    it may start with any move."""
    begin_at_table(space, 0, False, True)
    expand(space, ROOT, WHOLE_RUNS, True)
    has_stock, owed = space.request.table.rows > 0, 0
    for index in range(ROOT + 1, space.node_count):
        does = _effects_of(space, index)
        # A flip that uses up a gap is weighed beside the rest, but is not enough by itself.
        if _fills_a_gap(space, index):
            does &= ~FLIPS
        # Nor is a move that empties a column which the next row needs filled.
        if has_stock and does & EMPTIES:
            does &= ~(LENGTHENS | EMPTIES)
        owed |= does

    # The bits are in the teacher's order, so the lowest that is on offer decides.
    wanted = owed & -owed
    if wanted > FLIPS:
        wanted |= FLIPS
    for index in range(ROOT + 1, space.node_count):
        if _effects_of(space, index) & wanted:
            add_candidate(space, index)


def is_tempting(space: Space, index: int) -> bool:
    """Whether a first move flips a card or makes a run longer."""
    return _effects_of(space, index) & (FLIPS | LENGTHENS) != 0


def _effects_of(space: Space, index: int) -> int:
    node = node_at(space, index)
    before, after = node_at(space, ROOT).counters, node.counters
    source, target = _first_pile(space, node.source), _first_pile(space, node.target)
    does = COMPLETES if runs_gained(before, after) > 0 else 0
    if flips_gained(before, after) > 0:
        does |= FLIPS
    if target.low > 0 and target.suit == source.suit and target.high > source.high:
        does |= LENGTHENS
    if gaps_gained(before, after) > 0:
        does |= EMPTIES
    return does


def _fills_a_gap(space: Space, index: int) -> bool:
    return _first_pile(space, node_at(space, index).target).low == 0


def _first_pile(space: Space, column: int) -> Pile:
    """Give a column of the request's table."""
    return pile_at(space, root_at(space, node_at(space, ROOT).root).columns.piles[column])

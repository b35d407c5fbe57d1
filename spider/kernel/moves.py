"""Move generation: the tables that one move of cards leads to."""

from spider.kernel.cards import COLUMNS, RANKS, card_of, cards_of, source_of, target_of
from spider.kernel.counters import gaps_in
from spider.kernel.evaluation import cost_of, end_of
from spider.kernel.nodes import open_node
from spider.kernel.piles import lay, lift
from spider.kernel.protocol import LONGEST_LINE
from spider.kernel.seen import see
from spider.kernel.space import NONE, Space, has_room, node_at, pile_at

# A search's reach says which moves into a gap it tries.
WHOLE_RUNS = 0  # into the first gap
TAILS = 1  # and any tail of a run, into the first gap
EVERY_MOVE = 2

DEEPEST = LONGEST_LINE - 10
"""A line is taken no further than this, which leaves room for its rows."""


def expand(space: Space, index: int, reach: int, only_new: bool) -> None:
    """Add a node's children to the store. With `only_new`, a table that was seen is left out."""
    open_node(space, index)
    if node_at(space, index).depth >= DEEPEST:
        return
    opened = space.opened
    list_endings(space)
    gap = opened.first_ending[0]
    for source in range(COLUMNS):
        top = opened.columns.piles[source]
        pile = pile_at(space, top)
        for head in range(max(pile.low, 1), pile.high + 1):
            if head < pile.high:
                to_gaps = reach != WHOLE_RUNS
            else:
                # A column that is one run gains nothing by changing places with a gap.
                to_gaps = reach == EVERY_MOVE or pile.breaks > 0 or pile.hidden > 0
            target = opened.first_ending[head + 1]
            if target == NONE and (gap == NONE or not to_gaps):
                continue
            rest = lift(space, top, head)
            while target != NONE:
                _add_child(space, index, source, target, head, rest, only_new)
                target = opened.next_ending[target]
            target = gap if to_gaps else NONE
            while target != NONE:
                _add_child(space, index, source, target, head, rest, only_new)
                target = opened.next_ending[target] if reach == EVERY_MOVE else NONE


def play(space: Space, index: int, move: int) -> int:
    """Add the child that one move leads to, and return it. NONE if the move is not legal there."""
    open_node(space, index)
    source, target, piles = source_of(move), target_of(move), space.opened.columns.piles
    taken, onto = pile_at(space, piles[source]), pile_at(space, piles[target])
    head = taken.low + cards_of(move) - 1
    fits = onto.low == head + 1 or gaps_in(onto.counters) > 0
    if not (fits and 0 < head <= taken.high and has_room(space)):
        return NONE
    _add_child(space, index, source, target, head, lift(space, piles[source], head), False)
    return space.node_count - 1


def list_endings(space: Space) -> None:
    opened = space.opened
    for rank in range(RANKS):
        opened.first_ending[rank] = NONE
    opened.end_cards = opened.head_cards = 0
    for column in range(COLUMNS - 1, -1, -1):
        pile = pile_at(space, opened.columns.piles[column])
        opened.end_cards |= int(pile.low > 0) << card_of(pile.suit, pile.low)
        opened.head_cards |= int(pile.low > 0) << card_of(pile.suit, pile.high)
        if pile.low > 0 or gaps_in(pile.counters) > 0:
            opened.next_ending[column] = opened.first_ending[pile.low]
            opened.first_ending[pile.low] = column


def _add_child(
    space: Space, index: int, source: int, target: int, head: int, rest: int, only_new: bool
) -> None:
    """Add one child. Each of its totals is its parent's, less the two old piles and plus the two
    new."""
    opened = space.opened
    top, onto = opened.columns.piles[source], opened.columns.piles[target]
    taken, covered = pile_at(space, top), pile_at(space, onto)
    landed = lay(space, onto, taken.suit, head, taken.low)
    left, made = pile_at(space, rest), pile_at(space, landed)
    key = opened.key - taken.fingerprint - covered.fingerprint + left.fingerprint + made.fingerprint
    if only_new and not see(space, key):
        return

    worth = opened.worth - taken.value - covered.value + left.value + made.value
    ends = opened.ends - end_of(taken) - end_of(covered) + end_of(left) + end_of(made)
    counters = opened.counters - taken.counters - covered.counters + left.counters + made.counters
    parent, child = node_at(space, index), node_at(space, space.node_count)
    child.parent, child.rest, child.landed = index, rest, landed
    child.source, child.target, child.cards = source, target, head - taken.low + 1
    child.depth, child.rows, child.counters = parent.depth + 1, parent.rows, counters
    child.first = parent.first if parent.depth > 0 else space.node_count
    child.cost = cost_of(space, worth, ends, counters, parent.rows, child.depth)
    space.node_count += 1

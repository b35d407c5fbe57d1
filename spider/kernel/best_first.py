"""Best-first search.

Tables are opened in the order of their cost plus the effort of their line. The efforts below waste
fewer tables than a flat price for a move would: they find as good a line in half as many.
"""

from spider.kernel.counters import flips_in
from spider.kernel.frontier import pop, push
from spider.kernel.moves import expand
from spider.kernel.piles import UNMET
from spider.kernel.space import NONE, Space, has_room, must_pause, node_at, pile_at

MOVE = 80
DIGGING_ON = -80
"""From the column that the last move took from. Such moves belong together."""
MOVING_AGAIN = 80
"""From the column that the last move went to."""
STACKING = 20
"""Onto that column."""
FLIPPING = 100
"""A flip is worth so much that the search would otherwise never try sorting the cards first."""
NOTHING_NEW = 90
"""Both columns that the move makes have been seen on a better table. Such tables are mostly good
ones with an idle move added, and there are very many of them."""

OPENING = 3
"""Trying the moves from a table takes about as long as valuing this many, and counts so."""
PERSISTENCE = 3
"""A search that finds a new best table late is likely to find more. It earns this many extra tables
for each that it has looked at so far."""


def begin_search(space: Space, first: int, budget: int, extra: int, reach: int) -> None:
    """Begin a search from every node that the store holds from `first` on."""
    walk = space.walk
    walk.budget, walk.extra, walk.reach = budget, extra, reach
    walk.spent = walk.earned = space.frontier_count = 0
    walk.lowest_cost = UNMET
    for pile in range(space.pile_count):
        pile_at(space, pile).lowest_cost = UNMET
    for index in range(first, space.node_count):
        _enqueue(space, index, MOVE, NONE, NONE)


def search_on(space: Space) -> bool:
    """Go on with the search, and say whether it has ended. What it finds stays in the store."""
    walk = space.walk
    while space.frontier_count > 0 and walk.spent < walk.budget + walk.earned and has_room(space):
        if must_pause(space):
            return False
        index, first = pop(space), space.node_count
        expand(space, index, walk.reach, True)
        walk.spent += OPENING + space.node_count - first
        space.answer.tables += OPENING + space.node_count - first
        node = node_at(space, index)
        for child in range(first, space.node_count):
            _enqueue(space, child, node.effort + MOVE, node.source, node.target)
    return True


def _enqueue(space: Space, index: int, effort: int, last_source: int, last_target: int) -> None:
    node, walk = node_at(space, index), space.walk
    rest, landed = pile_at(space, node.rest), pile_at(space, node.landed)
    effort += DIGGING_ON * int(node.source == last_source)
    effort += MOVING_AGAIN * int(node.source == last_target)
    effort += STACKING * int(node.target == last_target)
    effort += FLIPPING * flips_in(rest.counters)
    effort += NOTHING_NEW * int(node.cost >= max(rest.lowest_cost, landed.lowest_cost))
    rest.lowest_cost = min(rest.lowest_cost, node.cost)
    landed.lowest_cost = min(landed.lowest_cost, node.cost)
    if node.cost < walk.lowest_cost:
        walk.lowest_cost, walk.earned = node.cost, min(walk.extra, PERSISTENCE * walk.spent)
    node.effort = effort
    push(space, index, node.cost + effort)

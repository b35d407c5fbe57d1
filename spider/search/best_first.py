"""Best-first search."""

from heapq import heappop, heappush
from itertools import count

from spider.search.effort import (
    DIGGING_ON,
    FLIP,
    MOVE,
    MOVING_AGAIN,
    NOTHING_NEW,
    OPENING,
    PERSISTENCE,
    STACKING,
)
from spider.search.nodes import SOURCE, TARGET, Node
from spider.search.piles import Pile
from spider.search.slices import Search
from spider.search.space import Reach, Space

TABLES_PER_YIELD = 100
_UNMET = 2**29


def best_first(
    space: Space,
    start: list[Node],
    seen: set[int],
    budget: int,
    reach: Reach = Reach.WHOLE_RUNS,
    *,
    extra: int = 0,
) -> Search[list[Node]]:
    """`start` and the tables found from it, in the order found, up to the budget and as much of
    the extra as the search earns."""
    found: list[Node] = []
    frontier: list[tuple[int, int, int, Node]] = []
    lowest_cost: dict[Pile, int] = {}
    flipped, order, best = space.flipped, count(), _UNMET
    spent = reported = earned = 0
    children, so_far, last_source, last_target = start, MOVE, -1, -1
    while True:
        found += children
        for child in children:
            cost, _, _, _, _, _, source, target, _, rest, landed = child
            effort = so_far
            if source == last_source:
                effort += DIGGING_ON
            elif source == last_target:
                effort += MOVING_AGAIN
            if target == last_target:
                effort += STACKING
            if rest in flipped:
                effort += FLIP
            staleness = NOTHING_NEW
            if cost < lowest_cost.get(rest, _UNMET):
                lowest_cost[rest], staleness = cost, 0
            if cost < lowest_cost.get(landed, _UNMET):
                lowest_cost[landed], staleness = cost, 0
                if cost < best:
                    best, earned = cost, min(extra, PERSISTENCE * spent)
            effort += staleness
            heappush(frontier, (cost + effort, next(order), effort, child))
        if not frontier or spent >= budget + earned:
            yield spent - reported
            return found
        if spent - reported >= TABLES_PER_YIELD:
            yield spent - reported
            reported = spent
        _, _, effort, node = heappop(frontier)
        so_far, last_source, last_target = effort + MOVE, node[SOURCE], node[TARGET]
        children = space.children(node, seen, reach)
        spent += OPENING + len(children)

"""Best-first search."""

from heapq import heapify, heappop, heappush

from spider.search.nodes import Node
from spider.search.slices import Search
from spider.search.space import Reach, Space

OPENING = 3
"""Trying the moves from a table takes about as long as valuing this many, and counts so."""
TABLES_PER_YIELD = 100


def best_first(
    space: Space, start: list[Node], seen: set[int], budget: int, reach: Reach = Reach.WHOLE_RUNS
) -> Search[list[Node]]:
    """`start` and the tables found from it, always going on from the best, up to the budget."""
    found, frontier, unreported = list(start), list(start), 0
    heapify(frontier)
    while frontier and unreported < budget:
        children = space.children(heappop(frontier), seen, reach)
        found += children
        for child in children:
            heappush(frontier, child)
        unreported += OPENING + len(children)
        if unreported >= TABLES_PER_YIELD:
            yield unreported
            budget, unreported = budget - unreported, 0
    return found

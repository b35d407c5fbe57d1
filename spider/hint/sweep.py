"""The promise behind "deal" and "nothing helps": no short line was missed."""

from collections.abc import Iterable
from typing import NamedTuple

from spider.engine.table import Table
from spider.search import piles
from spider.search.nodes import SIGN, Node
from spider.search.slices import Search
from spider.search.space import Space
from spider.search.weights import Weights

SWEEP_MOVES = 5
SWEEP_TABLES = 3000
"""The sweep starts no further layer once it has seen this many."""


class Sweep(NamedTuple):
    found: Node | None
    """The nearest table with a card turned over or a link gained."""
    moves: int
    """Every line up to this long was tried."""
    tables: int
    link_for_a_gap: bool
    """A link could be had, but only by emptying a column that the next deal needs filled."""


def sweep(table: Table, earlier: Iterable[Table], weights: Weights) -> Search[Sweep]:
    space = Space(table, weights, exact=True)
    start = space.root[SIGN]
    seen = {start, *(space.node_of(each)[SIGN] for each in earlier)}
    layer, depth, tables, link_for_a_gap = [space.root], 0, 1, False
    while depth < SWEEP_MOVES and tables < SWEEP_TABLES:
        deeper = []
        for node in layer:
            children = space.children(node, seen)
            tables += len(children)
            deeper += children
            for child in sorted(children):
                sign = child[SIGN]
                linked = piles.links(sign) > piles.links(start)
                needs_filling = table.rows and piles.gaps(sign) > piles.gaps(start)
                if piles.turned(sign) or (linked and not needs_filling):
                    return Sweep(child, depth, tables, link_for_a_gap)
                link_for_a_gap |= linked
            yield len(children)
        layer, depth = deeper, depth + 1
    return Sweep(None, depth, tables, link_for_a_gap)

"""Best-first search.

Tables are opened in the order of their cost plus the effort of their line. `efforts.py` says how
much effort a move is.
"""

from spider.kernel.efforts import add_effort
from spider.kernel.frontier import pop, push
from spider.kernel.moves import expand, list_endings
from spider.kernel.nodes import open_node
from spider.kernel.piles import UNMET
from spider.kernel.space import Space, has_room, must_pause, node_at, pile_at

OPENING = 3
"""Trying the moves from a table takes about as long as valuing this many, and counts so."""


def begin_search(space: Space, first: int, budget: int, reach: int) -> None:
    """Begin a search from every node that the store holds from `first` on."""
    search = space.best_first
    search.budget, search.reach = budget, reach
    search.spent = space.frontier_count = 0
    for pile in range(space.pile_count):
        pile_at(space, pile).lowest_cost = UNMET
    for index in range(first, space.node_count):
        open_node(space, node_at(space, index).parent)
        list_endings(space)
        _enqueue(space, index)


def search_on(space: Space) -> bool:
    """Go on with the search, and say whether it has ended. What it finds stays in the store."""
    search = space.best_first
    while space.frontier_count > 0 and search.spent < search.budget and has_room(space):
        if must_pause(space):
            return False
        index, first = pop(space), space.node_count
        expand(space, index, search.reach, True)
        search.spent += OPENING + space.node_count - first
        space.answer.tables += OPENING + space.node_count - first
        for child in range(first, space.node_count):
            _enqueue(space, child)
    return True


def _enqueue(space: Space, index: int) -> None:
    node = node_at(space, index)
    add_effort(space, node)
    if space.request.depth == 0 or node.depth < space.request.depth:
        push(space, index, node.cost + node.effort)

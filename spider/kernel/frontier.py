"""A queue of nodes by priority, as a binary heap. Equals come out in the order of their making."""

from spider.kernel.space import Space
from spider.kernel.stores import MOST_BLOCKS, NODES

_INDICES = MOST_BLOCKS * NODES
"""An entry is a priority times this, plus the node."""


def push(space: Space, index: int, priority: int) -> None:
    entry, at = priority * _INDICES + index, space.frontier_count
    space.frontier_count += 1
    _sift_up(space, at, entry)


def pop(space: Space) -> int:
    """Take out the node with the lowest priority."""
    lowest = _entry(space, 0)
    space.frontier_count -= 1
    count = space.frontier_count
    # The hole sinks to the bottom and the last entry rises from there, as it seldom rises far.
    at, child = 0, 1
    while child < count:
        child += int(child + 1 < count) & int(_entry(space, child + 1) < _entry(space, child))
        _put(space, at, _entry(space, child))
        at, child = child, 2 * child + 1
    _sift_up(space, at, _entry(space, count))
    return lowest % _INDICES


def _sift_up(space: Space, at: int, entry: int) -> None:
    while at > 0 and _entry(space, (at - 1) // 2) > entry:
        _put(space, at, _entry(space, (at - 1) // 2))
        at = (at - 1) // 2
    _put(space, at, entry)


def _entry(space: Space, at: int) -> int:
    return space.blocks[at // NODES].frontier[at % NODES]


def _put(space: Space, at: int, entry: int) -> None:
    space.blocks[at // NODES].frontier[at % NODES] = entry

"""The promise behind "deal" and "nothing helps": no short line was missed."""

from spider.kernel.counters import links_gained
from spider.kernel.moves import WHOLE_RUNS, expand
from spider.kernel.nodes import begin_at_table, has_progress
from spider.kernel.space import NONE, ROOT, Space, has_room, node_at

SWEEP_MOVES = 5
SWEEP_TABLES = 3000
"""The sweep starts no further layer once it has seen this many."""
_ROOM = 16_000
"""The sweep gives up a layer for which a store of this size has no room, so it needs no pause."""


def sweep(space: Space) -> int:
    """Find the nearest table that is progress, or NONE. The answer says how deep it looked."""
    answer = space.answer
    begin_at_table(space, _ROOM, False, True)
    index, start = ROOT, node_at(space, ROOT).counters
    answer.swept = 0
    while index < space.node_count:
        if node_at(space, index).depth > answer.swept:
            answer.swept += 1
            if answer.swept == SWEEP_MOVES or space.node_count >= SWEEP_TABLES:
                return NONE
        if not has_room(space):
            return NONE
        first = space.node_count
        expand(space, index, WHOLE_RUNS, True)
        answer.tables += space.node_count - first
        for child in range(first, space.node_count):
            if has_progress(space, child):
                return child
            answer.link_for_a_gap |= links_gained(start, node_at(space, child).counters) > 0
        index += 1
    answer.swept = SWEEP_MOVES
    return NONE

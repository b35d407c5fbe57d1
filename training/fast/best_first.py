"""Best-first search, on a heap of its own: numba's `heapq` needs a list."""

from spider.search import effort
from training.fast.space import expand
from training.fast.state import MOST_NODES, Record, compiled


@compiled
def _is_best_with(player: Record, fingerprint: int, merit: int) -> bool:
    at = fingerprint & player.seen_mask
    while player.best_of[at] and player.best_of[at] != fingerprint:
        at = at + 1 & player.seen_mask
    if player.best_of[at] and merit <= player.best[at]:
        return False
    player.best_of[at], player.best[at] = fingerprint, merit
    return True


@compiled
def _push(player: Record, index: int) -> None:
    node = player.nodes[index]
    parent = player.nodes[node.parent]
    node.effort = parent.effort + effort.MOVE
    if node.source == parent.source:
        node.effort += effort.DIGGING_ON
    elif node.source == parent.target:
        node.effort += effort.MOVING_AGAIN
    if node.target == parent.target:
        node.effort += effort.STACKING
    if node.flips:
        node.effort += effort.FLIP
    rest_is_best = _is_best_with(player, node.rest, node.merit)
    if not (_is_best_with(player, node.landed, node.merit) or rest_is_best):
        node.effort += effort.NOTHING_NEW

    entry = (node.effort - node.merit) * MOST_NODES + index
    at = player.heap_count
    player.heap_count += 1
    while at and player.heap[at - 1 >> 1] > entry:
        player.heap[at] = player.heap[at - 1 >> 1]
        at = at - 1 >> 1
    player.heap[at] = entry


@compiled
def _pop(player: Record) -> int:
    best: int = player.heap[0]
    player.heap_count -= 1
    last, at = player.heap[player.heap_count], 0
    while 2 * at + 1 < player.heap_count:
        child = 2 * at + 1
        child += player.heap[child + 1] < player.heap[child]
        if last <= player.heap[child]:
            break
        player.heap[at], at = player.heap[child], child
    player.heap[at] = last
    return best & MOST_NODES - 1


@compiled
def best_first(player: Record, budget: int, reach: int, extra: int) -> None:
    """Go on from the root's children, which have been made."""
    first, best, spent, earned = 1, -(1 << 40), 0, 0
    while True:
        for index in range(first, player.node_count):
            _push(player, index)
            if player.nodes[index].merit > best:
                best, earned = player.nodes[index].merit, min(extra, effort.PERSISTENCE * spent)
        if not player.heap_count or spent >= budget + earned:
            return
        first = player.node_count
        expand(player, _pop(player), reach)
        spent += effort.OPENING + player.node_count - first

"""The last word on the tables that a search found: the network judges the best few."""

from spider.kernel.candidates import add_candidate
from spider.kernel.counters import CARD, flips_in, gaps_and_flips_in, gaps_in
from spider.kernel.detours import without_detours
from spider.kernel.features import list_inputs
from spider.kernel.frontier import pop, push
from spider.kernel.inputs import CHOSEN, DEALING, LOGIT
from spider.kernel.network import Network, logit_of
from spider.kernel.nodes import has_progress, open_node
from spider.kernel.piles import UNMET, mix
from spider.kernel.protocol import Candidate
from spider.kernel.space import NONE, ROOT, Space, node_at
from spider.kernel.workings import MOST_RECORDED

MARGIN = 1500
"""A table this far behind the best, by the quick evaluation, is not worth the network's time."""
COSTS_PER_POINT = 4
"""The quick evaluation has a small say in the score, which steadies the network."""
JUDGING = 50
"""The network takes about as long as the quick evaluation of this many tables, and counts so."""

# Which of a search's tables are options.
ANY = 0
PROGRESS = 1
PROGRESS_OR_ROOT = 2
READY_FOR_A_ROW = 3


def add_judged(space: Space, network: Network, index: int, dealing: bool) -> Candidate:
    """Add a node to the answer, with what the network thinks of it."""
    candidate = add_candidate(space, index)
    judge(space, network, index, dealing, candidate)
    return candidate


def judge(space: Space, network: Network, index: int, dealing: bool, candidate: Candidate) -> None:
    """Give a candidate the logit and the score of its node."""
    logit = _logit_at(space, network, index, dealing)
    candidate.logit, candidate.score = logit, _score_at(space, index, logit)


def _logit_at(space: Space, network: Network, index: int, dealing: bool) -> int:
    """Open a node, and ask the network about it."""
    open_node(space, index)
    list_inputs(space, DEALING if dealing else CHOSEN)
    space.answer.tables += JUDGING
    return logit_of(space, network)


def _score_at(space: Space, index: int, logit: int) -> int:
    node, request = node_at(space, index), space.request
    by_the_network = logit * request.trust // LOGIT
    return by_the_network - node.cost // COSTS_PER_POINT - node.depth * request.move_price


def is_option(space: Space, index: int, kind: int) -> bool:
    node = node_at(space, index)
    if kind == READY_FOR_A_ROW:
        return gaps_in(node.counters) == 0 and flips_in(node.counters) == 0
    if kind == ANY or (kind == PROGRESS_OR_ROOT and index == ROOT):
        return True
    return has_progress(space, index)


def best_option(
    space: Space, network: Network, first: int, kind: int, shortlist: int, is_bound: bool
) -> int:
    """Find the best option among the nodes from `first` on, with no detour in its line; or NONE.

    If the line `is_bound`, it must begin with one of the first moves among those nodes.
    """
    _queue_options(space, first, kind)
    # For variety, at most half of the shortlist has the same numbers of gaps and flips.
    for gaps_and_flips in range(CARD):
        space.alike[gaps_and_flips] = 0
    best, best_score, judged = NONE, 0, 0
    lowest_cost = UNMET
    space.shortlist.searched, space.shortlist.count = space.node_count, 0
    while space.frontier_count > 0 and judged < shortlist:
        index = pop(space)
        node = node_at(space, index)
        lowest_cost = min(lowest_cost, node.cost)
        if node.cost > lowest_cost + MARGIN:
            break
        gaps_and_flips = gaps_and_flips_in(node.counters)
        if 2 * space.alike[gaps_and_flips] < shortlist:
            space.alike[gaps_and_flips] += 1
            judged += 1
            logit = _logit_at(space, network, index, kind == READY_FOR_A_ROW)
            _record(space, index, logit)
            score = _score_at(space, index, logit) + _noise(space)
            if best == NONE or score > best_score:
                best, best_score = index, score
    if best == NONE:
        return NONE
    return without_detours(space, best, first if is_bound else NONE)


def _record(space: Space, index: int, logit: int) -> None:
    shortlist = space.shortlist
    if shortlist.count < MOST_RECORDED:
        shortlist.nodes[shortlist.count], shortlist.logits[shortlist.count] = index, logit
        shortlist.count += 1


def _queue_options(space: Space, first: int, kind: int) -> None:
    space.frontier_count, lowest_cost = 0, UNMET
    for index in range(first, space.node_count):
        cost = node_at(space, index).cost
        if cost <= lowest_cost + MARGIN and is_option(space, index, kind):
            lowest_cost = min(lowest_cost, cost)
            push(space, index, cost)


def _noise(space: Space) -> int:
    """Draw a number at random for the opened table, from the request's seed."""
    request = space.request
    return mix(space.opened.key + request.seed) % request.noise if request.noise > 0 else 0

"""The slopes along the weights that steer the search, by what one search found.

The network likes some tables of the shortlist best. The quick evaluation should have put those
first, and the efforts should have opened the nodes that lead to them before the other nodes. Each
ranking is turned into odds by a softmax, and its weights go down the slope of the cross-entropy.

The two are kept apart. A node on the way to a gain does not have it yet, so to fit the quick
evaluation to such nodes would teach it that gains are worth nothing.
"""

from ctypes import c_float
from math import exp
from typing import Annotated

from spider.kernel.counters import flips_gained, links_gained, runs_gained
from spider.kernel.efforts import FADING, effort_of_the_move
from spider.kernel.evaluation import count_terms
from spider.kernel.inputs import LOGIT
from spider.kernel.moves import list_endings
from spider.kernel.nodes import open_node
from spider.kernel.piles import UNMET
from spider.kernel.space import ROOT, Space, node_at
from spider.kernel.structures import Fields, structure
from spider.kernel.workings import MOST_RECORDED

FLIP, LINK, RUN = 0.25, 0.06, 0.6
"""Each gain adds this to a table's logit. To the network a gain that is still on offer is as good
as one that was made, but the search must make it to see what follows."""
LIKING_SPREAD, QUICK_SPREAD, OPENING_SPREAD = 0.05, 250, 600
"""In each ranking, this lead makes one table e times as likely as another."""
MOST_NODES = 1 << 16
WHOLE = 1 << 18
"""The kernel counts in integers, with this many to one."""


@structure
class Steering(Fields):
    liked: Annotated[list[float], c_float * MOST_RECORDED]
    """For each table of the shortlist, how likely it is to be the best."""
    odds: Annotated[list[float], c_float * MOST_NODES]
    slopes: Annotated[list[float], c_float * MOST_NODES]
    """The slope along each node's effort."""


def count_slopes(space: Space, own: Steering) -> None:
    """Add the slopes for the search that has just ended to `space.evaluation.counts`."""
    if space.shortlist.count > 1 and space.shortlist.searched <= MOST_NODES:
        _find_the_liked(space, own)
        _of_the_quick_evaluation(space, own)
        _of_the_nodes(space, own)
        _of_the_efforts(space, own)
        space.evaluation.counting = 0


def _find_the_liked(space: Space, own: Steering) -> None:
    shortlist, start = space.shortlist, node_at(space, ROOT).counters
    best, total = -1.0 * UNMET, 0.0
    for at in range(shortlist.count):
        end = node_at(space, shortlist.nodes[at]).counters
        own.liked[at] = (
            shortlist.logits[at] / LOGIT
            + FLIP * flips_gained(start, end)
            + LINK * links_gained(start, end)
            + RUN * runs_gained(start, end)
        )
        best = max(best, own.liked[at])
    for at in range(shortlist.count):
        own.liked[at] = exp((own.liked[at] - best) / LIKING_SPREAD)
        total += own.liked[at]
    for at in range(shortlist.count):
        own.liked[at] /= total


def _of_the_quick_evaluation(space: Space, own: Steering) -> None:
    shortlist, total = space.shortlist, 0.0
    lowest_cost = node_at(space, shortlist.nodes[0]).cost
    for at in range(shortlist.count):
        own.odds[at] = exp((lowest_cost - node_at(space, shortlist.nodes[at]).cost) / QUICK_SPREAD)
        total += own.odds[at]
    for at in range(shortlist.count):
        space.evaluation.counting = round(WHOLE * (own.odds[at] / total - own.liked[at]))
        open_node(space, shortlist.nodes[at])
        count_terms(space)


def _of_the_nodes(space: Space, own: Steering) -> None:
    """Find the slope along each node's place in the queue."""
    shortlist, lowest = space.shortlist, UNMET
    for index in range(shortlist.searched):
        own.odds[index] = own.slopes[index] = 0.0
    useful = total = 0.0
    for at in range(shortlist.count):
        index = node_at(space, shortlist.nodes[at]).parent
        while index > ROOT:
            own.slopes[index] += own.liked[at]
            useful += own.liked[at]
            index = node_at(space, index).parent
    # The nodes that were opened are those with a child.
    for index in range(ROOT + 1, shortlist.searched):
        node = node_at(space, index)
        own.odds[node.parent], lowest = 1.0, min(lowest, node.cost + node.effort)
    for index in range(ROOT + 1, shortlist.searched):
        if own.odds[index] > 0:
            node = node_at(space, index)
            own.odds[index] = exp((lowest - node.cost - node.effort) / OPENING_SPREAD)
            total += own.odds[index]
    for index in range(ROOT + 1, shortlist.searched):
        if own.odds[index] > 0:
            own.slopes[index] -= useful * own.odds[index] / total


def _of_the_efforts(space: Space, own: Steering) -> None:
    """A node's effort is its move's and most of its parent's, so the slopes pass up the tree."""
    for index in range(space.shortlist.searched - 1, ROOT, -1):
        space.evaluation.counting = round(WHOLE * own.slopes[index])
        if space.evaluation.counting != 0:
            node = node_at(space, index)
            own.slopes[node.parent] += own.slopes[index] * (1 - 1 / FADING)
            open_node(space, node.parent)
            list_endings(space)
            effort_of_the_move(space, node)

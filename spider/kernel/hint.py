"""Choosing the hint's line.

1. Search from the direct moves or, if there are none, from every move.
2. Take the best table that is progress. Any progress beats a row, however poor its table looks:
   the evaluation prizes gaps that the row is about to fill.
3. Failing that, sweep every short line, which the search may have passed over.
4. Failing that, fill the gaps so that the next row does least harm, and deal. The expert also
   tidies a table that has no gap, with moves that gain nothing now but suit the row better.
"""

from spider.kernel.best_first import begin_search, search_on
from spider.kernel.counters import flips_in, gaps_in
from spider.kernel.judge import ANY, PROGRESS, READY_FOR_A_ROW, add_judged, best_option
from spider.kernel.moves import EVERY_MOVE, TAILS, WHOLE_RUNS, expand
from spider.kernel.network import Network
from spider.kernel.nodes import add_copy, begin_at_table, blocking_gaps, move_to, see_node
from spider.kernel.order import list_direct_moves
from spider.kernel.protocol import WEIGH
from spider.kernel.rivals import weigh
from spider.kernel.space import NONE, ROOT, Space, has_room, node_at
from spider.kernel.sweep import sweep

BEGINNING, SEARCHING_DIRECT, SEARCHING, FILLING = range(4)
FILLING_SHARE = 4
"""Filling the gaps before a row gets this many times fewer tables."""


def choose(space: Space, network: Network) -> bool:
    """Go on with the choice, and say whether it is made. No candidate means that nothing helps."""
    answer, request = space.answer, space.request
    if answer.stage == BEGINNING:
        answer.stage = _begin(space)
    if not search_on(space):
        return False
    if answer.stage == FILLING:
        _deal_after_filling(space, network)
        return True

    # A direct move need not be progress: it may lengthen one run by shortening another.
    is_owed = answer.stage == SEARCHING_DIRECT
    options = ANY if is_owed else PROGRESS
    best = best_option(space, network, ROOT + 1, options, request.shortlist, is_owed)
    if best != NONE:
        add_judged(space, network, best, False)
        if request.task == WEIGH:
            weigh(space, network, best, options)
        return True

    best = sweep(space)
    if best != NONE:
        answer.swept = NONE
        add_judged(space, network, best, False)
        return True
    return request.table.rows == 0 or _begin_dealing(space, network)


def _begin(space: Space) -> int:
    answer, request = space.answer, space.request
    if not request.expert:
        list_direct_moves(space)
    has_direct_moves = answer.count > 0
    begin_at_table(space, request.budget, False, False)
    expand(space, ROOT, WHOLE_RUNS, not has_direct_moves)
    if has_direct_moves:
        _keep_direct_moves(space)
    begin_search(space, ROOT + 1, request.budget, WHOLE_RUNS)
    return SEARCHING_DIRECT if has_direct_moves else SEARCHING


def _keep_direct_moves(space: Space) -> None:
    """Keep only the first moves that the answer lists, even two that lead to like tables."""
    answer, children = space.answer, space.node_count
    space.node_count = ROOT + 1
    for index in range(ROOT + 1, children):
        move = move_to(node_at(space, index))
        for direct in range(answer.count):
            if space.candidates[direct].variation.moves[0] == move:
                kept = space.node_count
                add_copy(space, index)
                node_at(space, kept).first = kept
                see_node(space, kept)
    answer.count = 0


def _begin_dealing(space: Space, network: Network) -> bool:
    """Deal at once, and say so; or begin to fill the gaps, or the expert's tidying."""
    budget = space.request.budget // FILLING_SHARE
    begin_at_table(space, budget, True, False)
    root = node_at(space, ROOT)
    tidies = space.request.expert and gaps_in(root.counters) == 0
    if blocking_gaps(root) == 0 and not tidies:
        _deal_at(space, network, ROOT)
        return True
    expand(space, ROOT, TAILS, True)
    begin_search(space, ROOT + 1, budget, TAILS)
    space.answer.stage = FILLING
    return False


def _deal_after_filling(space: Space, network: Network) -> None:
    best = best_option(space, network, ROOT, READY_FOR_A_ROW, space.request.shortlist, False)
    if best == NONE:
        # The search likes gaps, and among many it may never get round to filling them all.
        best = _fill_plainly(space)
    if best != NONE:
        _deal_at(space, network, best)


def _fill_plainly(space: Space) -> int:
    """Find the table after one move into each gap, or NONE if that cannot be done."""
    begin_at_table(space, 4000, True, True)
    index = ROOT
    while index != NONE and gaps_in(node_at(space, index).counters) > 0:
        gaps, first = gaps_in(node_at(space, index).counters), space.node_count
        if has_room(space):
            expand(space, index, EVERY_MOVE, True)
        index = NONE
        for child in range(first, space.node_count):
            node = node_at(space, child)
            fills = gaps_in(node.counters) < gaps and flips_in(node.counters) == 0
            if fills and (index == NONE or node.cost < node_at(space, index).cost):
                index = child
    return index


def _deal_at(space: Space, network: Network, index: int) -> None:
    candidate = add_judged(space, network, index, True)
    candidate.announced, space.answer.deals = candidate.variation.length, True

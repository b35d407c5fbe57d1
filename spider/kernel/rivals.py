"""Where each of the other first moves leads.

One search finds the best line, but is unfair to the other first moves: a table that two of them
lead to is credited to only one. So each also gets the chosen variation to follow as far as it can,
and those that will be named get a search of their own.

The main search's nodes stay in the store. Each first move in turn uses the room after them.
"""

from spider.kernel.best_first import begin_search, search_on
from spider.kernel.candidates import describe
from spider.kernel.cards import MOST_CHILDREN
from spider.kernel.counters import covers
from spider.kernel.judge import ANY, PROGRESS, add_judged, best_option, is_option, judge
from spider.kernel.moves import WHOLE_RUNS, play
from spider.kernel.network import Network
from spider.kernel.nodes import add_copy, move_to, see_node, trace
from spider.kernel.order import is_tempting
from spider.kernel.protocol import LONGEST_LINE, MOST_CANDIDATES, RIVALS, Candidate, Line
from spider.kernel.seen import see_only_earlier
from spider.kernel.space import NONE, ROOT, Space, node_at
from spider.kernel.stores import NODES

RIVAL_BUDGET, RIVAL_SHORTLIST = 2000, 6
_ROOM = RIVAL_BUDGET + 2 * LONGEST_LINE + MOST_CHILDREN
_TEMPTING = 1 << 30


def weigh(space: Space, network: Network, chosen: int, options: int) -> None:
    """Add a candidate for each other first move that led to an option, and mark the rivals."""
    answer, found = space.answer, space.node_count
    if found + _ROOM > space.request.blocks * NODES:
        return
    # What follows is too short to need a pause.
    space.pause_at = 1 << 62
    _find_best_by_first(space, options)
    for first in range(ROOT + 1, min(found, MOST_CHILDREN)):
        is_other = (
            first != node_at(space, chosen).first and space.rivals.best_by_first[first] != NONE
        )
        if is_other and answer.count < MOST_CANDIDATES:
            space.rivals.unsearched[answer.count] = first
            _gather_variations(space, first, found, 0)
            add_judged(space, network, _best_gathered(space, network, found, 1), False)

    for _ in range(RIVALS):
        at = _most_appealing(space)
        if at == NONE:
            break
        _gather_variations(space, space.rivals.unsearched[at], found, RIVAL_BUDGET)
        begin_search(space, found, RIVAL_BUDGET, WHOLE_RUNS)
        search_on(space)
        rival, best = space.candidates[at], _best_gathered(space, network, found, RIVAL_SHORTLIST)
        describe(space, best, rival)
        judge(space, network, best, False, rival)
        rival.is_rival = not _is_idle(rival, space.candidates[0])
        space.rivals.unsearched[at] = NONE


def _find_best_by_first(space: Space, options: int) -> None:
    for first in range(MOST_CHILDREN):
        space.rivals.best_by_first[first] = NONE
    for index in range(ROOT + 1, space.node_count):
        node = node_at(space, index)
        best = space.rivals.best_by_first[node.first]
        is_better = best == NONE or node.cost < node_at(space, best).cost
        if is_better and is_option(space, index, options):
            space.rivals.best_by_first[node.first] = index


def _gather_variations(space: Space, first: int, start: int, budget: int) -> None:
    """From `start` on, add a first move's own best variation, and then the chosen one after it."""
    space.node_count = start
    variation = space.candidates[0].variation
    moves = trace(space, space.rivals.best_by_first[first])
    for step in range(moves - 1, -1, -1):
        add_copy(space, space.path[step])
    see_only_earlier(space, budget + moves + variation.length)
    see_node(space, start)
    _follow(space, start, variation)
    for index in range(start + 1, start + moves):
        see_node(space, index)


def _follow(space: Space, index: int, variation: Line) -> None:
    """Play those moves of a variation that are still possible after another first move."""
    played = move_to(node_at(space, index))
    for at in range(variation.length):
        if variation.moves[at] == played:
            played = NONE
            continue
        child = play(space, index, variation.moves[at])
        if child != NONE and see_node(space, child):
            index = child
        elif child != NONE:
            space.node_count = child


def _best_gathered(space: Space, network: Network, start: int, shortlist: int) -> int:
    """A rival stands for its first move, so its line is bound to that."""
    best = best_option(space, network, start, PROGRESS, shortlist, True)
    return best if best != NONE else best_option(space, network, start, ANY, shortlist, True)


def _most_appealing(space: Space) -> int:
    """Choose the candidate to search next: one that would tempt a player, and then the best."""
    answer, best, best_appeal = space.answer, NONE, 0
    for at in range(1, answer.count):
        first, candidate = space.rivals.unsearched[at], space.candidates[at]
        if first != NONE and not _is_idle(candidate, space.candidates[0]):
            appeal = candidate.score + (_TEMPTING if is_tempting(space, first) else 0)
            if best == NONE or appeal > best_appeal:
                best, best_appeal = at, appeal
    return best


def _is_idle(rival: Candidate, chosen: Candidate) -> bool:
    """Whether it only adds a move or two to the chosen variation, and gains nothing by them."""
    for at in range(chosen.variation.length):
        if not _has_move(rival.variation, chosen.variation.moves[at]):
            return False
    return rival.variation.length > chosen.variation.length and covers(chosen.gains, rival.gains)


def _has_move(line: Line, move: int) -> bool:
    has = False
    for at in range(line.length):
        has |= line.moves[at] == move
    return has

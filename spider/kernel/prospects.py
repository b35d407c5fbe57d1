"""The prospects of a table: the best that it offers, and whether a goal can be met."""

from spider.kernel.best_first import begin_search, search_on
from spider.kernel.candidates import add_candidate
from spider.kernel.counters import flips_gained, flips_in, gaps_gained, runs_gained
from spider.kernel.judge import PROGRESS_OR_ROOT, add_judged, best_option
from spider.kernel.moves import EVERY_MOVE, WHOLE_RUNS, expand
from spider.kernel.network import Network
from spider.kernel.nodes import begin_at_table
from spider.kernel.space import ROOT, Space, has_room, must_pause, node_at, pile_at

BEGINNING, SEARCHING = range(2)


def judge_table(space: Space, network: Network) -> None:
    begin_at_table(space, 0, space.request.dealing, False)
    add_judged(space, network, ROOT, space.request.dealing)


def look_ahead(space: Space, network: Network) -> bool:
    """Answer with the best line that is progress, or with the table itself if that is better."""
    request = space.request
    if space.answer.stage == BEGINNING:
        begin_at_table(space, request.budget, False, False)
        expand(space, ROOT, WHOLE_RUNS, True)
        begin_search(space, ROOT + 1, request.budget, WHOLE_RUNS)
        space.answer.stage = SEARCHING
    if not search_on(space):
        return False
    best = best_option(space, network, ROOT, PROGRESS_OR_ROOT, request.shortlist, False)
    add_judged(space, network, best, False)
    return True


def try_cards(space: Space, network: Network) -> bool:
    """Answer with one line for each of the request's cards."""
    request, answer = space.request, space.answer
    while request.cards[answer.count] > 0:
        request.table.cards[request.place] = request.cards[answer.count]
        if not look_ahead(space, network):
            return False
        answer.stage = BEGINNING
    return True


def explore(space: Space) -> bool:
    """Try every move, nearest tables first, and answer with the first line that meets the goal."""
    answer = space.answer
    if answer.stage == BEGINNING:
        # Like columns can stand in for each other, unless the goal names one of them.
        begin_at_table(space, space.request.budget, False, space.request.goal.columns != 0)
        answer.stage, space.explored = SEARCHING, ROOT
    while space.explored < space.node_count:
        if not has_room(space) or space.node_count > space.request.budget:
            return True
        if must_pause(space):
            return False
        first = space.node_count
        expand(space, space.explored, EVERY_MOVE, True)
        answer.tables, space.explored = space.node_count, space.explored + 1
        for child in range(first, space.node_count):
            if _meets_the_goal(space, child):
                add_candidate(space, child)
                return True
    answer.complete = True
    return True


def _meets_the_goal(space: Space, child: int) -> bool:
    """The child's parent must be the opened node."""
    goal, node = space.request.goal, node_at(space, child)
    before, after = node_at(space, ROOT).counters, node.counters
    taken = pile_at(space, space.opened.columns.piles[node.source])
    onto = pile_at(space, space.opened.columns.piles[node.target])
    flipped = (
        flips_in(pile_at(space, node.rest).counters) << node.source
        | flips_in(pile_at(space, node.landed).counters) << node.target
    )
    return (
        0 < goal.flips <= flips_gained(before, after)
        or 0 < goal.runs <= runs_gained(before, after)
        or 0 < goal.gaps <= gaps_gained(before, after)
        or (0 < goal.rank == onto.low - 1 and goal.suit == onto.suit == taken.suit)
        or goal.columns & flipped != 0
    )

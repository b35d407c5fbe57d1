"""What the coach asks about a table: the best that it offers, and whether a goal can be met."""

from spider.kernel.best_first import begin_search, search_on
from spider.kernel.candidates import add_candidate
from spider.kernel.counters import flips_in
from spider.kernel.judge import PROGRESS_OR_ROOT, judge, judge_best
from spider.kernel.moves import EVERY_MOVE, WHOLE_RUNS, expand
from spider.kernel.network import Network
from spider.kernel.nodes import begin_at_table, gains_at
from spider.kernel.space import ROOT, Space, has_room, must_pause, node_at, pile_at

BEGINNING, SEARCHING = range(2)


def judge_table(space: Space, network: Network) -> None:
    begin_at_table(space, 0, space.request.dealing, False)
    judge(space, network, ROOT, space.request.dealing)
    add_candidate(space, ROOT)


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
    add_candidate(space, judge_best(space, network, ROOT, PROGRESS_OR_ROOT, request.shortlist))
    return True


def explore(space: Space) -> bool:
    """Try every move, nearest tables first, and answer with the first line that meets the goal."""
    answer, walk = space.answer, space.walk
    if answer.stage == BEGINNING:
        begin_at_table(space, space.request.budget, False, False)
        answer.stage, walk.next = SEARCHING, ROOT
    while walk.next < space.node_count:
        if not has_room(space) or space.node_count > space.request.budget:
            return True
        if must_pause(space):
            return False
        first = space.node_count
        expand(space, walk.next, EVERY_MOVE, True)
        answer.tables, walk.next = space.node_count, walk.next + 1
        for child in range(first, space.node_count):
            if _meets_the_goal(space, child):
                add_candidate(space, child)
                return True
    answer.complete = True
    return True


def _meets_the_goal(space: Space, child: int) -> bool:
    """The child's parent must be the opened node."""
    goal, node, gains = space.request.goal, node_at(space, child), gains_at(space, child)
    taken = pile_at(space, space.opened.columns.piles[node.source])
    onto = pile_at(space, space.opened.columns.piles[node.target])
    flipped = (
        flips_in(pile_at(space, node.rest).counters) << node.source
        | flips_in(pile_at(space, node.landed).counters) << node.target
    )
    return (
        0 < goal.flips <= gains.flips
        or 0 < goal.runs <= gains.runs
        or 0 < goal.gaps <= gains.gaps
        or (0 < goal.rank == onto.low - 1 and goal.suit == onto.suit == taken.suit)
        or goal.columns & flipped != 0
    )

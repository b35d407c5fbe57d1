"""What the coach asks about a table: the best that it offers, and all that it can still gain."""

from spider.kernel.best_first import begin_search, search_on
from spider.kernel.candidates import add_candidate
from spider.kernel.counters import covers
from spider.kernel.judge import PROGRESS, PROGRESS_OR_ROOT, judge, judge_best
from spider.kernel.moves import EVERY_MOVE, WHOLE_RUNS, expand
from spider.kernel.network import Network
from spider.kernel.nodes import begin_at_table, gains_at
from spider.kernel.protocol import MOST_CANDIDATES
from spider.kernel.space import NONE, ROOT, Space, has_room, must_pause

BEGINNING, SEARCHING = range(2)


def judge_table(space: Space, network: Network) -> None:
    begin_at_table(space, 0, space.request.dealing, False)
    judge(space, network, ROOT, space.request.dealing)
    add_candidate(space, ROOT)


def look_ahead(space: Space, network: Network) -> bool:
    """Answer with the best line that is progress or, if there is none, with the table itself."""
    request = space.request
    if space.answer.stage == BEGINNING:
        begin_at_table(space, request.budget, False, False)
        expand(space, ROOT, WHOLE_RUNS, True)
        begin_search(space, ROOT + 1, request.budget, WHOLE_RUNS)
        space.answer.stage = SEARCHING
    if not search_on(space):
        return False
    options = PROGRESS_OR_ROOT if request.may_stay else PROGRESS
    best = judge_best(space, network, ROOT, options, request.shortlist)
    if best == NONE:
        best = ROOT
        judge(space, network, ROOT, False)
    add_candidate(space, best)
    return True


def explore(space: Space) -> bool:
    """Try every move, nearest tables first. A table that gains more of something than any before
    it becomes a candidate, so each goal that can be met has its shortest line among them."""
    answer, walk = space.answer, space.walk
    if answer.stage == BEGINNING:
        begin_at_table(space, space.request.budget, False, False)
        answer.stage, walk.next = SEARCHING, ROOT
    while walk.next < space.node_count:
        is_full = answer.count == MOST_CANDIDATES or not has_room(space)
        if is_full or space.node_count > space.request.budget:
            return True
        if must_pause(space):
            return False
        if not _is_outdone(space, walk.next):
            add_candidate(space, walk.next)
        expand(space, walk.next, EVERY_MOVE, True)
        answer.tables, walk.next = space.node_count, walk.next + 1
    answer.complete = True
    return True


def _is_outdone(space: Space, index: int) -> bool:
    gains, outdone = gains_at(space, index), False
    for at in range(space.answer.count):
        outdone |= covers(space.candidates[at].gains, gains)
    return outdone

"""The two functions that the compiled kernel exports.

The caller writes a request and an answer of zeros, and calls one of them until it says that the
task has ended. Each call looks at tables until the answer's count reaches `pause_at`. Where a task
is paused has no bearing on its answer.
"""

from spider.kernel.beam import beam
from spider.kernel.hint import choose
from spider.kernel.network import Network
from spider.kernel.order import list_direct_moves
from spider.kernel.proof import prove
from spider.kernel.prospects import explore, judge_table, look_ahead, try_cards
from spider.kernel.protocol import BEAM, EXPLORE, JUDGE, LIST_DIRECT, LOOK_AHEAD, TRY_CARDS, Solver
from spider.kernel.space import NONE, Space


def search(space: Space, network: Network, pause_at: int) -> bool:
    """Work on a task that uses only what a player can see."""
    _resume(space, pause_at)
    task = space.request.task
    if task == LOOK_AHEAD:
        return look_ahead(space, network)
    if task == TRY_CARDS:
        return try_cards(space, network)
    if task == EXPLORE:
        return explore(space)
    if task == LIST_DIRECT:
        list_direct_moves(space)
    elif task == JUDGE:
        judge_table(space, network)
    else:
        return choose(space, network)
    return True


def solve(space: Space, solver: Solver, pause_at: int) -> bool:
    """Work on a task that is given the hidden cards."""
    _resume(space, pause_at)
    return beam(space, solver) if space.request.task == BEAM else prove(space, solver)


def _resume(space: Space, pause_at: int) -> None:
    space.pause_at = pause_at
    if space.answer.stage == 0:
        space.answer.swept = NONE

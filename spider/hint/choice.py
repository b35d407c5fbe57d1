"""Choosing a line. `training/fast` copies this, and must make the same choices."""

from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from spider.chance.calibration import calibrated
from spider.chance.judge import Judge, Judged
from spider.engine.moves import DEAL, Line
from spider.engine.table import Table
from spider.hint.order import direct_moves
from spider.hint.styles import FILLING_SHARE, Style
from spider.hint.sweep import Sweep, sweep
from spider.search import piles
from spider.search.best_first import best_first
from spider.search.gains import Gains
from spider.search.nodes import KEY, Node, by_cost, line_of, move_of, path_to
from spider.search.slices import Search
from spider.search.space import Forgetful, Reach, Space

Evaluation = Callable[..., Judge]
"""Makes the judge for a table, as `Judge` itself does."""


class Choice(NamedTuple):
    line: Line
    """Empty when nothing helps."""
    chance: float
    best: Judged | None
    """The table that the line is heading for, which may lie beyond a flip."""
    judge: Judge
    space: Space
    found: Sequence[Node] = ()
    """The tables that it was chosen from, if they came from several first moves."""
    sweep: Sweep | None = None
    """What was ruled out before the stock was proposed, or the hint gave up."""


def choose(
    table: Table, earlier: Collection[Table], style: Style, evaluation: Evaluation = Judge
) -> Search[Choice]:
    judge = evaluation(table)
    space = Space(table, judge.weights)
    seen = space.keys_of(earlier)
    direct = set() if style.expert else {each.move for each in direct_moves(table, earlier)}
    if direct:
        start = [
            node for node in space.children(space.root, Forgetful()) if move_of(node) in direct
        ]
        seen.update(node[KEY] for node in start)
    else:
        start = space.children(space.root, seen)
    found = yield from best_first(space, start, seen, style.budget, extra=style.extra)

    # Any progress beats a row: the evaluation prizes gaps that the row is about to fill.
    if options := found if direct else space.progress_among(found):
        best = yield from judge.best_of(options, style.shortlist)
    else:
        space = Space(table, judge.weights, exact=True)
        swept = yield from sweep(space, earlier)
        if not swept.found:
            choice = yield from _deal(evaluation(table, dealing=True), earlier, style)
            return choice._replace(sweep=swept)
        best = judge.judge(swept.found)
    return Choice(
        announced(space, best.node), _chance(best, table, style), best, judge, space, options
    )


def announced(space: Space, node: Node) -> Line:
    """The way to a table, up to its first flip; without one, up to its last gain."""
    path, end, reached = path_to(node), 1, Gains()
    for length, step in enumerate(path, 1):
        gains = space.gains(step[KEY])
        more = gains.beyond(reached)
        if more.is_progress(space.table.rows) or more.links > 0:
            end, reached = length, gains
        if gains.flips:
            break
    return line_of(path[:end])


def still_reachable(table: Table, earlier: Sequence[Table]) -> frozenset[Table]:
    """A flip, a row or a finished run is for good, so only the tables since then can come back."""
    stage = _stage(table)
    return frozenset(takewhile(lambda each: _stage(each) == stage, reversed(earlier)))


def _stage(table: Table) -> tuple[int, int, str]:
    return table.rows, table.hidden, table.cleared


def _chance(best: Judged, table: Table, style: Style) -> float:
    wins = not (table.rows or piles.cards(best.node[KEY]))
    return 1.0 if wins else calibrated(best.logit, table.suits, table.rows, style.look)


def _deal(judge: Judge, earlier: Collection[Table], style: Style) -> Search[Choice]:
    """Fill the gaps so that the next row does least harm, then deal."""
    table = judge.table
    space = Space(table, judge.weights)
    best = judge.judge(space.root) if table.rows else None
    if table.blocking_gaps:
        seen = space.keys_of(earlier)
        start = space.children(space.root, seen, Reach.TAILS)
        found = yield from best_first(
            space, start, seen, style.budget // FILLING_SHARE, Reach.TAILS
        )
        if ready := [n for n in found if not (piles.gaps(n[KEY]) or piles.flips(n[KEY]))]:
            best = yield from judge.best_of(ready, style.shortlist)
        else:
            # The search likes gaps, and among many it may never get round to filling them all.
            space = Space(table, judge.weights, exact=True)
            best = judge.judge(filled) if (filled := _fill_plainly(space, earlier)) else None
    if not best:
        return Choice((), 0.0, None, judge, space)
    line = (*line_of(path_to(best.node)), DEAL)
    return Choice(line, _chance(best, table, style), best, judge, space)


def _fill_plainly(space: Space, earlier: Collection[Table]) -> Node | None:
    """The table after one move into each gap, if that can be done."""
    node, seen = space.root, space.keys_of(earlier)
    while gaps := piles.gaps(node[KEY]):
        children = space.children(node, seen, Reach.EVERY_MOVE)
        fills = [c for c in children if piles.gaps(c[KEY]) < gaps and not piles.flips(c[KEY])]
        if not fills:
            return None
        node = min(fills, key=by_cost)
    return node

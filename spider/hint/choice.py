"""Asking the kernel for the hint's line. `spider/kernel/hint.py` says how it is chosen."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from spider.chance.calibration import Calibration, calibrated
from spider.engine.moves import DEAL, Line
from spider.engine.table import Table
from spider.hint.explain.payoffs import gains_of
from spider.hint.flips import by_their_flips
from spider.hint.styles import QUICK, SHORT_PLAN, Style, task_in_style
from spider.hint.trace import Trace
from spider.kernel import protocol
from spider.search.gains import Gains
from spider.search.slices import Search
from spider.search.tasks import Found

_LEAST_SHARE = 1 / 16
"""A thrifty search uses at least this share of its budget."""
_EXPERTS_LEAST_SHARE = {1: 1, 2: 1 / 4, 4: _LEAST_SHARE}
"""With fewer suits the expert has time to spare, and loses most of its games from tables that
looked won. The standard hint gains nothing from such a longer search."""


class Sweep(NamedTuple):
    """What was ruled out before the stock was proposed, or the hint gave up."""

    depth: int
    """Every line up to this long was tried."""
    link_for_a_gap: bool
    """A link could be had, but only by emptying a column that the next row needs filled."""


class Choice(NamedTuple):
    table: Table
    calibration: Calibration
    line: Line
    """The line is empty when nothing helps."""
    found: Sequence[Found]
    """The chosen variation comes first, and then any others that were weighed."""
    sweep: Sweep | None

    @property
    def chance(self) -> float:
        if not self.found or self.table.lacks_cards:
            return 0.0
        if self.found[0].clears:
            return 1.0
        return calibrated(self.found[0].logit, self.table.suits, self.table.rows, self.calibration)


def choose(table: Table, earlier: Sequence[Table], style: Style) -> Search[Choice]:
    """Choose the hint's line, which may not return to any of the `earlier` tables.
    `still_reachable` lists those."""
    if style.thrifty:
        style = as_needed(style, table.suits, (yield from choose(table, (), QUICK)).chance)
    choice = yield from _short_if_as_good(table, earlier, style)
    return (yield from with_cards_tried(choice, style)) if style.tries_cards else choice


def with_cards_tried(choice: Choice, style: Style) -> Search[Choice]:
    """Let a close rival take over, if it suits the card that may turn over better. The win chance
    stays as it is."""
    if not 0 < choice.chance < 1 or DEAL in choice.line:
        return choice
    # Even the least of these searches has to see a few moves ahead.
    size = 1 + 3 * _doubt(choice.chance)
    short = style._replace(budget=int(400 * size), shortlist=int(4 * size))
    found = yield from by_their_flips(choice.table, choice.found, short)
    return choice._replace(line=found[0].line, found=found)


def _short_if_as_good(table: Table, earlier: Sequence[Table], style: Style) -> Search[Choice]:
    choice = yield from _chosen(table, earlier, style)
    if len(choice.line) > SHORT_PLAN and style.longer_by:
        short = yield from _chosen(table, earlier, _short_of(style))
        # Any progress beats a row, and a sure win beats any estimate.
        gives_up = DEAL in short.line and DEAL not in choice.line
        is_an_option = short.line and not gives_up and choice.chance < 1
        if is_an_option and choice.chance - short.chance < style.longer_by:
            return short
    return choice


def _short_of(style: Style) -> Style:
    """So few tables lie within a short plan that a small search finds the best of them."""
    budget, shortlist = min(style.budget, 6000), min(style.shortlist, 150)
    return style._replace(depth=SHORT_PLAN, budget=budget, shortlist=shortlist)


def _chosen(table: Table, earlier: Sequence[Table], style: Style) -> Search[Choice]:
    task = protocol.WEIGH if style.weighs else protocol.CHOOSE
    answer = yield from task_in_style(task, table, style, earlier).running()
    sweep = Sweep(answer.swept, answer.link_for_a_gap) if answer.swept >= 0 else None
    found = _best_first(answer.found)
    if answer.deals and _only_shuffles(table, found[0].line):
        found = [found[0]._replace(variation=(), announced=0, gains=Gains())]
    row = (DEAL,) if answer.deals else ()
    line = found[0].line + row if found else ()
    return Choice(table, style.calibration, line, found, sweep)


def _only_shuffles(table: Table, line: Line) -> bool:
    """Whether each move takes cards from one twin to the other, and no run ends up longer. Such
    tidying gains next to nothing, and no player could tell why."""
    trace = Trace(table, line)
    ends = ((hop.uncovers, hop.home) for hop in trace.hops)
    are_twins = all(old and new and old.card == new.card for old, new in ends)
    return are_twins and not any(gains_of(trace))


def _best_first(found: list[Found]) -> list[Found]:
    """Now and then a rival's short search beats the long one. The two then change places."""
    best = max((each for each in found if each.is_rival), key=lambda each: each.score, default=None)
    if not best or best.score < found[0].score + protocol.TOO_CLOSE:
        return found
    others = (each for each in found[1:] if each is not best)
    return [best, found[0]._replace(is_rival=True), *others]


def as_needed(style: Style, suits: int, chance: float) -> Style:
    """Scale a search by how much is in doubt. A better line gains win chance in proportion to
    that."""
    share = max(_EXPERTS_LEAST_SHARE[suits] if style.expert else _LEAST_SHARE, _doubt(chance))
    return style._replace(budget=int(share * style.budget), shortlist=int(share * style.shortlist))


def _doubt(chance: float) -> float:
    return 4 * chance * (1 - chance)


def still_reachable(table: Table, earlier: Sequence[Table]) -> tuple[Table, ...]:
    """List the earlier tables that could come back, the latest first. A flip, a row or a finished
    run is for good, so they are only the tables since the last of those."""
    stage = _stage(table)
    return tuple(dict.fromkeys(takewhile(lambda each: _stage(each) == stage, reversed(earlier))))


def _stage(table: Table) -> tuple[int, int, str]:
    return table.rows, table.hidden, table.cleared

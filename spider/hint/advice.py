"""The hint, put together."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.hint import prices, reasons, rivals, stock
from spider.hint.effects import effects
from spider.hint.planner import Plan, Planner, still_reachable
from spider.hint.steps import step_of
from spider.search.slices import Search, finish


@dataclass(frozen=True)
class Hint:
    line: tuple[Move, ...]
    """The moves still to play. Empty when nothing helps."""
    tag: str
    reason: str
    risk: str
    plan: Plan = field(repr=False)


def advise(table: Table, earlier: Sequence[Table] = (), previous: Hint | None = None) -> Hint:
    """The hint for a table.

    `earlier` is the line of play that led here, oldest first. While the player follows the line
    of the `previous` hint, the hint keeps to it and searches nothing.
    """
    return finish(advising(table, earlier, previous))


def advising(table: Table, earlier: Sequence[Table], previous: Hint | None) -> Search[Hint]:
    if previous and table in previous.plan.tables:
        plan, at = previous.plan, previous.plan.tables.index(table)
        if plan.moves and _leads_on(plan, at, earlier):
            return _explain(plan, at)
    return _explain((yield from Planner(table, earlier).plan()), 0)


def _leads_on(plan: Plan, at: int, earlier: Sequence[Table]) -> bool:
    """Whether the rest of the line still holds."""
    # A run that was split to fill a gap may have made room for a flip, and that comes first.
    if plan.moves[at] == DEAL and any(
        each.flips or each.completes for each in effects(plan.tables[at])
    ):
        return False
    # A player who left the line and came back to it may have been where it goes next.
    ahead = plan.tables[at + 1 :]
    if plan.moves[-1] != DEAL:
        ahead += (plan.tables[-1].shift(plan.moves[-1]),)
    return still_reachable(plan.tables[at], earlier).isdisjoint(ahead)


def _explain(plan: Plan, at: int) -> Hint:
    table, line = plan.tables[at], plan.moves[at:]
    if table.won:
        return Hint((), "Won", "All eight runs are complete.", "Nothing is left to move.", plan)
    if not line:
        stuck = (
            "Every way to fill the gaps repeats a table" if table.rows else "The stock is used up"
        )
        reason = f"{stock.searched(plan)} {stuck}, so undo, restart or try a new deal."
        risk = _paragraph(*rivals.passed_over(table, plan.earlier))
        return Hint((), "Nothing helps", reason, risk, plan)
    step = step_of(plan, at)
    if line[0] == DEAL:
        tag = "Deal the last row" if table.rows == 1 else "Deal a row"
        reason = _paragraph(stock.searched(plan), "Deal from the stock.", stock.buries(table))
        risk = _paragraph(stock.row_price(table), *rivals.passed_over(table, step.earlier))
        return Hint(line, tag, reason, risk, plan)
    # Two sentences after the price are as much as a phone shows at a glance.
    weighed = [*rivals.rivals(step), prices.odds(step.effect)][:2]
    risk = _paragraph(prices.price(step), *weighed)
    return Hint(line, reasons.tag(step), reasons.reason(step), risk, plan)


def _paragraph(*sentences: str) -> str:
    return " ".join(filter(None, sentences))

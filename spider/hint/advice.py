"""The hint, put together: search, then candidates, then facts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spider.engine.moves import DEAL, Line
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.candidates import Candidate, weighed
from spider.hint.choice import choose, still_reachable
from spider.hint.estimate import estimating
from spider.hint.explain import price, purpose, stock
from spider.hint.explain.difference import difference
from spider.hint.explain.principle import principle
from spider.hint.facts import Fact, Reason
from spider.hint.plan import Plan, Step
from spider.hint.styles import EXPERT, QUICK, STANDARD
from spider.search.gains import Gains
from spider.search.slices import Search


class Rival(NamedTuple):
    candidate: Candidate
    difference: tuple[Fact, ...]

    @property
    def equal(self) -> bool:
        return isinstance(self.difference[0], facts.SameTable | facts.TooClose)


class Advice(NamedTuple):
    step: Step
    reason: tuple[Fact, ...]
    """The reason is shown at the first press, and the fields after it at the second."""
    principle: Reason | None = None
    risk: tuple[Fact, ...] = ()
    rivals: tuple[Rival, ...] = ()
    """Rivals are weighed where a line starts, and not again along it."""

    @property
    def line(self) -> Line:
        return self.step.line

    @property
    def telling_rival(self) -> int:
        """The place of the rival that has most to teach, which is the best that really differs."""
        return next((at for at, rival in enumerate(self.rivals) if not rival.equal), 0)


def advising(
    table: Table, earlier: Sequence[Table], previous: Plan | None = None, *, expert: bool = False
) -> Search[Advice]:
    if table.won:
        return Advice(Step(Plan(table, (), 1.0), 0), (facts.Won(),), risk=(facts.WinChance(1.0),))
    reachable = still_reachable(table, earlier)
    step = previous and previous.step_at(table, earlier)
    if not step or not (step.at or (step.plan.candidates and step.plan.expert == expert)):
        choice = yield from choose(table, reachable, EXPERT if expert else STANDARD, weighing=True)
        step = Step(
            Plan(table, choice.line, choice.chance, weighed(choice), choice.sweep, expert=expert), 0
        )

    reason = [*_reason(step), *purpose.put_off(step, reachable)]
    slipped = reachable and not step.at and not (previous and previous.end == table)
    if slipped and not (step.chosen and step.chosen.gains.flips):
        reason += yield from _undo(earlier)
    rivals = tuple(_rivals(step))
    as_good = [rival.candidate.first_move for rival in rivals if rival.equal]
    return Advice(step, tuple(reason), principle(step, as_good), tuple(_risk(step)), rivals)


def resuming(start: Table, line: Line, table: Table) -> Search[Plan]:
    """Make the plan for a line that was shown before a reload, and has been followed to this
    table."""
    return Plan(start, line, (yield from estimating(table)))


def _reason(step: Step) -> Iterator[Fact]:
    yield from stock.searched(step)
    if not step.line:
        yield facts.Blocked(step.table.rows)
    elif step.line[0] == DEAL:
        yield facts.DealNow(gaps_filled=step.at > 0)
    else:
        yield from purpose.purpose(step)


def _undo(earlier: Sequence[Table]) -> Search[list[Fact]]:
    left = earlier[-1]
    choice = yield from choose(left, still_reachable(left, earlier[:-1]), QUICK)
    flips = Gains.between(left, Plan(left, choice.line, choice.chance).end).flips
    return [facts.UndoFlips(len(choice.line))] if flips else []


def _risk(step: Step) -> Iterator[Fact]:
    if step.line[:1] == (DEAL,):
        yield from stock.buries(step.table)
    elif step.line:
        yield from price.price(step)
        yield from price.odds(step)
    yield facts.WinChance(step.plan.chance)


def _rivals(step: Step) -> Iterator[Rival]:
    if step.chosen and not step.at:
        for other in step.plan.rivals:
            yield Rival(other, tuple(difference(step.table, step.chosen, other)))

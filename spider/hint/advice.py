"""The hint, put together: search, then candidates, then facts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from spider.engine.moves import DEAL, Line
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.candidates import Candidate, dealing_at_once, weighed
from spider.hint.choice import choose, still_reachable
from spider.hint.estimate import estimating
from spider.hint.explain import notes
from spider.hint.explain.cause import Cause, cause_of
from spider.hint.explain.payoffs import is_weighty
from spider.hint.explain.price import cost, price, principle
from spider.hint.explain.purpose import told
from spider.hint.facts import Fact
from spider.hint.kinds import PRINCIPLES
from spider.hint.plan import Plan, Step
from spider.hint.principles import Principle
from spider.hint.styles import EXPERT, QUICK, STANDARD
from spider.hint.trace import Trace
from spider.kernel.protocol import RIVALS, TOO_CLOSE
from spider.search.slices import Search

CLOSE = 0.025
"""A rival that is less than this far behind in win chance is called equal to the chosen line,
unless the chosen line has a payoff that `is_weighty` accepts."""


class Idea(NamedTuple):
    """An idea is all that one second press says."""

    principle: Principle | None
    facts: tuple[Fact, ...]


class Rival(NamedTuple):
    candidate: Candidate
    cause: Cause | None
    equal: facts.Equal | None


@dataclass(frozen=True)
class Advice:
    step: Step
    reason: tuple[Fact, ...]
    """The reason is all that the first press says."""
    others: tuple[Candidate, ...] = ()
    """Other first moves are weighed where a line starts, and not again along it."""
    most_rivals: int = RIVALS

    @cached_property
    def rivals(self) -> tuple[Rival, ...]:
        """The others, from the best down. Their causes take as long to find as a small search, and
        the first press needs none."""
        rivals = (_rival(self.step.plan, each) for each in self.others)
        return tuple(sorted(rivals, key=lambda rival: -rival.candidate.chance))[: self.most_rivals]

    @property
    def line(self) -> Line:
        return self.step.line

    @property
    def telling_rival(self) -> int:
        """The place of the rival that has most to teach: the best with a cause against it."""
        merits = [(bool(rival.cause), not rival.equal) for rival in self.rivals]
        return merits.index(max(merits)) if merits else 0

    def has(self, kind: type[Fact]) -> bool:
        return any(isinstance(fact, kind) for fact in self.reason)

    def idea(self, compared: int) -> Idea:
        """Explain the move against the rival in this place, or by itself if there is none."""
        step, rival = self.step, self.rivals[compared] if self.rivals else None
        chance = facts.WinChance(step.plan.chance)
        if not step.line:
            return Idea(None, (chance,))
        line = Trace(step.table, step.line)
        if rival and (cause := rival.cause):
            return Idea(
                PRINCIPLES[cause.kind],
                cause.facts if cause.obstacle else (*cost(line), *cause.facts),
            )
        if rival and rival.candidate.first_move == DEAL:
            return Idea(principle(line), (facts.RowIsEqual(),))
        last: Fact = chance
        if rival:
            last = rival.equal or facts.Unexplained(
                step.plan.chance - rival.candidate.chance < 2 * CLOSE
            )
        return Idea(principle(line), (*price(line, Trace(step.table, step.variation)), last))


def advising(
    table: Table,
    earlier: Sequence[Table],
    previous: Plan | None = None,
    *,
    expert: bool = False,
    advised: bool = False,
) -> Search[Advice]:
    """Give the hint. `advised` says that help showed the last move, even if `previous` is lost."""
    if table.won:
        return Advice(Step(Plan(table, (), 1.0), 0), (facts.Ended(won=True),))
    reachable, style = still_reachable(table, earlier), EXPERT if expert else STANDARD
    step = previous and previous.step_at(table, earlier)
    if step and step.at:
        return Advice(step, tuple(told(step.plan.table, step.plan.line, step.at)))
    if not (step and step.plan.candidates and step.plan.expert == expert):
        choice = yield from choose(table, reachable, style)
        plan = Plan(table, choice.line, choice.chance, weighed(choice), choice.sweep, expert=expert)
        if DEAL in plan.line[1:] and not table.gaps:
            plan.rivals = ((yield from dealing_at_once(choice, style)),)
        elif expert and step and step.plan.candidates and plan.line:
            plan.rivals = _as_rivals(step.plan, plan)
        step = Step(plan, 0)

    note: Fact | None = None
    if reachable and not (advised or (previous and table in previous.reached)):
        note = yield from notes.undo(step.plan, earlier, style)
    if not note:
        note = (
            notes.put_off(step.plan, reachable)
            if expert
            else (yield from notes.stronger(step.plan, reachable))
        )
    said = told(table, step.line) if step.line else [facts.Ended(won=False)]
    if note:
        # The note takes the place of what the step makes possible, to keep the whole short.
        go = next((at for at, each in enumerate(said) if isinstance(each, facts.Go)), 0)
        said = [*said[: max(2, go + 1)], note] if step.line else [note]
    elif not any(isinstance(each, facts.Tidies | facts.Achieves) for each in said):
        # Such a line may lengthen one run at another's cost, and would seem to deny the sweep.
        said = [*(yield from _ruled_out(step.plan, reachable)), *said]
    # The standard search has too low a figure for the move that the stronger plan begins with.
    stronger = note.first_move if isinstance(note, facts.Stronger) else None
    others = (each for each in step.plan.rivals if each.first_move != stronger)
    return Advice(step, tuple(said), tuple(others))


def resuming(start: Table, line: Line, table: Table) -> Search[Plan]:
    """Make the plan for a line that was shown before a reload, and has been followed to this
    table."""
    return Plan(start, line, (yield from estimating(table)))


def _ruled_out(plan: Plan, reachable: Sequence[Table]) -> Search[list[Fact]]:
    """Say what the sweep found nothing of, unless going back to an earlier table would find it."""
    if not (sweep := plan.sweep):
        return []
    if reachable:
        sweep = (yield from choose(plan.table, (), QUICK)).sweep
    can_move = any(move != DEAL for move in plan.table.moves())
    if can_move and not plan.table.hidden:
        # There is no card left to turn over, so that is not worth saying.
        return []
    if not sweep:
        return []
    return [facts.NothingFound(sweep.depth if can_move else 0, sweep.link_for_a_gap)]


def _as_rivals(weaker: Plan, plan: Plan) -> tuple[Candidate, ...]:
    """Set the expert's plan against the standard one that the player has seen, and its rivals, so
    that each move keeps the chance that it was shown with."""
    shown = (weaker.candidates[0], *(_rival(weaker, each).candidate for each in weaker.rivals))
    others = (each for each in shown if each.variation and each.first_move != plan.line[0])
    behind = (each._replace(behind=TOO_CLOSE) for each in others if each.chance < plan.chance)
    return tuple(behind)[:RIVALS]


def _rival(plan: Plan, other: Candidate) -> Rival:
    chosen = plan.candidates[0]
    mine, theirs = (Trace(plan.table, each.variation).end for each in (chosen, other))
    as_good = other._replace(chance=chosen.chance)
    if sorted(mine.columns) == sorted(theirs.columns):
        return Rival(as_good, None, facts.Equal(same_end=True))
    if other.behind >= TOO_CLOSE:
        cause = cause_of(plan.table, chosen.variation, other.variation)
        if (cause and is_weighty(cause.payoff)) or chosen.chance - other.chance >= CLOSE:
            return Rival(other, cause, None)
    return Rival(as_good, None, facts.Equal(same_end=False))

"""What to play in place of a worse line, cut down to what a person can follow in their head."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from spider.coach.judge import NEAR, Judge, value_of
from spider.coach.puzzles import Goal, explore
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.explain.cause import Cause, cause_of
from spider.hint.explain.payoffs import gains_of, is_nearly_empty
from spider.hint.kinds import Kind
from spider.hint.styles import SHORT_PLAN
from spider.hint.trace import Hop, Trace
from spider.search.gains import Gains
from spider.search.slices import finish

_EXPLORED = 1000
_AS_GOOD = 0.015


@dataclass(frozen=True)
class Correction:
    table: Table
    variation: Line
    """The better line, as far as the search saw."""
    worse: Line
    """The move that was played, and the best that could follow it. An old drill may have none."""

    def without_detours(self) -> "Correction":
        """Begin with the shortest way to the goal, if that is as good. A search sees no difference
        between tidying first and tidying afterwards, but a player does."""
        table, goal = self.table, None if self.deep else self.goal
        way = (explore(goal, table, table, _EXPLORED).line if goal else None) or self.plan
        if len(way) >= len(self.plan) or way[:1] == self.worse[:1]:
            return self
        judge = Judge(NEAR._replace(depth=SHORT_PLAN - len(way)))
        then = finish(judge.best(Trace(table, way).end))
        shorter = Correction(table, way + then.variation, self.worse)
        is_as_good = then.chance >= value_of(table, self.variation) - _AS_GOOD
        return (
            shorter
            if is_as_good and not shorter.deep and len(shorter.plan) < len(self.plan)
            else self
        )

    @property
    def deep(self) -> bool:
        return len(self.variation) > SHORT_PLAN

    @cached_property
    def cause(self) -> Cause | None:
        return cause_of(self.table, self.variation, self.worse) if self.worse else None

    @property
    def kind(self) -> Kind:
        return self.cause.kind if self.cause else Kind.WEAKER_PLAN

    @cached_property
    def plan(self) -> Line:
        """The moves of the variation that make its point. The others could be played afterwards.

        Say that a variation puts the 8 of spades on the 9, and then turns over two cards that any
        line would. The plan is only the first of those moves.
        """
        whole = self._whole
        if self.deep or whole.deals:
            return self.variation
        needed = whole.hops
        for hop in reversed(whole.hops):
            fewer = [each for each in needed if each is not hop]
            if self._in_order(fewer):
                needed = fewer
        key_first = sorted(needed, key=lambda hop: hop is not self._key)
        return self._in_order(key_first) or self._in_order(needed) or self.variation

    @property
    def up_to_a_flip(self) -> Line:
        """The plan as far as it can be played for real: a new card may change the rest."""
        hops = Trace(self.table, self.plan).hops
        return self.plan[: next((n for n, hop in enumerate(hops, 1) if hop.effect.flips), None)]

    @cached_property
    def goal(self) -> Goal | None:
        """What the plan achieves. One that only gets ready for a row has no goal."""
        trace, payoff = Trace(self.table, self.plan), self.cause and self.cause.payoff
        gains = Gains.between(self.table, trace.end)
        links = [hop.head for hop in trace.hops if hop.effect.links_up and not hop.effect.splits]
        if trace.deals:
            return None
        if isinstance(payoff, facts.Builds):
            run = trace.pile_from(payoff.head)[: payoff.length]
            if joined := [head for head in links if head in run]:
                return Goal(card=joined[-1].card)
        is_for_a_gap = gains.gaps > 0 and isinstance(payoff, facts.Empties)
        if gains.runs and not is_for_a_gap:
            return Goal(runs=1)
        if is_for_a_gap or (gains.gaps > 0 and not gains.flips):
            return Goal(gaps=gains.gaps)
        if gains.flips:
            return Goal(flips=gains.flips)
        links = [hop.head for hop in trace.hops if hop.effect.links_up]
        return Goal(card=links[-1].card) if links else None

    def is_met_by(self, line: Sequence[Move]) -> bool:
        goal, steps = self.goal, (hop.effect for hop in Trace(self.table, line).hops)
        return goal is not None and any(
            goal.is_met(self.table, s.before, s.move, s.after) for s in steps
        )

    @cached_property
    def _whole(self) -> Trace:
        return Trace(self.table, self.variation)

    @cached_property
    def _key(self) -> Hop | None:
        """The hop of the variation that the worse move spoils, if it spoils just one."""
        hops = self._whole.hops
        match self.cause and self.cause.obstacle:
            case facts.TakesHome(home, card) | facts.LeavesSuit(card, home):
                return next(hop for hop in hops if (hop.head, hop.home) == (card, home))
            case facts.Blocks(card, _, True) | facts.DealsTooSoon(card):
                return next(hop for hop in hops if hop.head == card)
            case facts.FillsGap(_, needed_by) if needed_by:
                return next(hop for hop in hops if (hop.head, hop.home) == (needed_by, None))
        return None

    def _in_order(self, hops: Sequence[Hop]) -> Line | None:
        """Give the line of these hops, if they make the point and spoil none of the rest."""
        trace = Trace(self.table)
        if not (hops and trace.make(hops) and self._makes_the_point(trace, hops)):
            return None
        line = trace.line
        rest = [hop for hop in self._whole.hops if not any(hop is each for each in hops)]
        is_whole = trace.make(rest) and trace.end == self._whole.end
        return line if is_whole and line[0] not in (*self.worse[:1], DEAL) else None

    def _makes_the_point(self, trace: Trace, hops: Sequence[Hop]) -> bool:
        end, whole = trace.end, self._whole.end
        if not next(gains_of(trace), None) or (self._key and self._key not in hops):
            return False
        match self.cause and self.cause.payoff:
            case facts.Finishes():
                return end.cleared == whole.cleared
            case _ if len(end.gaps) < min(len(self.table.gaps), len(whole.gaps)):
                # A card that is parked in a gap must not be left there.
                return False
            case facts.TurnsOver():
                return not Gains.between(end, whole).flips
            case facts.Digs(column):
                return end.columns[column].uncovered
            case facts.Empties(column):
                return column in end.gaps and len(end.gaps) > len(self.table.gaps)
            case facts.NearlyEmpties(column):
                return is_nearly_empty(end.columns[column])
            case facts.Builds(head, length):
                return any(run[0] == head and len(run) >= length for run in trace.runs())
            case facts.Unblocks(card, by):
                return (card, by) not in trace.pairs()
            case facts.OpensHome(card):
                return trace.pile_from(card) == (card,)
        return True

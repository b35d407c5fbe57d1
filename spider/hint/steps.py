"""A line is told in parts that each end in a gain, so that no set-up is longer than it must be."""

from typing import NamedTuple

from spider.engine.moves import DEAL
from spider.engine.table import Table
from spider.hint.effects import Effect
from spider.hint.planner import Plan


class Step(NamedTuple):
    plan: Plan
    at: int
    """Which of the plan's moves this is."""
    part: range

    @property
    def effect(self) -> Effect:
        return Effect.of(self.plan.tables[self.at], self.plan.moves[self.at])

    @property
    def effects(self) -> list[Effect]:
        """Of all the moves of cards in this part."""
        moves, tables = self.plan.moves, self.plan.tables
        return [Effect.of(tables[at], moves[at]) for at in self.part if moves[at] != DEAL]

    @property
    def following(self) -> list[Effect]:
        return self.effects[self.at - self.part.start + 1 :]

    @property
    def ends_in_deal(self) -> bool:
        return self.plan.moves[self.part[-1]] == DEAL

    @property
    def earlier(self) -> frozenset[Table]:
        return self.plan.earlier.union(self.plan.tables[: self.at])


def step_of(plan: Plan, at: int) -> Step:
    return Step(plan, at, next(part for part in _parts(plan) if at in part))


def _parts(plan: Plan) -> list[range]:
    length = len(plan.moves)
    if plan.moves[-1] == DEAL:
        return [range(length)]
    starts = [0]
    for at in range(length - 1):
        if _gains(plan, starts[-1], at):
            starts.append(at + 1)
    # The last moves may only win back what an earlier part spent.
    while len(starts) > 1 and not _gains(plan, starts[-1], length - 1):
        starts.pop()
    return list(map(range, starts, [*starts[1:], length]))


def _gains(plan: Plan, first: int, last: int) -> bool:
    start, effect = plan.tables[first], Effect.of(plan.tables[last], plan.moves[last])
    return bool(
        effect.flips
        or effect.completes
        or effect.after.links > start.links
        or (first == last and effect.lengthens)
        or (not start.rows and len(effect.after.gaps) > len(start.gaps))
    )

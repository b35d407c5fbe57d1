"""A line that the hint keeps to, and one step of it."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.candidates import Candidate, Weighed
from spider.hint.choice import Sweep, still_reachable
from spider.hint.effects import Effect, effects, effects_along
from spider.search.gains import Gains


class Plan:
    def __init__(
        self,
        table: Table,
        line: Line,
        chance: float,
        weighed: Weighed = Weighed((), ()),  # noqa: B008
        sweep: Sweep | None = None,
        *,
        expert: bool = False,
    ) -> None:
        self.table, self.line, self.chance, self.expert = table, line, chance, expert
        self.candidates, self.rivals = weighed
        self.sweep = sweep
        self.effects = effects_along(table, line)

    @cached_property
    def tables(self) -> list[Table]:
        """The table before each move."""
        return [self.table, *(effect.after for effect in self.effects)][: len(self.line)]

    @property
    def end(self) -> Table:
        return self.effects[-1].after if self.effects else self.table

    @property
    def ends_in_deal(self) -> bool:
        return self.line[-1:] == (DEAL,)

    def step_at(self, table: Table, earlier: Sequence[Table]) -> "Step | None":
        """Give the step for a player who is following the line, if the rest of the line still
        holds."""
        if table not in self.tables:
            return None
        at = self.tables.index(table)
        if puts_off_a_row(table, self.line[at]):
            return None
        # A player who left the line and came back to it may have been where it goes next.
        ahead = (effect.after for effect in self.effects[at:])
        return Step(self, at) if set(ahead).isdisjoint(still_reachable(table, earlier)) else None


def puts_off_a_row(table: Table, move: Move) -> bool:
    """Whether a row should wait. A run that was split to fill a gap may have made room for a
    flip."""
    return move == DEAL and any(each.gains.flips or each.gains.runs for each in effects(table))


class Step(NamedTuple):
    plan: Plan
    at: int

    @property
    def table(self) -> Table:
        return self.plan.tables[self.at] if self.at else self.plan.table

    @property
    def line(self) -> Line:
        return self.plan.line[self.at :]

    @property
    def card_moves(self) -> Line:
        """The rest of the line short of a row, which is all that can be shown beforehand."""
        return tuple(effect.move for effect in self.plan.effects[self.at :])

    @property
    def effect(self) -> Effect:
        return self.plan.effects[self.at]

    @property
    def following(self) -> list[Effect]:
        return self.plan.effects[self.at + 1 :]

    @property
    def gains(self) -> Gains:
        """The gains of the rest of the line."""
        return Gains.between(self.table, self.plan.end)

    @property
    def chosen(self) -> Candidate | None:
        """What the search saw, if the line was made just now and not restored from a save."""
        return next(iter(self.plan.candidates), None)

    def next_to_touch(self, column: int) -> Effect | None:
        return next((each for each in self.following if column in each.move[:2]), None)

    @property
    def borrows_gap(self) -> bool:
        """Whether the move fills a gap that the line empties again."""
        target = self.effect.move.target
        emptied = any(each.after.columns[target].empty for each in self.following)
        return emptied and not self.effect.onto

    @property
    def moves_on(self) -> bool:
        """Whether the cards that the move carries are moved again later in the line."""
        target, base = self.effect.move.target, self.effect.before.columns[self.effect.move.target]
        return any(
            each.move.source == target and each.after.columns[target] == base
            for each in self.following
        )

"""A line that the hint keeps to, and one step of it."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.candidates import Weighed
from spider.hint.choice import Sweep, still_reachable
from spider.hint.effects import effects, effects_along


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
        return [self.table, *self.reached][: len(self.line)]

    @property
    def reached(self) -> list[Table]:
        """The table after each move of cards."""
        return [effect.after for effect in self.effects]

    def step_at(self, table: Table, earlier: Sequence[Table]) -> "Step | None":
        """Give the step for a player who is following the line, if the rest of the line still
        holds."""
        if table not in self.tables:
            return None
        at = self.tables.index(table)
        if puts_off_a_row(table, self.line[at]):
            return None
        # A player who left the line and came back to it may have been where it goes next.
        ahead = set(self.reached[at:])
        return Step(self, at) if ahead.isdisjoint(still_reachable(table, earlier)) else None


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
    def variation(self) -> Line:
        """The rest of what the search saw. A plan from a save has only its line."""
        seen = self.plan.candidates[0].variation if self.plan.candidates else self.plan.line
        return seen[self.at :]

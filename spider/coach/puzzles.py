"""A puzzle: a table, and a goal that the rules can check.

It is played with the cards in sight. One that is uncovered stays face down, and counts as a flip.
"""

from typing import NamedTuple

from spider.engine.moves import Line, Move
from spider.engine.table import Table
from spider.hint.effects import effects, effects_along
from spider.kernel.protocol import EXPLORE
from spider.search.gains import Gains
from spider.search.slices import finish
from spider.search.tasks import Task
from spider.search.weights import hint_weights


class Goal(NamedTuple):
    """A goal says the least of each kind of gain that solves a puzzle."""

    flips: int = 0
    links: int = 0
    runs: int = 0
    gaps: int = 0
    """This counts the gaps at the end, whether or not they were gaps at the start."""

    @classmethod
    def reached(cls, start: Table, gains: Gains) -> "Goal":
        return cls(gains.flips, max(0, gains.links), gains.runs, len(start.gaps) + gains.gaps)

    def is_met_by(self, other: "Goal") -> bool:
        return all(got >= wanted for got, wanted in zip(other, self, strict=True))


class Puzzle(NamedTuple):
    table: Table
    goal: Goal
    solution: Line

    @classmethod
    def to_match(cls, table: Table, variation: Line) -> "Puzzle":
        """Make a puzzle whose goal is all that this variation gains."""
        return cls(table, reached(table, effects_along(table, variation)[-1].after), variation)

    def is_solved_at(self, table: Table) -> bool:
        return self.goal.is_met_by(reached(self.table, table))


def reached(start: Table, table: Table) -> Goal:
    return Goal.reached(start, Gains.between(start, table))


class Exploration(NamedTuple):
    """What the cards in sight can still achieve."""

    lines: dict[Goal, Line]
    """The shortest line comes first. Any goal that was found to be in reach is met by one of
    them."""
    complete: bool
    """Every table that can be reached was tried."""

    def line_for(self, goal: Goal) -> Line | None:
        return next((line for got, line in self.lines.items() if goal.is_met_by(got)), None)


def explore(start: Table, table: Table, limit: int) -> Exploration:
    """Try every move from a table that came from `start`, up to this many tables."""
    weights = hint_weights(table.suits)
    answer = finish(Task(EXPLORE, table, weights, nodes=2 * limit, budget=limit).running())
    so_far, lines = Gains.between(start, table), dict[Goal, Line]()
    for each in answer.found:
        lines.setdefault(Goal.reached(start, so_far.then(each.gains)), each.variation)
    return Exploration(lines, answer.complete)


def most_tempting(table: Table) -> Move:
    """Find the move that a player who does not look ahead would play."""
    return max(
        effects(table),
        key=lambda e: (e.gains.runs, bool(e.flips), e.lengthens, e.onto is not None, e.run),
    ).move

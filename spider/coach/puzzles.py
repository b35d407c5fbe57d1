"""A puzzle: a table, and a goal that the rules can check and a player can picture.

It is played with the cards in sight. One that is uncovered stays face down, and counts as a flip.
"""

from typing import NamedTuple

from spider.engine.cards import SUITS, Card
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.explain.cause import Cause, cause_of
from spider.hint.kinds import PRINCIPLES, Kind
from spider.hint.principles import Principle
from spider.kernel.protocol import EXPLORE
from spider.search.gains import Gains
from spider.search.slices import finish
from spider.search.tasks import Task
from spider.search.weights import hint_weights


class Goal(NamedTuple):
    """A goal asks for just one of these."""

    flips: int = 0
    runs: int = 0
    gaps: int = 0
    card: Card | None = None
    """This card is to be put on the next higher one of its suit."""
    column: int | None = None
    """A card is to be turned over in this column."""

    def is_met(self, start: Table, before: Table, move: Move, after: Table) -> bool:
        """Whether a line from `start` meets the goal with this move."""
        if self.card:
            _, head, onto = before.journey(move) if move != DEAL else (move, None, None)
            if head != self.card or onto is None or not self.card.links(onto):
                return False
            # To put a card back, or to swap two like columns, changes nothing.
            return sorted(after.columns) not in (sorted(start.columns), sorted(before.columns))
        if self.column is not None:
            return after.columns[self.column].uncovered
        gains = Gains.between(start, after)
        return any(0 < wanted <= got for wanted, got in zip(self[:3], _counts(gains), strict=True))


class Puzzle(NamedTuple):
    table: Table
    goal: Goal
    solution: Line
    trap: Move
    """This move is tempting, and puts the goal out of reach. It may be a row."""

    @property
    def cause(self) -> Cause | None:
        return cause_of(self.table, self.solution, (self.trap,))

    @property
    def idea(self) -> facts.Obstacle | None:
        return cause.obstacle if (cause := self.cause) else None

    @property
    def principle(self) -> Principle:
        return PRINCIPLES[cause.kind if (cause := self.cause) else Kind.WEAKER_PLAN]


class Exploration(NamedTuple):
    line: Line | None
    """This is the shortest line that meets the goal, if one was found."""
    is_hopeless: bool
    """Every table that can be reached was tried, and none meets the goal."""


def explore(goal: Goal, start: Table, table: Table, limit: int) -> Exploration:
    """Look for the goal from a table that came from `start`, in up to this many tables."""
    so_far, card = _counts(Gains.between(start, table)), goal.card
    wanted = (
        *(count and count - got for count, got in zip(goal[:3], so_far, strict=True)),
        *((card.rank, SUITS.index(card.suit)) if card else (0, 0)),
        0 if goal.column is None else 1 << goal.column,
    )
    weights = hint_weights(table.suits)
    task = Task(EXPLORE, table, weights, nodes=2 * limit, budget=limit, goal=wanted)
    answer = finish(task.running())
    return Exploration(answer.found[0].variation if answer.found else None, answer.complete)


def _counts(gains: Gains) -> tuple[int, int, int]:
    return gains.flips, gains.runs, gains.gaps

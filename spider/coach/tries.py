"""Judging a try at a puzzle, move by move."""

from collections.abc import Sequence
from typing import NamedTuple

from spider.coach.corrections import Correction
from spider.coach.judge import NEAR, Judge, Outlook, value_of
from spider.coach.mistakes import MISTAKE
from spider.coach.puzzles import Puzzle, explore
from spider.engine.cards import Spot
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.hint.explain.cause import Cause, cause_of
from spider.hint.facts import Obstacle
from spider.hint.trace import Trace
from spider.search.gains import Gains
from spider.search.slices import Search

EXPLORED = 4000


class Solved(NamedTuple):
    avoided: Obstacle | None = None
    """The move that tempts, or that was played in the game, would have put this in the way."""
    is_another_way: bool = False


class Failed(NamedTuple):
    card: Spot | None
    """The move that failed carried this card. A row has none."""
    cause: Cause | None
    chances: tuple[float, float] | None = None
    """The win chance that was to be had, and the one that is left. With none, the move has put the
    goal out of reach."""


Outcome = Solved | Failed


def judge_puzzle(puzzle: Puzzle, moves: Sequence[Move]) -> Search[Outcome | None]:
    """Judge a try at a goal by the rules. There is no outcome while the goal may still be met."""
    start, goal = puzzle.table, puzzle.goal
    before, move = Trace(start, moves[:-1]).end, moves[-1]
    if move != DEAL:
        after = before.shift(move)
        if goal.is_met(start, before, move, after):
            return _solved(start, moves, puzzle.solution, puzzle.cause)
        if not explore(goal, start, after, EXPLORED).is_hopeless:
            return None
    yield 0
    better = explore(goal, start, before, EXPLORED).line or ()
    return Failed(_head(before, move), cause_of(before, better, (move,)))


class Retry:
    """A mistake, to be tried again. Any line that is about as good as its plan is right."""

    def __init__(self, correction: Correction, cost: float = MISTAKE) -> None:
        self.correction = correction
        self._allowance, self._judge = min(cost, MISTAKE) / 2, Judge(NEAR)

    def judging(self, moves: Sequence[Move]) -> Search[Outcome | None]:
        """There is no outcome while the moves have lost nothing, and have yet to make the point."""
        it = self.correction
        table, par = it.table, value_of(it.table, it.variation)
        best = Outlook(par, it.plan)
        for at, move in enumerate(moves):
            judged = yield from self._judge.weigh(table, move, best)
            if (move,) == it.worse[:1] and not at:
                return Failed(_head(table, move), it.cause, (par, judged.played.chance))
            if judged.played.chance < par - self._allowance:
                cause = cause_of(table, best.variation, judged.played.variation)
                return Failed(_head(table, move), cause, (par, judged.played.chance))
            best, table = judged.played.after_first(), table if move == DEAL else table.shift(move)
        if best.variation and not self._has_made_the_point(moves):
            return None
        return _solved(it.table, moves, it.plan, it.cause)

    def _has_made_the_point(self, moves: Sequence[Move]) -> bool:
        """Whether the try has met the goal, or has gained something else in as many moves."""
        it = self.correction
        gains = Gains.between(it.table, Trace(it.table, moves).end)
        return it.is_met_by(moves) or (
            len(moves) >= len(it.plan) and gains.is_progress(it.table.rows)
        )


def _solved(
    table: Table, moves: Sequence[Move], way: Sequence[Move], cause: Cause | None
) -> Solved:
    """A player is praised for the idea only if their moves are those that it is about."""
    made, meant = ({(h.head, h.home) for h in Trace(table, each).hops} for each in (moves, way))
    if not (made <= meant or meant <= made):
        return Solved(is_another_way=True)
    return Solved(cause.obstacle if cause and meant <= made else None)


def _head(table: Table, move: Move) -> Spot | None:
    return next((hop.head for hop in Trace(table, (move,)).hops), None)

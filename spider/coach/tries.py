"""Judging a try at a puzzle, move by move."""

from collections.abc import Sequence
from typing import NamedTuple

from spider.coach.judge import Judge, Outlook, is_blind, standing, value_of
from spider.coach.mistakes import MISTAKE, key_hop
from spider.coach.puzzles import Puzzle, explore
from spider.engine.cards import Spot
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.explain.cause import Cause, cause_of
from spider.hint.facts import Obstacle
from spider.hint.trace import Trace
from spider.search.gains import Gains
from spider.search.slices import Search

EXPLORED = 4000


class Solved(NamedTuple):
    idea: Cause | None
    """This is why the solution beats the move that tempts, or that was played in the game."""
    is_another_way: bool = False


class Failed(NamedTuple):
    card: Spot | None
    """The move that failed carried this card. A row has none."""
    obstacle: Obstacle | None


Outcome = Solved | Failed


def failure(table: Table, better: Line, move: Move) -> Failed:
    cause = cause_of(table, better, (move,))
    card = next((hop.head for hop in Trace(table, (move,)).hops), None)
    return Failed(card, cause.obstacle if cause else None)


def judge_puzzle(puzzle: Puzzle, moves: Sequence[Move]) -> Search[Outcome | None]:
    """Judge a try at a goal by the rules. There is no outcome while the goal may still be met."""
    start, goal = puzzle.table, puzzle.goal
    before, move = Trace(start, moves[:-1]).end, moves[-1]
    if move != DEAL:
        after = before.shift(move)
        if goal.is_met(start, before, move, after):
            return Solved(Cause(puzzle.idea, None))
        if not explore(goal, start, after, EXPLORED).is_hopeless:
            return None
    yield 0
    return failure(before, explore(goal, start, before, EXPLORED).line or (), move)


class Retry:
    """A mistake, to be tried again. Any line that is about as good as the expert's is right."""

    def __init__(
        self, table: Table, solution: Line, played: Move | None, cost: float = MISTAKE
    ) -> None:
        self.table, self.solution, self.played = table, solution, played
        self._allowance, self._judge = min(cost, MISTAKE) / 2, Judge()

    def judging(self, moves: Sequence[Move]) -> Search[Outcome | None]:
        """There is no outcome while the moves have lost nothing, and have yet to make the point."""
        table, par = self.table, value_of(self.table, self.solution)
        best = Outlook(par, self.solution, 0)
        for at, move in enumerate(moves):
            better = best.variation
            if better[:1] != (move,):
                best = yield from self._judge.after(table, move, best)
                if best.chance < par - self._allowance or (at == 0 and move == self.played):
                    return failure(table, better, move)
            best, table = best.after_first(), table if move == DEAL else table.shift(move)
        gains = Gains.between(self.table, table)
        is_enough = gains.is_progress(table.rows) and standing(table) >= par
        made_the_point = self._has_made_the_point(moves)
        if is_blind(table) or not best.variation or is_enough or made_the_point:
            idea = self.played and cause_of(self.table, self.solution, (self.played,))
            is_the_way = made_the_point or tuple(moves) == self.solution[: len(moves)]
            return Solved(idea or None, not is_the_way)
        return None

    def _has_made_the_point(self, moves: Sequence[Move]) -> bool:
        key = self.played and key_hop(self.table, self.solution, self.played)
        made = [(hop.head, hop.home) for hop in Trace(self.table, moves).hops]
        return bool(key and made[-1:] == [(key.head, key.home)])

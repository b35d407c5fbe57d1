"""Judging a try at a puzzle, move by move."""

from typing import NamedTuple

from spider.coach.critic import CLEARLY, is_concrete
from spider.coach.prospects import best_prospect, prospect_after
from spider.coach.puzzles import Goal, Puzzle, explore
from spider.engine.cards import Card
from spider.engine.table import Table
from spider.hint.effects import effects_along
from spider.search.gains import Gains
from spider.search.slices import finish

EXPLORED = 4000


class Solved(NamedTuple):
    by_the_goal: bool = True
    """The goal itself was met. Otherwise the player found a line that is about as good."""


class Taken(NamedTuple):
    """A place that the solution uses has gone to another card."""

    home: Card | None
    """The home is None if the place was a gap."""
    by: Card
    meant_for: Card


class OutOfReach(NamedTuple):
    """No line from here meets the goal."""

    best: Goal
    """This is the nearest that any line comes to the goal."""
    taken: Taken | None


class FallsShort(NamedTuple):
    """The best line found from here gains this much less than the solution."""

    missed: Gains


class DealtTooSoon(NamedTuple):
    goal: Goal


Outcome = Solved | OutOfReach | FallsShort | DealtTooSoon


def by_the_rules(puzzle: Puzzle, table: Table) -> Outcome | None:
    """Judge a try at a lesson's puzzle. There is no outcome while the goal may still be met."""
    if puzzle.is_solved_at(table):
        return Solved()
    exploration = explore(puzzle.table, table, EXPLORED)
    if not exploration.complete or exploration.line_for(puzzle.goal) is not None:
        return None
    found = (Goal(*map(min, got, puzzle.goal)) for got in exploration.lines)
    return OutOfReach(max(found, key=lambda got: (sum(got), got)), _taken(puzzle, table))


def _taken(puzzle: Puzzle, table: Table) -> Taken | None:
    for effect in effects_along(puzzle.table, puzzle.solution):
        (_, target, _), head, home = effect.before.journey(effect.move)
        base, now = effect.before.columns[target].cards, table.columns[target].cards
        was_free = puzzle.table.columns[target].cards == base
        if was_free and len(now) > len(base) and now[: len(base)] == base:
            return None if now[len(base)] == head else Taken(home, now[len(base)], head)
    return None


def by_its_worth(puzzle: Puzzle, table: Table) -> Outcome | None:
    """Judge a try at a mistake, whose solution is only the best line that the hint saw."""
    if puzzle.is_solved_at(table):
        return Solved()
    start = puzzle.table
    end = effects_along(start, puzzle.solution)[-1].after
    par, now = prospect_after(start, end), prospect_after(start, table)
    left = finish(best_prospect(start, table))
    missed = par.gains.beyond(left.gains)
    if par.score - left.score >= CLEARLY:
        return FallsShort(missed) if is_concrete(missed) or not left.variation else None
    is_done = not left.variation or par.score - now.score < CLEARLY / 2
    return Solved(by_the_goal=False) if is_done and now.gains.is_progress(start.rows) else None

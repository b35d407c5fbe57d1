"""How far a player has got with the lessons, and with their own mistakes."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from spider.coach.five import Five
from spider.coach.kinds import Kind
from spider.coach.mistakes import Mistake
from spider.coach.tries import Retry
from spider.engine.errors import RefusedError
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.hint.trace import Trace

INTERVALS = (1, 3, 7)
"""These are the days until a drill comes back. Each time that it is solved at the first try it
moves on to the next, and after the last it is learned. A wrong try sends it back to the first."""
MOST_DRILLS = 100
"""While this many are waiting, reviews add no more. None that is waiting is ever dropped."""


class Drill(NamedTuple):
    """A mistake that comes back as a puzzle."""

    tries: int
    """The tries come first, so that of two copies the one that has been tried more is the
    greater."""
    solved: int
    """This counts the times in a row that the drill was solved."""
    due: int
    """The drill comes back on the date with this ordinal."""
    kind: Kind
    way: str
    """The moves of the solution, as text. Saves hold it under this name."""
    played: str = ""
    """The move that was the mistake. Release 2.0 did not keep it."""

    @property
    def learned(self) -> bool:
        return self.solved >= len(INTERVALS)

    def puzzle(self, table: str) -> Retry | None:
        """Make the drill's puzzle. There is none if the rules cannot play it, as after a backup is
        edited."""
        with suppress(RefusedError):
            start, solution = Table.parse(table), tuple(map(Move.parse, self.way.split()))
            played = Move.parse(self.played) if self.played else None
            if Trace(start, solution).hops or solution == (DEAL,):
                return Retry(
                    start, solution, played if played and played in start.moves() else None
                )
        return None

    def retired(self) -> "Drill":
        return self._replace(tries=self.tries + 1, solved=len(INTERVALS))

    def after_try(self, today: date, *, right: bool) -> "Drill":
        solved = self.solved + 1 if right else 0
        due = today.toordinal() + _interval(solved)
        return self._replace(tries=self.tries + 1, solved=solved, due=due)

    def is_due(self, today: date) -> bool:
        """A date that is further off than the interval, and a change of time zone, was given by a
        wrong clock, and is not waited for."""
        return not 0 < self.due - today.toordinal() <= _interval(self.solved) + 1


def _interval(solved: int) -> int:
    return INTERVALS[min(solved, len(INTERVALS) - 1)]


class Schooling(NamedTuple):
    lessons: Mapping[str, int] = {}
    """Each lesson has here the number of its puzzles that are solved."""
    drills: Mapping[str, Drill] = {}
    """The key of a drill is the text of its table."""
    five: Five = Five()

    def merge(self, other: "Schooling") -> "Schooling":
        # Sorted, so that the greater of two comes later and takes the other's place.
        lessons = dict(sorted([*self.lessons.items(), *other.lessons.items()]))
        drills = dict(sorted([*self.drills.items(), *other.drills.items()]))
        # A learned one is kept only so that an older copy of it cannot come back.
        learned = sorted((drill.due, table) for table, drill in drills.items() if drill.learned)
        for _, table in learned[:-MOST_DRILLS]:
            del drills[table]
        return Schooling(lessons, drills, self.five.merge(other.five))

    @property
    def waiting(self) -> list[tuple[int, str]]:
        """The due date and the table of each drill that is not yet learned, the soonest first."""
        return sorted((each.due, table) for table, each in self.drills.items() if not each.learned)

    @property
    def room(self) -> int:
        """How many more drills reviews may add."""
        return max(0, MOST_DRILLS - len(self.waiting))

    def due(self, today: date) -> list[str]:
        return [table for _, table in self.waiting if self.drills[table].is_due(today)]


def new_drill(mistake: Mistake, today: date) -> Drill:
    way, played = " ".join(map(str, mistake.variation)), str(mistake.played[0])
    return Drill(0, 0, today.toordinal() + INTERVALS[0], mistake.kind, way, played)

"""How far a player has got with the lessons, and with their own mistakes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from operator import eq
from typing import NamedTuple

from spider.coach.corrections import Correction
from spider.coach.five import Five
from spider.coach.habits import Focus, habit_of
from spider.coach.judge import Outlook, weighing_near
from spider.coach.mistakes import SLIP, Mistake
from spider.engine.errors import RefusedError
from spider.engine.moves import DEAL, Line, parse_line
from spider.engine.table import Table
from spider.hint.kinds import Kind
from spider.hint.styles import SHORT_PLAN
from spider.hint.trace import Trace
from spider.search.slices import Search

INTERVALS = (1, 3, 7)
"""A drill waits this many days after it has been solved zero, one or two times in a row. The third
time, it is learned. Only first tries count, and a wrong one starts the count again."""
DRILLS_PER_GAME = DRILLS_PER_DAY = 2
ALIKE = 3
"""Two tables with this many columns the same are of one episode."""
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
    worse: str = ""
    """That move, and the best that could follow it. Release 2.1 did not keep it."""

    @property
    def learned(self) -> bool:
        return self.solved >= len(INTERVALS)

    @property
    def deep(self) -> bool:
        return len(self.way.split()) > SHORT_PLAN

    @property
    def is_old(self) -> bool:
        """Whether an earlier release gave it a long solution, and it may have a short one."""
        return self.deep and bool(self.played) and not (self.worse or self.learned)

    def correction(self, table: str) -> Correction | None:
        """Make the drill's puzzle. There is none if the rules cannot play it, as after a backup is
        edited."""
        with suppress(RefusedError):
            start, way, worse = (
                Table.parse(table),
                parse_line(self.way),
                parse_line(self.worse or self.played),
            )
            if Trace(start, way).hops or way == (DEAL,):
                is_playable = Trace(start, worse).hops or worse == (DEAL,)
                return Correction(start, way, worse if is_playable and worse[0] != way[0] else ())
        return None

    def shortened(self, table: str) -> Search["Drill"]:
        """Give the drill with a short solution if it has one. Otherwise it stays, as a deep one."""
        looked_at = self._replace(tries=self.tries + 1, worse=self.played)
        if not ((old := self.correction(table)) and old.worse):
            return looked_at
        judged = yield from weighing_near(old.table, old.worse[0], Outlook(0, ()))
        if judged.loss < SLIP:
            return looked_at
        short = Correction(old.table, judged.best.variation, judged.played.variation)
        return looked_at._replace(
            kind=short.kind, way=_text(short.variation), worse=_text(short.worse)
        )

    def retired(self) -> "Drill":
        return self._replace(tries=self.tries + 1, solved=len(INTERVALS))

    def after_try(self, today: date, *, right: bool) -> "Drill":
        solved = self.solved + 1 if right else 0
        due = today.toordinal() + _interval(solved)
        return self._replace(tries=self.tries + 1, solved=solved, due=due)

    def is_due(self, today: date) -> bool:
        """Whether the drill's date has come. A date that is further ahead than the drill's
        interval, plus a day for a change of time zone, came from a wrong clock. Such a drill is due
        now."""
        return not 0 < self.due - today.toordinal() <= _interval(self.solved) + 1


def _interval(solved: int) -> int:
    return INTERVALS[min(solved, len(INTERVALS) - 1)]


class Schooling(NamedTuple):
    lessons: Mapping[str, int] = {}
    """Each lesson has here the number of its puzzles that are solved."""
    drills: Mapping[str, Drill] = {}
    """The key of a drill is the text of its table."""
    five: Five = Five()
    focus: Focus = Focus()

    def merge(self, other: "Schooling") -> "Schooling":
        # Sorted, so that the greater of two comes later and takes the other's place.
        lessons = dict(sorted([*self.lessons.items(), *other.lessons.items()]))
        drills = dict(sorted([*self.drills.items(), *other.drills.items()]))
        # A learned one is kept only so that an older copy of it cannot come back.
        learned = sorted((drill.due, table) for table, drill in drills.items() if drill.learned)
        for _, table in learned[:-MOST_DRILLS]:
            del drills[table]
        return Schooling(lessons, drills, self.five.merge(other.five), max(self.focus, other.focus))

    @property
    def waiting(self) -> list[tuple[int, str]]:
        """The due date and the table of each drill that is not yet learned, the soonest first."""
        return sorted((each.due, table) for table, each in self.drills.items() if not each.learned)

    @property
    def room(self) -> int:
        """How many more drills reviews may add."""
        return max(0, MOST_DRILLS - len(self.waiting))

    def due(self, today: date) -> list[str]:
        """List the drills that may come back today. A deep one never does."""
        due = (table for _, table in self.waiting if self.drills[table].is_due(today))
        return [table for table in due if not self.drills[table].deep]

    def for_today(self, today: date) -> list[str]:
        """Choose the drills that today's five still has room for: first those that are on their way
        to being learned, then those of the focus, then the newest."""

        def urgency(table: str) -> tuple[bool, bool, int]:
            drill = self.drills[table]
            return drill.solved > 0, habit_of(drill.kind) == self.focus.habit, drill.due

        done = self.five.drilled_on(today)
        due = sorted(self.due(today), key=urgency, reverse=True)
        return unlike(due, done, most=DRILLS_PER_DAY - len(done))

    def positions(self, suits: int, habit: str) -> list[str]:
        """List a habit's drills that are not yet learned, the newest first. With no habit, list the
        deep ones."""
        tables = (
            table for _, table in reversed(self.waiting) if table.startswith(f"suits={suits}")
        )
        drills = ((table, self.drills[table]) for table in tables)
        return [key for key, it in drills if habit == ("" if it.deep else habit_of(it.kind))]

    def new_drills(self, mistakes: Iterable[Mistake], today: date) -> dict[str, Drill]:
        """Make drills of a game's worst mistakes, with no two from one episode."""
        plain = {
            str(each.table): each for each in mistakes if each.is_plain and each.correction.cause
        }
        chosen = unlike(plain, self.drills, most=min(DRILLS_PER_GAME, self.room))
        return {table: _new_drill(plain[table].correction, today) for table in chosen}


def unlike(tables: Iterable[str], others: Iterable[str], *, most: int) -> list[str]:
    """Take the first few tables that are not nearly one of the others, or one already taken."""
    kept: list[str] = []
    known = [each.split() for each in others]
    for table in tables:
        if len(kept) >= most:
            break
        parts = table.split()
        if all(sum(map(eq, parts[3:], each[3:])) < ALIKE for each in known):
            kept.append(table)
            known.append(parts)
    return kept


def _new_drill(it: Correction, today: date) -> Drill:
    due = today.toordinal() + INTERVALS[0]
    return Drill(0, 0, due, it.kind, _text(it.variation), _text(it.worse[:1]), _text(it.worse))


def _text(line: Line) -> str:
    return " ".join(map(str, line))

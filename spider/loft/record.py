"""What the history keeps of one game."""

from datetime import date
from typing import Any, NamedTuple

from spider.engine.game import Game
from spider.loft.daily import day_of, past_day
from spider.loft.grades import Grade, as_grade

LEFT, GIVEN_UP, WON = range(3)
"""Outcomes. Of two records of one game, the one with the higher outcome stands."""
LARGEST_NOTED = 1_000_000
"""No true figure in a record's notes comes near this."""
LAST_ORDER = 2**53


class Record(NamedTuple):
    id: str
    suits: int
    number: int
    daily: bool
    """The game was played in time to mark its date on the calendar."""
    ended: int
    """The game was last played at this time, in seconds. It is 0 if that is not known."""
    outcome: int
    stars: int
    score: int
    moves: int
    played_ms: int
    undos: int
    hints: int
    restarted: bool
    log: str
    """The log is empty once the game is no longer among the latest."""
    notes: dict[str, Any]
    """Its grade and order, and what was worked out about it afterwards. Unknown notes are kept."""

    @property
    def grade(self) -> Grade | None:
        return as_grade(self.notes.get("grade"))

    @property
    def order(self) -> int:
        """Its place among the games. That is when it ended, unless the clock was then behind an
        earlier game's."""
        noted = self.notes.get("order")
        return noted if type(noted) is int and self.ended < noted < LAST_ORDER else self.ended

    @property
    def day(self) -> date | None:
        """The date whose daily deal it is, whether it was played on that day or later."""
        return day_of(self.number) if self.daily else past_day(self.number, self.ended)

    def merge(self, other: "Record") -> "Record":
        """Merge two records of one game. The order makes no difference, so devices agree."""
        lesser, greater = sorted((self, other), key=_rank)
        if _rank(lesser)[:4] != _rank(greater)[:4]:
            return greater
        return greater._replace(log=greater.log or lesser.log, notes=lesser.notes | greater.notes)

    def replayed(self) -> Game:
        game = Game(self.suits, self.number, restarted=self.restarted)
        for entry in self.log.split():
            game.repeat(entry)
        return game


def are_within(noted: list[Any], least: int, most: int) -> bool:
    """Whether these values from a record's notes are all whole numbers in this range."""
    return all(type(value) is int and least <= value <= most for value in noted)


def _rank(record: Record) -> tuple[object, ...]:
    *summary, _, notes = record
    return record.outcome, record.stars, record.ended, record.moves, summary, repr(notes)

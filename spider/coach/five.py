"""Today's five: how far a player has got today, and the level of their fresh puzzles."""

from collections import Counter
from datetime import date
from random import Random
from typing import NamedTuple

from spider.coach.mining import LEVELS
from spider.hint.principles import Principle

PER_DAY = 5
POINTS_PER_LEVEL = 3
RIGHT, WRONG = 1, -2
"""These points move the level, which so settles where two puzzles in three are solved."""
MOST_POINTS = POINTS_PER_LEVEL * len(LEVELS) - 1
MISSES_KEPT = 6


class Five(NamedTuple):
    tried: int = 0
    """The tries of all days come first, so that of two copies the later is the greater."""
    day: int = 0
    """`done` and `right` are of the date with this ordinal. Extra puzzles add only to `done`."""
    done: int = 0
    right: int = 0
    points: int = 0
    missed: tuple[Principle, ...] = ()
    """The principles of the latest fresh puzzles that were missed."""
    other_days: tuple[tuple[int, int, int], ...] = ()
    """`day`, `done` and `right` of every other date. With a wrong clock, any may yet be today."""

    @property
    def level(self) -> int:
        return 1 + self.points // POINTS_PER_LEVEL

    def on(self, today: date) -> "Five":
        day = today.toordinal()
        return self if day == self.day else self._turned_to(day, self._days)

    def merge(self, other: "Five") -> "Five":
        """The later copy gives the level, and each day has the count that has got further."""
        later = max(self, other)
        return later._turned_to(later.day, [*self._days, *other._days])

    @property
    def _days(self) -> list[tuple[int, int, int]]:
        return [(self.day, self.done, self.right), *self.other_days]

    def _turned_to(self, day: int, days: list[tuple[int, int, int]]) -> "Five":
        # Sorted, so that the greater count of a day comes later and takes the other's place.
        counts = {each[0]: each for each in sorted(days) if each[1]}
        _, done, right = counts.pop(day, (day, 0, 0))
        return self._replace(day=day, done=done, right=right, other_days=tuple(counts.values()))

    def after_try(self, today: date, principle: Principle | None, *, right: bool) -> "Five":
        """Count a first try. Only a fresh puzzle has a principle here, and moves the level."""
        now = self.on(today)
        scores = right and now.done < PER_DAY
        now = now._replace(tried=now.tried + 1, done=now.done + 1, right=now.right + scores)
        if not principle:
            return now
        points = max(0, min(MOST_POINTS, now.points + (RIGHT if right else WRONG)))
        missed = now.missed if right else (*now.missed, principle)[-MISSES_KEPT:]
        return now._replace(points=points, missed=missed)

    def seed(self, today: date) -> int:
        """Give the seed of the next fresh puzzle. Each try and each day has its own."""
        return (today.toordinal() << 20) + self.tried

    def weak_spot(self, costs: Counter[Principle], seed: int) -> Principle | None:
        """Draw a principle to work on, by what it has cost in games and how often it was missed.

        One draw in three gives none, so that a day's puzzles are not all alike.
        """
        total = costs.total() or 1
        weights = [
            MISSES_KEPT * costs[each] / total + self.missed.count(each) for each in Principle
        ]
        return Random(seed).choices([*Principle, None], [*weights, sum(weights) / 2 or 1])[0]

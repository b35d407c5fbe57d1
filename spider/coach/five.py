"""Today's five: how far a player has got today, and the level of their fresh puzzles."""

from datetime import date
from typing import NamedTuple

from spider.coach.mining import LEVELS, Theme
from spider.hint.principles import Principle

PER_DAY = 5
POINTS_PER_LEVEL = 3
RIGHT, WRONG = 1, -2
"""A right answer adds `RIGHT` to the player's points, and a wrong one adds `WRONG`. So the level
settles where the player solves two puzzles in three."""
EARLY_RIGHT = 2
"""In the first two days a right answer counts this much, so that the level finds the player."""
CLIMB = (-1, -1, 0, 0, 1)
"""The day's puzzles are this far from the player's level, so the easiest comes first."""
MOST_POINTS = POINTS_PER_LEVEL * len(LEVELS) - 1
MISSES_KEPT = 6
_THEMES: dict[Principle | None, Theme] = {
    Principle.IN_SUIT: Theme.LINK,
    Principle.MAKE_A_GAP: Theme.GAP,
    Principle.SORT_THROUGH_A_GAP: Theme.SORT,
    Principle.BEFORE_A_ROW: Theme.ROW,
    Principle.FINISH_A_RUN: Theme.RUN,
}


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
    drilled: tuple[str, ...] = ()
    """The tables of the drills that were tried on `day`."""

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
        turned = self._replace(day=day, done=done, right=right, other_days=tuple(counts.values()))
        return turned if day == self.day else turned._replace(drilled=())

    def drilled_on(self, today: date) -> tuple[str, ...]:
        return self.on(today).drilled

    def after_try(self, today: date, tried: Principle | str, *, right: bool) -> "Five":
        """Count a first try at a fresh puzzle on a principle, or at the drill of a table. Only a
        fresh one moves the level."""
        now = self.on(today)
        score = now.right + 1 if right and now.done < PER_DAY else now.right
        now = now._replace(tried=now.tried + 1, done=now.done + 1, right=score)
        if not isinstance(tried, Principle):
            return now._replace(drilled=(*now.drilled, tried))
        step = (EARLY_RIGHT if self.tried < 2 * PER_DAY else RIGHT) if right else WRONG
        missed = now.missed if right else (*now.missed, tried)[-MISSES_KEPT:]
        return now._replace(points=max(0, min(MOST_POINTS, now.points + step)), missed=missed)

    @property
    def next_level(self) -> int:
        """The level of the day's next fresh puzzle."""
        climb = CLIMB[self.done] if self.done < PER_DAY else 0
        return max(min(LEVELS), min(self.level + climb, max(LEVELS)))

    def seed(self, today: date) -> int:
        """Give the seed of the next fresh puzzle. Each try and each day has its own."""
        return (today.toordinal() << 20) + self.tried

    def next_theme(self, focus: Principle | None) -> Theme:
        """Take each theme in turn, and once more that of the focus or else of the latest miss."""
        leaning = _THEMES.get(focus or next(reversed(self.missed), None), Theme.FLIPS)
        themes = list(Theme)
        themes.insert((themes.index(leaning) + 3) % len(themes), leaning)
        return themes[self.tried % len(themes)]

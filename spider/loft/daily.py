"""The daily deal, and the streaks that its wins make."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

DAY_MS = 86_400_000
FIRST_DAILY = 20_200_101
"""A lower number is only a number, even if it reads as a date."""
_EPOCH = date(1970, 1, 1)


def utc_day(now_ms: int) -> date:
    return _EPOCH + timedelta(days=now_ms // DAY_MS)


def end_ms(day: date) -> int:
    return ((day - _EPOCH).days + 1) * DAY_MS


def daily_number(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(number: int) -> date:
    """Give the date of a daily's number. Raise ValueError if the number is no date."""
    return date(number // 10_000, number // 100 % 100, number % 100)


def past_day(number: int, now: int) -> date | None:
    """Give the date of the daily with this number, if that day was over by `now`, in seconds."""
    with suppress(ValueError):
        if FIRST_DAILY <= number < 10**8 and end_ms(day := day_of(number)) <= 1000 * now:
            return day
    return None


class WonDays:
    """The dates whose daily was won. Streaks are derived from them and never stored."""

    def __init__(self, days: Iterable[date] = ()) -> None:
        self._streak_on: dict[int, int] = {}
        self.days = tuple(sorted(set(days)))
        for day in map(date.toordinal, self.days):
            self._streak_on[day] = self._streak_on.get(day - 1, 0) + 1
        self.best_streak = max(self._streak_on.values(), default=0)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WonDays) and self.days == other.days

    def __hash__(self) -> int:
        return hash(self.days)

    def __contains__(self, day: date) -> bool:
        return day.toordinal() in self._streak_on

    def streak(self, today: date) -> int:
        """Count the days in a row that end today or yesterday."""
        day = today.toordinal()
        return self._streak_on.get(day) or self._streak_on.get(day - 1, 0)

    def at_stake(self, today: date) -> int:
        """Count the won days of the streak that is broken unless yesterday is marked."""
        day = today.toordinal()
        before = 0 if day - 1 in self._streak_on else self._streak_on.get(day - 2, 0)
        return before + 1 if before and today in self else before

    def last_chance(self, today: date) -> date:
        """Give the day whose daily must be won next to keep the streak."""
        return today + timedelta(days=today in self)

    def in_streak(self, day: date, today: date) -> bool:
        """Whether this day is one of those that `streak` counts."""
        last = today if today in self else today - timedelta(days=1)
        return 0 <= (last - day).days < self.streak(today)

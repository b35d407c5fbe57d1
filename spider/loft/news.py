"""What one win added to the loft."""

from datetime import date
from typing import NamedTuple

from spider.loft import ladders, unlocks
from spider.loft.ladders import Rung
from spider.loft.loft import Loft
from spider.loft.unlocks import Unlock


class News(NamedTuple):
    rungs: list[tuple[int, Rung]]
    """Each new rung comes with its suit count."""
    unlocked: list[Unlock]
    day: date | None
    """The date that it marked on the calendar."""
    streak: int
    """The streak that this date was part of when the game was won, or 0."""
    late: date | None
    complete: bool


def news(before: Loft, after: Loft, won_on: date) -> News:
    day = next((day for day in after.dailies.days if day not in before.dailies), None)
    return News(
        [
            (suits, rung)
            for suits, stats in after.statistics.items()
            for rung in ladders.climbed(stats.won)
            if rung.wins > before.statistics[suits].won
        ],
        [unlock for unlock in unlocks.held(after) if not unlock.held(before)],
        day,
        after.dailies.streak(won_on) if day and after.dailies.in_streak(day, won_on) else 0,
        min(after.late - before.late - set(after.dailies.days), default=None),
        ladders.complete(after) and not ladders.complete(before),
    )

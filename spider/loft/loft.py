"""The loft: every win, star and daily. It is derived from the history, and never stored."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date
from typing import NamedTuple

from spider.engine.cards import SUIT_COUNTS
from spider.loft.daily import WonDays, day_of, past_day
from spider.loft.record import WON, Record


class Statistics(NamedTuple):
    """The statistics of one suit count."""

    played: int = 0
    won: int = 0
    best_score: int | None = None
    fewest_moves: int | None = None
    best_time_ms: int | None = None


class Loft(NamedTuple):
    stars: int = 0
    dailies: WonDays = WonDays()
    statistics: Mapping[int, Statistics] = dict.fromkeys(SUIT_COUNTS, Statistics())
    late: frozenset[date] = frozenset()
    """The dates whose daily was won after its day."""

    @property
    def wins(self) -> int:
        return sum(stats.won for stats in self.statistics.values())

    @property
    def played(self) -> int:
        return sum(stats.played for stats in self.statistics.values())

    @classmethod
    def of(cls, records: Collection[Record], counted: Mapping[str, bool]) -> "Loft":
        """Add up some records. `counted` has the games that carried totals count, and says whether
        as wins."""
        wins = [each for each in records if each.outcome == WON and not counted.get(each.id)]
        played = [each.suits for each in records if each.id not in counted]

        def stats(suits: int) -> Statistics:
            own = [each for each in wins if each.suits == suits]
            scores, moves = [each.score for each in own], [each.moves for each in own]
            return _statistics(
                played.count(suits), len(own), scores, moves, [e.played_ms for e in own]
            )

        return cls(
            sum([each.stars for each in wins]),
            WonDays([day_of(each.number) for each in wins if each.daily]),
            {suits: stats(suits) for suits in SUIT_COUNTS},
            frozenset(filter(None, [past_day(e.number, e.ended) for e in wins if not e.daily])),
        )

    @classmethod
    def sum_of(cls, lofts: Iterable["Loft"]) -> "Loft":
        """Combine lofts that have no game in common."""
        return cls._combine(list(lofts), sum)

    @classmethod
    def latest_of(cls, lofts: Iterable["Loft"]) -> "Loft":
        """Combine copies of one loft from different times."""
        return cls._combine(list(lofts), max)

    @classmethod
    def _combine(cls, lofts: list["Loft"], count: Callable[[list[int]], int]) -> "Loft":
        def stats(all_: list[Statistics]) -> Statistics:
            played, won, scores, moves, times = (
                [value for value in column if value is not None]
                for column in zip(*all_, strict=True)
            )
            return _statistics(count(played), count(won), scores, moves, times)

        return cls(
            count([loft.stars for loft in lofts]),
            WonDays(day for loft in lofts for day in loft.dailies.days),
            {suits: stats([loft.statistics[suits] for loft in lofts]) for suits in SUIT_COUNTS},
            frozenset(day for loft in lofts for day in loft.late),
        )


def _statistics(
    played: int, won: int, scores: list[int], moves: list[int], times: list[int]
) -> Statistics:
    best = max(scores, default=None), min(moves, default=None), min(times, default=None)
    return Statistics(played, won, *best)

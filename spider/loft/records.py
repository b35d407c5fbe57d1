"""The statistics of one suit count."""

from collections.abc import Callable
from typing import NamedTuple


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    best_score: int | None = None
    fewest_moves: int | None = None
    best_time_ms: int | None = None

    def with_win(self, score: int, moves: int, time_ms: int) -> "Record":
        return self.merge(Record(self.won + 1, self.won + 1, score, moves, time_ms))

    def merge(self, other: "Record") -> "Record":
        """The better of each count and record."""
        return Record(
            max(self.played, other.played),
            max(self.won, other.won),
            _better(max, self.best_score, other.best_score),
            _better(min, self.fewest_moves, other.fewest_moves),
            _better(min, self.best_time_ms, other.best_time_ms),
        )


def _better(pick: Callable[[int, int], int], one: int | None, other: int | None) -> int | None:
    if one is None or other is None:
        return other if one is None else one
    return pick(one, other)

"""How little a player's moves give up, whatever the cards did.

A move's loss is the fall in the log odds of a win, so that a blunder counts alike in a good game
and a poor one. It is capped, or one blunder would decide the figure.
"""

from collections.abc import Iterable
from math import exp, log, sqrt
from typing import NamedTuple

from spider import data
from spider.coach.review import Review

OPEN = 0.02, 0.99
"""Only moves that are made with a win chance in this range count. Outside it little is at stake."""
CAP = 0.5
SCALE = 0.1
"""A mean loss of this much is an accuracy of 37."""
FEWEST_MOVES = 10
UNIT = 1000
"""Sums are kept as whole numbers of this many parts, to be short in a save."""


class Losses(NamedTuple):
    moves: int = 0
    total: int = 0
    squares: int = 0

    @classmethod
    def of(cls, review: Review) -> "Losses":
        """Add up a game's own moves. Those that help showed are left out."""
        chart = review.chart
        losses = [
            min(CAP, _log_odds(before) - _log_odds(kept))
            for before, kept, shown in zip(chart.chances, chart.kept, review.hinted, strict=False)
            if OPEN[0] < before < OPEN[1] and not shown
        ]
        squares = sum(loss * loss for loss in losses)
        return cls(len(losses), round(UNIT * sum(losses)), round(UNIT * squares))

    @classmethod
    def sum_of(cls, games: Iterable["Losses"]) -> "Losses":
        return cls(*map(sum, zip(cls(), *games, strict=True)))

    @property
    def accuracy(self) -> "Accuracy | None":
        if self.moves < FEWEST_MOVES:
            return None
        mean = self.total / UNIT / self.moves
        # One more move at the cap keeps a few flawless moves from claiming no margin at all.
        variance = max(0, (self.squares / UNIT + CAP * CAP) / self.moves - mean * mean)
        figure = 100 * exp(-mean / SCALE)
        return Accuracy(figure, 1.96 * figure / SCALE * sqrt(variance / self.moves))


class Accuracy(NamedTuple):
    figure: float
    """It runs from 0 to 100, which is to lose nothing against the expert."""
    margin: float
    """The margin is that of 95% confidence."""

    def change_since(self, earlier: "Accuracy") -> int:
        """Give 1 or -1 for a change that is larger than its margin, and otherwise 0."""
        change, margin = self.figure - earlier.figure, sqrt(self.margin**2 + earlier.margin**2)
        if abs(change) <= margin:
            return 0
        return 1 if change > 0 else -1


def ordinary_accuracy(suits: int) -> int:
    """Give the accuracy of a greedy player, as `python -m training accuracy` measured it."""
    figure: int = data.load("accuracy")[str(suits)]
    return figure


def _log_odds(chance: float) -> float:
    return log(max(chance, 0.001) / (1 - chance))

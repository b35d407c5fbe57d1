"""A review's answer to "was it me or the cards?"."""

from enum import Enum, auto
from typing import NamedTuple

from spider.coach.review import Review

TELLING = 0.1
"""A cause that accounts for less win chance than this explains nothing."""


class Blame(Enum):
    PLAYER = auto()
    CARDS = auto()
    BOTH = auto()
    HINT = auto()
    HARD_DEAL = auto()
    STOPPED_EARLY = auto()
    WON = auto()


class Account(NamedTuple):
    """Where a game's win chance went: `start + luck - own - hinted == end`."""

    start: float
    luck: float
    own: float
    hinted: float
    """The moves that help showed lost this much, and the player's others lost `own`."""
    end: float
    won: bool

    @classmethod
    def of(cls, review: Review) -> "Account":
        chart = review.chart
        hinted = sum(loss for loss, shown in zip(chart.losses, review.hinted, strict=True) if shown)
        start, end, own = chart.chances[0], chart.chances[-1], sum(chart.losses) - hinted
        return cls(start, sum(chart.swings), own, hinted, end, review.game.won)

    @property
    def losses(self) -> dict[Blame, float]:
        return {Blame.PLAYER: self.own, Blame.HINT: self.hinted, Blame.CARDS: max(0, -self.luck)}

    @property
    def blame(self) -> Blame:
        if self.won:
            return Blame.WON
        worst, lost = max(self.losses.items(), key=lambda each: each[1])
        if 2 * self.end > self.start >= 2 * TELLING or lost < TELLING <= self.end:
            return Blame.STOPPED_EARLY
        if lost < TELLING:
            return Blame.HARD_DEAL
        return Blame.BOTH if 2 * min(self.own, -self.luck) > lost else worst

"""A review's answer to "was it me or the cards?"."""

from enum import Enum, auto
from typing import NamedTuple

from spider.coach.review import Review

TELLING = 0.1
"""A cause that accounts for less win chance than this explains nothing."""


class Decider(Enum):
    """What decided a game."""

    MISTAKES = auto()
    CARDS = auto()
    BOTH = auto()
    DEEP = auto()
    HINT = auto()
    HARD_DEAL = auto()
    STOPPED_EARLY = auto()
    WON = auto()


class Account(NamedTuple):
    """Where a game's win chance went: `start + luck - own - deep - hinted == end`."""

    start: float
    luck: float
    own: float
    """Short plans would have kept this much of what the player's own moves lost."""
    deep: float
    """The player's own moves lost this much besides `own`. It is what only a longer plan would have
    kept, and the losses that were too small to be marked."""
    hinted: float
    """The moves that help showed lost this much."""
    end: float
    won: bool

    @classmethod
    def of(cls, review: Review) -> "Account":
        chart = review.chart
        hinted = sum(loss for loss, shown in zip(chart.losses, review.hinted, strict=True) if shown)
        own = sum(each.cost for each in review.mistakes if not each.deep)
        deep = max(0, sum(chart.losses) - hinted - own)
        start, end = chart.chances[0], chart.chances[-1]
        return cls(start, sum(chart.swings), own, deep, hinted, end, review.game.won)

    @property
    def decider(self) -> Decider:
        if self.won:
            return Decider.WON
        # What was hard to see decides only if the player's own mistakes were small.
        losses = {
            Decider.MISTAKES: self.own,
            Decider.DEEP: self.deep if self.own < TELLING else 0,
            Decider.HINT: self.hinted,
            Decider.CARDS: -self.luck,
        }
        worst, lost = max(losses.items(), key=lambda each: each[1])
        if 2 * self.end > self.start >= 2 * TELLING or lost < TELLING <= self.end:
            return Decider.STOPPED_EARLY
        if lost < TELLING:
            return Decider.HARD_DEAL
        return Decider.BOTH if 2 * min(self.own, -self.luck) > lost else worst

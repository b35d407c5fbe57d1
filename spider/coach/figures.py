"""A review in whole points of win chance, and its answer to "was it me or the cards?"."""

from enum import Enum, auto
from typing import NamedTuple

from spider.coach.review import Review

TELLING = 10
"""A cause that accounts for fewer points than this explains nothing."""


class Blame(Enum):
    STOPPED_EARLY = auto()
    PLAYER = auto()
    SLIPS = auto()
    BOTH = auto()
    CARDS_AND_SLIPS = auto()
    CARDS = auto()
    HINT = auto()
    HARD_DEAL = auto()
    UNCLEAR = auto()
    WON_CLEANLY = auto()
    WON_DESPITE_MISTAKES = auto()


class Figures(NamedTuple):
    """A review's figures are in points, and `start + luck - marked - hinted - rest == end`."""

    start: int
    luck: int
    marked: int
    hinted: int
    end: int
    mistakes: int

    @classmethod
    def of(cls, review: Review) -> "Figures":
        shares = review.chances[0], review.luck, review.marked_cost, review.hinted_cost
        start, luck, marked, hinted, end = (round(100 * s) for s in (*shares, review.chances[-1]))
        # 100 is kept for a win, however sure a game was when it was given up.
        end = end if review.game.won else min(end, 99)
        return cls(start, luck, marked, hinted, end, len(review.mistakes))

    @property
    def rest(self) -> int:
        """The rest is slips too small to mark, which cannot be told from the estimate's own
        error."""
        return self.start + self.luck - self.marked - self.hinted - self.end

    @property
    def blame(self) -> Blame:
        if self.end == 100:
            return Blame.WON_DESPITE_MISTAKES if self.mistakes else Blame.WON_CLEANLY
        if 2 * self.end > self.start >= 2 * TELLING:
            return Blame.STOPPED_EARLY
        # Half of the rest may be noise.
        slips = max(0, self.rest) // 2
        player, seen = self.marked + slips, self.marked >= slips
        lost = {
            Blame.PLAYER if seen else Blame.SLIPS: player,
            Blame.CARDS: -self.luck,
            Blame.HINT: self.hinted,
        }
        worst = max(lost, key=lost.__getitem__)
        if lost[worst] < TELLING:
            if self.end >= TELLING:
                return Blame.STOPPED_EARLY
            return Blame.HARD_DEAL if self.start < 2 * TELLING else Blame.UNCLEAR
        if 2 * min(player, -self.luck) > lost[worst]:
            return Blame.BOTH if seen else Blame.CARDS_AND_SLIPS
        return worst

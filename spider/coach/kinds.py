"""The kinds of mistake, each with the principle that it goes against."""

from enum import StrEnum

from spider.engine.cards import KING
from spider.hint import facts
from spider.hint.explain.cause import Cause
from spider.hint.principles import Principle
from spider.hint.trace import Trace


class Kind(StrEnum):
    """The kinds of mistake. Saves hold these values, so they must not change."""

    EARLY_ROW = "early-row"
    MISSED_RUN = "missed-run"
    KING_IN_GAP = "king-in-gap"
    GAP_WASTED = "gap-wasted"
    FLIP_ORDER = "flip-order"
    MISSED_FLIP = "missed-flip"
    MISSED_GAP = "missed-gap"
    MISSED_SORT = "missed-sort"
    SUITS_MIXED = "suits-mixed"
    MISSED_JOIN = "missed-join"
    WRONG_HOME = "wrong-home"
    WRONG_COLUMN = "wrong-column"
    POOR_FILLING = "poor-filling"
    WEAKER_PLAN = "weaker-plan"


PRINCIPLES = {
    Kind.EARLY_ROW: Principle.BEFORE_A_ROW,
    Kind.MISSED_RUN: Principle.FINISH_A_RUN,
    Kind.KING_IN_GAP: Principle.KINGS,
    Kind.GAP_WASTED: Principle.SORT_THROUGH_A_GAP,
    Kind.FLIP_ORDER: Principle.FLIP_ORDER,
    Kind.MISSED_FLIP: Principle.FLIP_FIRST,
    Kind.MISSED_GAP: Principle.MAKE_A_GAP,
    Kind.MISSED_SORT: Principle.SORT_THROUGH_A_GAP,
    Kind.SUITS_MIXED: Principle.IN_SUIT,
    Kind.MISSED_JOIN: Principle.IN_SUIT,
    Kind.WRONG_HOME: Principle.FLIP_ORDER,
    Kind.WRONG_COLUMN: Principle.WHERE_TO_DIG,
    Kind.POOR_FILLING: Principle.FILL_THE_GAPS,
    Kind.WEAKER_PLAN: Principle.FLIP_FIRST,
}


def kind_of(cause: Cause | None, better: Trace) -> Kind:
    if better.deals:
        return Kind.POOR_FILLING if better.hops else Kind.WEAKER_PLAN
    match cause or Cause(None, None):
        case facts.DealsTooSoon(), _:
            return Kind.EARLY_ROW
        case facts.FillsGap(by=by), _:
            return Kind.KING_IN_GAP if by.card.rank == KING else Kind.GAP_WASTED
        case _, facts.Finishes():
            return Kind.MISSED_RUN
        case _, facts.Digs():
            return Kind.WRONG_COLUMN
        case facts.TakesHome(), _:
            return Kind.WRONG_HOME
        case facts.Blocks(has_to_move=True), _:
            return Kind.FLIP_ORDER
        case facts.Blocks() | facts.LeavesSuit(), _:
            return Kind.SUITS_MIXED
        case _, facts.TurnsOver():
            return Kind.MISSED_FLIP
        case _, facts.Empties() | facts.KeepsGaps():
            return Kind.MISSED_GAP
        case _, facts.Builds():
            return Kind.MISSED_JOIN if all(hop.home for hop in better.hops) else Kind.MISSED_SORT
    return Kind.WEAKER_PLAN

"""The one classification of causes. Hints, reviews and puzzles all name a principle through it."""

from enum import StrEnum

from spider.engine.cards import KING
from spider.hint import facts
from spider.hint.facts import Obstacle, Payoff
from spider.hint.principles import Principle
from spider.hint.trace import Trace


class Kind(StrEnum):
    """The kinds of mistake. Saves hold these values, so they must not change."""

    EARLY_ROW = "early-row"
    MISSED_RUN = "missed-run"
    KING_IN_GAP = "king-in-gap"
    KING_LEFT = "king-left"
    GAP_WASTED = "gap-wasted"
    FLIP_ORDER = "flip-order"
    FEWER_FLIPS = "fewer-flips"
    MISSED_FLIP = "missed-flip"
    MISSED_GAP = "missed-gap"
    MISSED_SORT = "missed-sort"
    SUITS_MIXED = "suits-mixed"
    MISSED_JOIN = "missed-join"
    WRONG_HOME = "wrong-home"
    HOME_SPENT = "home-spent"
    LESS_UNCOVERED = "less-uncovered"
    WRONG_COLUMN = "wrong-column"
    POOR_FILLING = "poor-filling"
    WEAKER_PLAN = "weaker-plan"


PRINCIPLES = {
    Kind.EARLY_ROW: Principle.BEFORE_A_ROW,
    Kind.MISSED_RUN: Principle.FINISH_A_RUN,
    Kind.KING_IN_GAP: Principle.KINGS,
    Kind.KING_LEFT: Principle.KINGS,
    Kind.GAP_WASTED: Principle.SORT_THROUGH_A_GAP,
    Kind.FLIP_ORDER: Principle.FLIP_ORDER,
    Kind.FEWER_FLIPS: Principle.FLIP_ORDER,
    Kind.MISSED_FLIP: Principle.FLIP_FIRST,
    Kind.MISSED_GAP: Principle.MAKE_A_GAP,
    Kind.MISSED_SORT: Principle.SORT_THROUGH_A_GAP,
    Kind.SUITS_MIXED: Principle.IN_SUIT,
    Kind.MISSED_JOIN: Principle.IN_SUIT,
    Kind.WRONG_HOME: Principle.FLIP_ORDER,
    Kind.HOME_SPENT: Principle.FLIP_FIRST,
    Kind.LESS_UNCOVERED: Principle.FLIP_FIRST,
    Kind.WRONG_COLUMN: Principle.WHERE_TO_DIG,
    Kind.POOR_FILLING: Principle.FILL_THE_GAPS,
    Kind.WEAKER_PLAN: Principle.FLIP_FIRST,
}


def kind_of(obstacle: Obstacle | None, payoff: Payoff | None, better: Trace, worse: Trace) -> Kind:
    """Name the kind of mistake that it is to play the worse line."""
    if better.deals and better.hops and better.start.gaps:
        return Kind.POOR_FILLING
    into_gaps = [hop for hop in better.hops if not hop.home]
    match obstacle, payoff:
        case facts.DealsTooSoon(), _:
            return Kind.EARLY_ROW
        case _, facts.Finishes():
            return Kind.MISSED_RUN
        case facts.FillsGap(by=by), _ if by.card.rank == KING:
            return Kind.KING_IN_GAP
        case facts.FillsGap(card=card, sorts=False), _ if card and better.start.rows:
            return Kind.POOR_FILLING
        case facts.FillsGap(), _:
            return Kind.GAP_WASTED
        case _, facts.Empties() | facts.KeepsGaps() | facts.NearlyEmpties():
            return Kind.MISSED_GAP
        case _, facts.Digs():
            return Kind.WRONG_COLUMN
        case None, _ if payoff and any(h.head.card.rank == KING for h in better.hops[:1]):
            return Kind.KING_LEFT
        case facts.Blocks(has_to_move=True), _:
            return Kind.FLIP_ORDER
        case _, facts.TurnsOver():
            flips_too = any(hop.effect.flips for hop in worse.hops[:1])
            return Kind.FEWER_FLIPS if flips_too else Kind.MISSED_FLIP
        case facts.Blocks() | facts.LeavesSuit(), _:
            return Kind.SUITS_MIXED
        case _, facts.Builds():
            return Kind.MISSED_SORT if into_gaps else Kind.MISSED_JOIN
        case _, facts.Unblocks() | facts.OpensHome():
            return Kind.LESS_UNCOVERED
        case facts.SpendsHome(), _:
            return Kind.HOME_SPENT
        case facts.TakesHome(), _:
            return Kind.WRONG_HOME
    return Kind.WEAKER_PLAN

"""The kinds of mistake, each with the principle that it goes against."""

from enum import StrEnum

from spider.engine.cards import KING
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.effects import Effect, effects_along
from spider.hint.principles import Principle
from spider.search.gains import Gains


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
}


def kind_of(table: Table, move: Move, better: Line, missed: Gains) -> Kind:
    if move == DEAL:
        return Kind.EARLY_ROW
    played = Effect.of(table, move)
    if missed.runs > 0:
        return Kind.MISSED_RUN
    if played.gains.gaps < 0:
        return Kind.KING_IN_GAP if played.head.rank == KING else Kind.GAP_WASTED
    if missed.flips > 0:
        return Kind.FLIP_ORDER if played.flips else Kind.MISSED_FLIP
    if missed.gaps > 0:
        return Kind.MISSED_GAP
    if not all(each.onto for each in effects_along(table, better)):
        return Kind.MISSED_SORT
    return Kind.SUITS_MIXED if played.onto and not played.links_up else Kind.MISSED_JOIN

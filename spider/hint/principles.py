"""The ideas of good play. Hints, mistakes and lessons all name them alike."""

from enum import StrEnum


class Principle(StrEnum):
    """The principles of good play. Saves hold these values, so they must not change."""

    FLIP_FIRST = "flip-first"
    FLIP_ORDER = "flip-order"
    IN_SUIT = "in-suit"
    WHERE_TO_DIG = "where-to-dig"
    MAKE_A_GAP = "make-a-gap"
    SORT_THROUGH_A_GAP = "sort-through-a-gap"
    BEFORE_A_ROW = "before-a-row"
    FILL_THE_GAPS = "fill-the-gaps"
    KINGS = "kings"
    FINISH_A_RUN = "finish-a-run"

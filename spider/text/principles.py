"""The names of the principles."""

from spider.hint.principles import Principle

NAMES = {
    Principle.FLIP_FIRST: "Turn cards over",
    Principle.FLIP_ORDER: "Mind the order of flips",
    Principle.IN_SUIT: "Build in suit",
    Principle.MAKE_A_GAP: "Make a gap",
    Principle.SORT_THROUGH_A_GAP: "Sort through a gap",
    Principle.BEFORE_A_ROW: "Tidy before a row",
    Principle.KINGS: "Don’t waste a gap on a King",
    Principle.FINISH_A_RUN: "Finish a run",
}

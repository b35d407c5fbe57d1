"""The names of the principles."""

from spider.hint.principles import Principle
from spider.text.messages import Message

NAMES = {
    Principle.FLIP_FIRST: Message("Turn cards over"),
    Principle.FLIP_ORDER: Message("Mind the order of flips"),
    Principle.IN_SUIT: Message("Build in suit"),
    Principle.MAKE_A_GAP: Message("Make a gap"),
    Principle.SORT_THROUGH_A_GAP: Message("Sort through a gap"),
    Principle.BEFORE_A_ROW: Message("Tidy before a row"),
    Principle.KINGS: Message("Don’t waste a gap on a King"),
    Principle.FINISH_A_RUN: Message("Finish a run"),
}

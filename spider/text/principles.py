"""The names of the principles."""

from spider.hint.principles import Principle
from spider.text.messages import Message

NAMES = {
    Principle.FLIP_FIRST: Message("Turn cards over"),
    Principle.FLIP_ORDER: Message("Mind the order"),
    Principle.IN_SUIT: Message("Build in suit"),
    Principle.WHERE_TO_DIG: Message("Choose where to dig"),
    Principle.MAKE_A_GAP: Message("Empty a column"),
    Principle.SORT_THROUGH_A_GAP: Message("Sort through an empty column"),
    Principle.BEFORE_A_ROW: Message("Tidy before a row"),
    Principle.FILL_THE_GAPS: Message("Fill empty columns well"),
    Principle.KINGS: Message("Think before you move a King"),
    Principle.FINISH_A_RUN: Message("Finish a run"),
}

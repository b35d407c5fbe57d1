"""What each lesson teaches."""

from spider.coach.lessons import RULES
from spider.hint.principles import Principle
from spider.text.messages import Message
from spider.text.principles import NAMES

TITLES = {
    RULES: Message("The rules"),
    **{principle.value: name for principle, name in NAMES.items()},
}

_RULES = (
    Message(
        "A card goes on any card one rank higher: drag it there, or tap it twice. A face-down card "
        "turns over when you uncover it."
    ),
    Message(
        "Cards of one suit that count down are a run, and move together. Take a run by its highest "
        "card."
    ),
    Message(
        "A card may go on another suit, but the two do not move as one: it blocks the card "
        "under it."
    ),
    Message("An empty column takes any card or run. It is the only place that a King can go."),
    Message(
        "When no move helps, the stock deals a card onto every column. So first do all that you "
        "can."
    ),
    Message("A run from King down to Ace is finished and leaves. Eight of them win the game."),
)
_IDEAS = {
    Principle.FLIP_FIRST: Message(
        "Hidden cards are what loses games, so most moves should work towards a flip. When no move "
        "flips at once, pick a column and ask where each card on it could go."
    ),
    Principle.FLIP_ORDER: Message(
        "One flip can block another. Before you take the first, see which cards the others need. "
        "As a rule, move the higher card first, and let the lower one follow it."
    ),
    Principle.IN_SUIT: Message(
        "A run of one suit moves as one card; a mixed pile is stuck. Trade cards between places of "
        "equal rank to bring suits together, and take care which home you use first."
    ),
    Principle.MAKE_A_GAP: Message(
        "An empty column is worth more than a flip or two, as it lets you move mixed piles. Find "
        "the column that is nearest to empty, and keep free the homes that its cards need."
    ),
    Principle.SORT_THROUGH_A_GAP: Message(
        "Do not fill an empty column by reflex. Park a run in it, join the cards that this "
        "uncovers, and take the run out again. One column can sort many cards, and end up empty."
    ),
    Principle.BEFORE_A_ROW: Message(
        "A row covers every column, and may bury a card for good. When no card can be turned "
        "over, join all that you can in suit, and only then deal."
    ),
    Principle.KINGS: Message(
        "A King fits on nothing, so an empty column that you give it is gone. Give it to the King "
        "that frees the most, and only after the column has done its other work."
    ),
    Principle.FINISH_A_RUN: Message(
        "When all thirteen ranks of a suit are showing, look for a way to put them together. A "
        "finished run clears thirteen cards, which is worth more than any flip."
    ),
}


def teaching(lesson: str, index: int) -> str:
    return (_RULES[index] if lesson == RULES else _IDEAS[Principle(lesson)])()

"""What each lesson teaches."""

from spider.coach.lessons import PUZZLES, RULES
from spider.hint.principles import Principle
from spider.text.messages import Message, _
from spider.text.principles import NAMES

TITLES = {
    RULES: Message("The rules"),
    **{principle.value: name for principle, name in NAMES.items()},
}

LEARN = Message("Learn by playing")
LESSON = Message("Lesson")
LESSON_DONE = Message("Lesson finished")
PLAY_A_GAME = Message("Play a game")

_RULES = (
    # What each exercise asks for, and what it has shown.
    (
        Message("A card goes on any card one rank higher. Drag it there."),
        Message("You uncovered a face-down card, so it turned over by itself."),
    ),
    (
        Message("Cards of one suit that count down are a run. Take a run by its highest card."),
        Message("The whole run moved as one."),
    ),
    (
        Message("The 4 blocks the 9. Move it out of the way first: it can go on any suit."),
        Message("Cards of different suits can lie together, but cannot move together."),
    ),
    (
        Message("Nothing is higher than a King, so it can only go to an empty column."),
        Message("An empty column takes any card, which makes it precious."),
    ),
    (
        Message("When no card can move, tap the stock to deal a row. Then look again."),
        Message("A game has five rows to deal. Deal when no move helps."),
    ),
    (
        Message("Put the spades in order, from King down to Ace. One of them is hidden."),
        Message("A finished run leaves by itself. Finish eight, and you win the game."),
    ),
)
_IDEAS = {
    Principle.FLIP_FIRST: Message(
        "Hidden cards are what loses games, so work towards turning one over. When no move "
        "does that at once, pick a column and ask where each card on it could go."
    ),
    Principle.FLIP_ORDER: Message(
        "One move can spoil another. Before you make it, see which other cards need that place. "
        "As a rule, move the higher card first, and let the lower one follow it."
    ),
    Principle.IN_SUIT: Message(
        "A run of one suit moves as one card; a mixed pile is stuck. Trade cards between places of "
        "equal rank to bring suits together, and take care which place you use first."
    ),
    Principle.WHERE_TO_DIG: Message(
        "Not every hidden card is worth the same. Dig where the fewest are left, as that column "
        "will be the first to come empty."
    ),
    Principle.FILL_THE_GAPS: Message(
        "Every column needs a card before you deal. Do not fill one with just any card: choose "
        "one whose move lets you join others in suit."
    ),
    Principle.MAKE_A_GAP: Message(
        "An empty column lets you move mixed piles, so it is often worth more than a new card. "
        "Find the column that is nearest to empty, and keep free the places that its cards need."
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
        "finished run clears thirteen cards, which is worth more than turning one over."
    ),
}


def rule(index: int, *, solved: bool) -> str:
    asked, shown = _RULES[index]
    return shown() if solved else asked()


def teaching(lesson: str) -> str:
    return _IDEAS[Principle(lesson)]()


def title(lesson: str, index: int) -> str:
    return _("{lesson}, {number} of {all}", lesson=TITLES[lesson](), number=index + 1, all=PUZZLES)


def state(solved: int) -> str:
    return _("Finished") if solved >= PUZZLES else _("{some} of {all}", some=solved, all=PUZZLES)


def take(lesson: str) -> str:
    return _("Lesson: {lesson}", lesson=TITLES[lesson]())

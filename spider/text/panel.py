"""The panel beside the table, and its buttons."""

from typing import NamedTuple

from spider.hint.advice import Rival
from spider.text import words
from spider.text.messages import Message, _, ngettext, paragraph


class Notice(NamedTuple):
    title: Message
    text: Message

    def __call__(self) -> tuple[str, str]:
        return self.title(), self.text()


POINTERS = (
    Notice(
        Message("Move a card"),
        Message("Drag it onto one a rank higher, or tap it twice to send it to the best place."),
    ),
    Notice(
        Message("Build in suit"),
        Message("Cards of one suit move together. From King down to Ace, they leave the table."),
    ),
    Notice(
        Message("Out of ideas?"),
        Message("Hint shows a good move and says why. Tap the stock to deal another row."),
    ),
)
STUCK = Notice(Message("No move is left"), Message("No card can move, and the stock is used up."))
CIRCLES = Notice(
    Message("No move leads anywhere"),
    Message("The stock is used up, and the moves left only go in circles."),
)
COLOURS = Notice(
    Message("Four colours?"),
    Message("Blue diamonds and green clubs are easier to tell apart on small cards."),
)
HINT_LOADING = Notice(
    Message("The hint is still loading…"),
    Message("You can play on meanwhile, and then it costs nothing."),
)

USE_THEM = Message("Use them")
GOT_IT = Message("Got it")
CANCEL = Message("Cancel")
BACK = Message("Back")
WHY = Message("Why?")
WATCH = Message("Watch")
WHY_TITLE = Message("Why this move")
THIS_MOVE = Message("This move")
NEXT = Message("Next")
UNDO = Message("Take back a move")
RESTART = Message("Restart")
NEW_DEAL = Message("New deal")
ASK_SOLVER = Message("Ask the solver")
REVIEW = Message("Review it")
GIVE_UP_AND_REVIEW = Message("Give up and review")

PLAY_IT = Message("Play the line")
LINE_NOTE = Message("This is a copy: nothing is played, and no hidden card is shown.")
LINE_END = Message("That is the whole line.")


def play_line(moves: int) -> str:
    return ngettext("Play {count} move", "Play {count} moves", moves)


def line_title(at: int, length: int) -> str:
    return ngettext(
        "The line, {at} of {count} move", "The line, {at} of {count} moves", length, at=at
    )


def slider(at: int, caption: str) -> str:
    return paragraph([_("Move {number}.", number=at), caption])


def rival_chance(chosen: float, rival: Rival) -> str:
    if rival.equal:
        return _("equal")
    said = words.chance(rival.candidate.chance)
    return _("a bit less") if words.are_alike(chosen, rival.candidate.chance) else said

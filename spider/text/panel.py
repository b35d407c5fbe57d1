"""The panel beside the table, and its buttons."""

from spider.hint.advice import Rival
from spider.text import words

POINTERS = (
    (
        "Move a card",
        "Drag it onto one a rank higher, or tap it twice to send it to the best place.",
    ),
    (
        "Build in suit",
        "Cards of one suit move together. From King down to Ace, they leave the table.",
    ),
    ("Out of ideas?", "Hint shows a good move and says why. Tap the stock to deal another row."),
)
STUCK = "No move is left", "No card can move, and the stock is used up."
CIRCLES = "No move leads anywhere", "The stock is used up, and the moves left only go in circles."
COLOURS = "Four colours?", "Blue diamonds and green clubs are easier to tell apart on small cards."
USE_THEM = "Use them"
HINT_LOADING = "The hint is still loading…", "You can play on meanwhile, and then it costs nothing."

GOT_IT, CANCEL, BACK, WHY, WATCH = "Got it", "Cancel", "Back", "Why?", "Watch"
WHY_TITLE, THIS_MOVE, NEXT = "Why this move", "This move", "Next"
UNDO, RESTART, NEW_DEAL = "Take back a move", "Restart", "New deal"
ASK_SOLVER, REVIEW, GIVE_UP_AND_REVIEW = "Ask the solver", "Review it", "Give up and review"

PLAY_IT = "Play the line"
LINE_NOTE = "This is a copy: nothing is played, and no hidden card is shown."
LINE_END = "That is the whole line."


def play_line(moves: int) -> str:
    return f"Play {words.tally(moves, 'move')}"


def line_title(at: int, length: int) -> str:
    return f"The line, {at} of {words.tally(length, 'move')}"


def slider(at: int, caption: str) -> str:
    return f"Move {at}. {caption}"


def rival_chance(chosen: float, rival: Rival) -> str:
    if rival.equal:
        return "equal"
    said = words.chance(rival.candidate.chance)
    return "a bit less" if said == words.chance(chosen) else said

"""The panel beside the table, and its buttons."""

from typing import NamedTuple

from spider.hint.advice import Rival
from spider.hint.trace import Trace
from spider.search.gains import Gains
from spider.text import words
from spider.text.messages import Message, _, ngettext


class Notice(NamedTuple):
    title: Message
    text: Message

    def __call__(self) -> tuple[str, str]:
        return self.title(), self.text()


AS_ON_WINDOWS = Notice(
    Message("Play as on Windows?"),
    Message("One tap moves a card, and the cards make sounds."),
)
TAP_TWICE = Notice(
    Message("Move a card"),
    Message("Drag it onto one a rank higher, or tap it twice to send it to the best place."),
)
OUT_OF_IDEAS = Notice(
    Message("Out of ideas?"),
    Message("Tap the stock to deal another row, or Hint for a good move."),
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

YES = Message("Yes, please")
NO = Message("No, thanks")
USE_THEM = Message("Use them")
GOT_IT = Message("Got it")
CANCEL = Message("Cancel")
BACK = Message("Back")
WHY = Message("Why?")
WATCH = Message("Watch")
THIS_PLAN = Message("This plan")
NEXT = Message("This move")
UNDO = Message("Take back a move")
RESTART = Message("Restart")
NEW_DEAL = Message("New deal")
ASK_SOLVER = Message("Ask the solver")
REVIEW = Message("Review it")
GIVE_UP_AND_REVIEW = Message("Give up and review")

STRONGER = Message("Stronger plan")
COMPARE = Message("Compare")
PLAY_IT = Message("Play the plan")
SEE_THE_HINTS = Message("See the hint’s plan")
SEE_THE_OTHER = Message("See the other plan")
THE_HINTS = Message("The hint’s plan: {chance}")
THE_OTHER = Message("The other plan: {chance}")
LINE_NOTE = Message("This is a copy: nothing is played, and cards that would turn stay face down.")


def play_line(moves: int) -> str:
    return ngettext("Play {count} move", "Play {count} moves", moves)


def line_title(at: int, length: int) -> str:
    if at == length:
        return _("The end of the plan")
    return _("Step {number} of {all}", number=at + 1, all=length)


def ending(trace: Trace) -> str:
    """Sum up where a line ends, in the measures by which a player would compare two."""
    gains = Gains.between(trace.start, trace.end)
    if trace.end.won:
        return _("That wins the game.")
    flips = ngettext(
        "{count:words} card turned over", "{count:words} cards turned over", gains.flips
    )
    # A run that only swaps some cards for their twins is not new to the eye.
    more = trace.run_counts() - Trace(trace.start).run_counts()
    lengths = [words.number(len(run)) for run in trace.new_runs() if more[run[0].card, len(run)]]
    runs = Message("new runs of {lengths}") if lengths[1:] else Message("a new run of {lengths}")
    measures = (
        words.finished_runs(gains.runs) if gains.runs else "",
        flips if gains.flips else _("no card turned over"),
        words.gaps(len(trace.end.gaps)),
        runs(lengths=words.all_of(lengths)) if lengths else "",
    )
    return _("It ends with {measures}.", measures=words.all_of(filter(None, measures)))


def rival_chance(chosen: float, rival: Rival) -> str:
    if rival.equal:
        return _("equal")
    said = words.percent(rival.candidate.chance)
    return _("a bit less") if said == words.percent(chosen) else said

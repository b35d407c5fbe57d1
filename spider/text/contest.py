"""Beating the expert."""

from spider.coach.contest import Showing
from spider.engine.game import Game
from spider.text.messages import Message, _, ngettext, paragraph

ASK = Message("Did I beat the expert?")
LOADING = Message("The expert has not loaded yet, so it cannot play.")
TRY_AGAIN = Message("Try again")
PLAYING = Message("The expert is playing the same cards…")
HAS_CHANGED = Message(
    "The expert has changed since then, so this is a new game. Your result stands."
)


def verdict(game: Game, experts: Showing) -> str:
    own = Showing.of(game)
    if own.merit > experts.merit:
        return _("You beat the expert.") if game.unaided else _("You beat the expert, with help.")
    return (
        _("A tie with the expert.") if own.merit == experts.merit else _("The expert did better.")
    )


def shared(game: Game, experts: Showing) -> str:
    own = Showing.of(game)
    said = _("I tied with the expert.") if own.merit == experts.merit else _("The expert beat me.")
    if own.merit > experts.merit:
        said = _("I beat the expert.") if game.unaided else _("I beat the expert, with help.")
    return paragraph([said, fared(experts)])


def fared(experts: Showing) -> str:
    if experts.won:
        return ngettext(
            "Without peeking or undo, the expert won in {count:,} move.",
            "Without peeking or undo, the expert won in {count:,} moves.",
            experts.moves,
        )
    if not experts.runs:
        return _("Without peeking or undo, the expert lost with no run finished.")
    return ngettext(
        "Without peeking or undo, the expert lost with {count:words} run finished.",
        "Without peeking or undo, the expert lost with {count:words} runs finished.",
        experts.runs,
    )


def curve(experts: Showing) -> str:
    return paragraph([_("The dotted line is the expert’s own game."), fared(experts)])

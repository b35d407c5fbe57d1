"""Beating the hint."""

from spider.coach.contest import Showing
from spider.engine.game import Game
from spider.text.messages import Message, _, ngettext

ASK = Message("Did I beat the hint?")
LOADING = Message("The expert hint has not loaded yet, so it cannot play.")
TRY_AGAIN = Message("Try again")
PLAYING = Message("The expert hint is playing the same cards…")


def verdict(game: Game, experts: Showing) -> str:
    own = Showing.of(game)
    if own.merit > experts.merit:
        return _("You beat the hint.") if game.unaided else _("You beat the hint, with help.")
    return _("A tie with the hint.") if own.merit == experts.merit else _("The hint did better.")


def shared(game: Game, experts: Showing) -> str:
    own = Showing.of(game)
    if own.merit > experts.merit:
        return _i_won(experts) if game.unaided else _i_won_with_help(experts)
    return _i_tied(experts) if own.merit == experts.merit else _i_lost(experts)


def fared(experts: Showing) -> str:
    if experts.won:
        return ngettext(
            "Without peeking or undo, the expert won in {count:,} move.",
            "Without peeking or undo, the expert won in {count:,} moves.",
            experts.moves,
        )
    return ngettext(
        "Without peeking or undo, the expert lost with {count:words} run finished.",
        "Without peeking or undo, the expert lost with {count:words} runs finished.",
        experts.runs,
    )


def curve(experts: Showing) -> str:
    if experts.won:
        return ngettext(
            "The dotted line is the expert hint’s own game, which it won in {count:,} move.",
            "The dotted line is the expert hint’s own game, which it won in {count:,} moves.",
            experts.moves,
        )
    return ngettext(
        "The dotted line is the expert hint’s own game, which it lost with "
        "{count:words} run finished.",
        "The dotted line is the expert hint’s own game, which it lost with "
        "{count:words} runs finished.",
        experts.runs,
    )


def _i_won(experts: Showing) -> str:
    if experts.won:
        return ngettext(
            "I beat the expert hint: it won in {count:,} move.",
            "I beat the expert hint: it won in {count:,} moves.",
            experts.moves,
        )
    return ngettext(
        "I beat the expert hint: it lost with {count:words} run finished.",
        "I beat the expert hint: it lost with {count:words} runs finished.",
        experts.runs,
    )


def _i_won_with_help(experts: Showing) -> str:
    if experts.won:
        return ngettext(
            "I beat the expert hint, with help: it won in {count:,} move.",
            "I beat the expert hint, with help: it won in {count:,} moves.",
            experts.moves,
        )
    return ngettext(
        "I beat the expert hint, with help: it lost with {count:words} run finished.",
        "I beat the expert hint, with help: it lost with {count:words} runs finished.",
        experts.runs,
    )


def _i_tied(experts: Showing) -> str:
    if experts.won:
        return ngettext(
            "I tied with the expert hint: it won in {count:,} move.",
            "I tied with the expert hint: it won in {count:,} moves.",
            experts.moves,
        )
    return ngettext(
        "I tied with the expert hint: it lost with {count:words} run finished.",
        "I tied with the expert hint: it lost with {count:words} runs finished.",
        experts.runs,
    )


def _i_lost(experts: Showing) -> str:
    if experts.won:
        return ngettext(
            "The expert hint beat me: it won in {count:,} move.",
            "The expert hint beat me: it won in {count:,} moves.",
            experts.moves,
        )
    return ngettext(
        "The expert hint beat me: it lost with {count:words} run finished.",
        "The expert hint beat me: it lost with {count:words} runs finished.",
        experts.runs,
    )

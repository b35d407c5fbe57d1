"""Beating the hint."""

from spider.coach.contest import Showing
from spider.engine.game import Game
from spider.text import words

ASK = "Did I beat the hint?"
LOADING, TRY_AGAIN = "The expert hint has not loaded yet, so it cannot play.", "Try again"
PLAYING = "The expert hint is playing the same cards…"


def verdict(game: Game, experts: Showing) -> str:
    own = Showing.of(game)
    if own.merit > experts.merit:
        return f"You beat the hint{'' if game.unaided else ', with help'}."
    return "A tie with the hint." if own.merit == experts.merit else "The hint did better."


def fared(experts: Showing) -> str:
    return f"Without peeking or undo, the expert {_did(experts)}."


def shared(game: Game, experts: Showing) -> str:
    own = Showing.of(game)
    if own.merit > experts.merit:
        return f"I beat the expert hint{'' if game.unaided else ', with help'}: it {_did(experts)}."
    if own.merit == experts.merit:
        return f"I tied with the expert hint: it {_did(experts)}."
    return f"The expert hint beat me: it {_did(experts)}."


def curve(experts: Showing) -> str:
    return f"The dotted line is the expert hint’s own game, which it {_did(experts)}."


def _did(experts: Showing) -> str:
    if experts.won:
        return f"won in {words.tally(experts.moves, 'move')}"
    return f"lost with {words.count(experts.runs, 'run')} finished"

"""Buttons that several features' panels offer."""

from spider.app.drawing import button
from spider.app.protocol.intents import GiveUp
from spider.app.protocol.views import Button
from spider.app.questions import agreed
from spider.saves.game import SavedGame
from spider.text import panel as text


def cancel() -> Button:
    return button(text.CANCEL(), {"type": "close"})


def give_up_and_review(saved: SavedGame) -> Button:
    intent = GiveUp(type="give-up", slot=saved.slot, review=True)
    return button(text.GIVE_UP_AND_REVIEW(), intent)


def ways_out(saved: SavedGame) -> list[Button]:
    """List what a player who is stuck can do."""
    give_up = give_up_and_review(saved)
    return [
        # A game that cannot go on is given up without a question, unless its day would be lost.
        give_up if saved.is_last_chance else agreed(give_up, saved),
        button(text.UNDO(), {"type": "undo"}),
        button(text.RESTART(), {"type": "restart"}),
        button(text.NEW_DEAL(), {"type": "new"}),
    ]

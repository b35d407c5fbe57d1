"""Buttons that several features' panels offer."""

from spider.app.drawing import button
from spider.app.protocol.views import Button
from spider.text import panel as text
from spider.text import solver as solver_text


def cancel() -> Button:
    return button(text.CANCEL(), {"type": "close"})


def guide_me() -> Button:
    return button(solver_text.GUIDE_ME(), {"type": "guide-me"})


def give_up_and_review() -> Button:
    return button(text.GIVE_UP_AND_REVIEW(), {"type": "give-up", "review": True})


def ways_out() -> list[Button]:
    """List what a player who is stuck can do."""
    return [
        button(text.UNDO(), {"type": "undo"}),
        button(text.RESTART(), {"type": "restart"}),
        give_up_and_review(),
        button(text.NEW_DEAL(), {"type": "new"}),
    ]

"""Asking the player, before something is done that cannot be undone."""

from typing import cast

from spider.app.drawing import button
from spider.app.protocol.intents import Confirmed, Intent
from spider.app.protocol.replies import Question
from spider.app.protocol.views import Button
from spider.app.session import DeclinedError, Session
from spider.saves.game import SavedGame
from spider.text import refusals
from spider.text.questions import Wording, with_streak


def ask(session: Session, wording: Wording, about: SavedGame, yes: Intent, *others: Button) -> None:
    """Ask about one game. Each answer carries a stamp, and acts only on the game as it is now."""
    choices = (agreed(each, about) for each in (button(wording.yes, yes), *others))
    offer(session, wording, *choices)


def ask_to_discard(
    session: Session, wording: Wording, about: SavedGame, yes: Intent, *others: Button
) -> None:
    """Ask about something that would end a game, and name the streak that would go with it."""
    ask(session, with_streak(wording, session.streak_at_stake(about)), about, yes, *others)


def agreed(choice: Button, about: SavedGame) -> Button:
    """Make a button that asks no question, and acts only on the game as it is now."""
    return {**choice, "intent": cast(Intent, {**choice["intent"], "sure": _stamp(about)})}


def offer(session: Session, wording: Wording, *choices: Button) -> None:
    """Ask a question whose answers are tied to no game."""
    question = Question(
        title=wording.title, text=wording.text, choices=list(choices), cancel=wording.no
    )
    session.events.setdefault("ask", []).append(question)


def is_sure(intent: Confirmed, about: SavedGame | None) -> bool:
    """Whether the player has agreed to this intent, for this very game as it stands."""
    if "sure" in intent and (not about or intent["sure"] != _stamp(about)):
        raise DeclinedError(refusals.QUESTION_LAPSED())
    return "sure" in intent


def _stamp(saved: SavedGame) -> str:
    return f"{saved.id} {saved.revision}"

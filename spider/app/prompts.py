"""What the game has to say about a table without being asked."""

from typing import Literal

from spider.app.session import Session
from spider.engine.circles import goes_in_circles
from spider.saves.settings import POINTERS

Prompt = Literal["stuck", "circles", "colours", "pointer"]
MOVES_PER_POINTER = 4


def prompt(session: Session) -> Prompt | None:
    """The most pressing."""
    if not session.current or session.game.over:
        return None
    table, settings = session.game.table, session.profile.settings
    if next(table.moves(), None) is None:
        return "stuck"
    if session.memo("circles", table, lambda: goes_in_circles(table)):
        return "circles"
    is_offered = settings["four_colours"] or settings["colours_offered"]
    if session.on_a_phone and table.suits == 4 and not is_offered:
        return "colours"
    return "pointer" if settings["pointers_seen"] < POINTERS else None


def dismiss(session: Session) -> None:
    _pass(session, POINTERS)


def step_aside(session: Session) -> None:
    """For a player who is busy playing."""
    if session.game.moves % MOVES_PER_POINTER == 1:
        _pass(session, session.profile.settings["pointers_seen"] + 1)


def _pass(session: Session, pointers_seen: int) -> None:
    match prompt(session):
        case "colours":
            session.profile.choose(colours_offered=True)
        case "pointer":
            session.profile.choose(pointers_seen=pointers_seen)

"""Beating the hint: the expert's game on the same cards."""

from spider.app.protocol import intents
from spider.app.session import Session
from spider.coach.contest import Contest, ExpertsGame, experts_game_of, note_of
from spider.saves.game import SavedGame
from spider.search.slices import Search
from spider.text import refusals


def ask_for(session: Session, _: intents.Plain) -> None:
    if session.game.over:
        session.contested, session.uncontested = session.saved.id, None


def is_wanted(session: Session, saved: SavedGame) -> bool:
    asked = (bool(saved.day) or saved.id == session.contested) and saved.id != session.uncontested
    return asked and saved.game.over and not _stored(session, saved)


def is_awaited(session: Session) -> bool:
    """The result of the game on the table is waiting for it."""
    saved = session.current
    return bool(saved and is_wanted(session, saved))


def contest_of(session: Session, saved: SavedGame) -> Contest:
    return session.memo("contest", saved.deal, lambda: Contest(*saved.deal))


def playing(session: Session, saved: SavedGame) -> Search[None]:
    try:
        experts = yield from contest_of(session, saved).playing()
    except MemoryError:
        session.uncontested, session.events["notice"] = saved.id, refusals.NO_MEMORY_FOR_THE_EXPERT
    else:
        session.profile.annotate(saved.id, note_of(experts))


def experts_game(session: Session, saved: SavedGame) -> ExpertsGame | None:
    if is_wanted(session, saved):
        return contest_of(session, saved).result
    return _stored(session, saved)


def _stored(session: Session, saved: SavedGame) -> ExpertsGame | None:
    record = session.profile.history.records.get(saved.id)
    return experts_game_of(record) if record else None

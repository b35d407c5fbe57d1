"""What the app works out while the player is doing something else."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any

from spider.app.activity import Reviewing, Searching, behind
from spider.app.handlers import contesting, playing, practising, reviewing
from spider.app.session import Session
from spider.saves.game import SavedGame
from spider.saves.profile import replay
from spider.search.series import landings
from spider.search.slices import Search
from spider.solver.findings import Findings

FINISH_LOOK = 20_000
"""Nobody has asked for this search, so it is kept to little memory and battery."""

Chore = tuple[Hashable, Callable[[], Search[Any]]]


def chores(session: Session) -> Iterator[Chore]:
    """The most pressing first."""
    in_review = isinstance(behind(session.activity), Reviewing)
    if session.current and not (in_review or (game := session.game).over):
        if session.profile.settings["mixed_piles"]:
            yield playing.mixed_piles_subject(session), partial(landings, game.table)
        if playing.all_in_sight(session):
            yield ("finish", game.table), lambda: session.findings.look(game.table, FINISH_LOOK)
    if session.has_network:
        yield from _with_the_network(session)


def needs_network(session: Session) -> bool:
    """Whether the player can see that something is waiting for the network."""
    doing, saved = session.activity, session.current
    if isinstance(doing, Searching):
        return doing.needs_network
    is_practice = bool(saved and saved.practice and not saved.game.over)
    is_coached = isinstance(doing, Reviewing) or is_practice or bool(session.coach)
    return is_coached or contesting.is_awaited(session)


def _with_the_network(session: Session) -> Iterator[Chore]:
    if isinstance(doing := behind(session.activity), Reviewing):
        review = doing.review
        if not review.judged:
            yield ("review", review), partial(reviewing.judging, session, doing.saved, review)
        if not review.last_win:
            yield ("last win", review), lambda: review.solving(Findings(review.game.layout))
        yield from _contest(session, doing.saved)
        return
    if session.current and session.saved.practice and not session.game.over:
        yield practising.subject(session), partial(practising.watching, session)
    if session.current:
        yield from _contest(session, session.saved)
    if record := reviewing.awaiting_review(session):
        saved = session.memo("ended", (record.id, record.ended), partial(replay, record))
        if saved and not (review := reviewing.review_of(session, saved)).judged:
            yield ("review", review), partial(reviewing.judging, session, saved, review)


def _contest(session: Session, saved: SavedGame) -> Iterator[Chore]:
    if contesting.is_wanted(session, saved):
        yield ("contest", saved.id), partial(contesting.playing, session, saved)

"""What the app works out while the player is doing something else."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any

from spider.app.activity import Reviewing, behind
from spider.app.handlers import contesting, hinting, playing, practising, reviewing
from spider.app.session import Session
from spider.saves.game import SavedGame
from spider.saves.profile import replay
from spider.search.slices import Search
from spider.solver.findings import Findings

FINISH_LOOK = 20_000

Chore = tuple[Hashable, Callable[[], Search[Any]]]


def chores(session: Session) -> Iterator[Chore]:
    """The most pressing first."""
    if isinstance(doing := behind(session.activity), Reviewing):
        review = doing.review
        if not review.judged:
            yield ("review", review), partial(reviewing.judging, session, doing.saved, review)
        if not review.last_win:
            yield ("last win", review), lambda: review.solving(Findings(review.game.layout))
        yield from _contest(session, doing.saved)
        return
    if session.current and not (game := session.game).over:
        if session.saved.practice:
            yield practising.subject(session), partial(practising.watching, session)
        if playing.all_in_sight(session):
            yield ("finish", game.table), lambda: session.findings.look(game.table, FINISH_LOOK)
        # A player who never asks for a hint spends no battery on one.
        shown = game.hinted.get(game.table)
        if game.hints and not (shown and shown.peeked):
            yield hinting.subject(session), partial(hinting.thinking, session)
    if session.current:
        yield from _contest(session, session.saved)
    if record := reviewing.awaiting_review(session):
        saved = session.memo("ended", (record.id, record.ended), partial(replay, record))
        if saved and not (review := reviewing.review_of(session, saved)).judged:
            yield ("review", review), partial(reviewing.judging, session, saved, review)


def _contest(session: Session, saved: SavedGame) -> Iterator[Chore]:
    if contesting.is_wanted(session, saved):
        yield ("contest", saved.id, saved.game.over), partial(contesting.playing, session, saved)

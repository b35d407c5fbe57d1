"""The review of a finished game: opening it, and working it out.

The game that ended last is worked out even if nobody opens it, for the coach's figures and drills.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from spider.app.activity import Playing
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.replay import WatchingLine
from spider.app.features.review_screen import Reviewing
from spider.app.jobs import Job, Urgency
from spider.app.memo import Memo
from spider.app.protocol import intents
from spider.app.session import DeclinedError, Event, Session
from spider.coach.progress import figures_of, note_of
from spider.coach.review import Review
from spider.coach.schooling import Schooling, new_drill
from spider.engine.errors import IllegalError, Rule
from spider.saves.game import SavedGame
from spider.saves.profile import replay
from spider.search.slices import Search
from spider.solver.findings import Findings
from spider.text import coach as coach_text
from spider.text import review as text

DRILLS_PER_GAME = 3


class _Work(NamedTuple):
    review: Review
    judging: Job[None]
    solving: Job[Any]
    """The search for the last table that could still be won."""


@dataclass
class _State:
    work: Memo[_Work] = field(default_factory=Memo)
    latest: Memo[SavedGame | None] = field(default_factory=Memo)
    """The game that ended last, replayed from its record."""


def review(session: Session, intent: intents.Review) -> None:
    if "id" in intent:
        record = session.profile.history.records.get(intent["id"])
        if not (saved := record and replay(record)):
            raise DeclinedError(text.NO_MOVES())
    elif not (saved := session.saved).game.over:
        raise IllegalError(Rule.NOT_OVER)
    open_review(session, saved)


def open_review(session: Session, saved: SavedGame) -> None:
    if session.is_in_play(saved.game):
        raise DeclinedError(coach_text.IN_PLAY())
    # A review is help: it shows the better lines, and what the solver knows.
    session.profile.note_help([saved.deal])
    session.enter(Reviewing(session, saved, _work_on(session, saved).review))
    session.events["screen"] = "table"


def watch_better(session: Session, intent: intents.GoTo) -> None:
    doing = session.activity
    if isinstance(doing, Reviewing) and (found := doing.review.mistake_at(intent["at"])):
        session.enter(WatchingLine(doing.tables[found.at], found.variation, back=doing))


def jobs(session: Session) -> Iterator[Job[Any]]:
    if saved := session.activity.reviewed:
        work = _work_on(session, saved)
        work.judging.urgency = Urgency.WATCHED
        yield from (work.judging, work.solving)
    elif session.has_weights and (saved := _awaiting_review(session)):
        work = _work_on(session, saved)
        work.judging.urgency = Urgency.IDLE
        yield work.judging


def hear(session: Session, event: Event) -> None:
    # Another tab may have dealt the cards of the open review.
    saved = session.activity.reviewed
    if event is Event.SAVES_READ and saved and session.is_in_play(saved.game):
        session.enter(Playing())
        session.events["notice"] = coach_text.IN_PLAY()


def _work_on(session: Session, saved: SavedGame) -> _Work:
    def begin() -> _Work:
        review = Review(saved.game)
        judging = Job(_judging(session, saved, review), needs_weights=True)
        solving = Job(review.solving(Findings(saved.game.layout)), needs_weights=True)
        return _Work(review, judging, solving)

    return session.state(_State).work.get((saved.id, saved.changed), begin)


def _judging(session: Session, saved: SavedGame, review: Review) -> Search[None]:
    """Work the review out, store its figures, and keep its worst mistakes for another day."""
    yield from review.judging()
    session.profile.annotate(saved.id, note_of(review))
    schooling = session.profile.schooling
    drills = {
        str(review.tables[each.at]): new_drill(
            each.kind, " ".join(map(str, each.variation)), session.local_day
        )
        for each in review.mistakes[: min(DRILLS_PER_GAME, schooling.room)]
        if str(review.tables[each.at]) not in schooling.drills
    }
    if drills:
        session.profile.learn(Schooling(drills=drills))


def _awaiting_review(session: Session) -> SavedGame | None:
    """Find the game that ended last, unless its figures are stored already."""
    latest = session.profile.history.latest
    if not (latest and latest.log and latest.moves) or figures_of(latest):
        return None
    if session.is_in_play(latest):
        return None
    return session.state(_State).latest.get((latest.id, latest.ended), partial(replay, latest))


FEATURE = Feature(
    intents={
        "review": Handler(review, Scope.SCENE),
        "watch-better": Handler(watch_better, Scope.SCENE),
    },
    jobs=jobs,
    hear=hear,
)

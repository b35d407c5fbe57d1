"""The review of a finished game: opening it, and working it out.

The game that ended last is worked out even if nobody opens it, for the coach's figures and drills.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from spider.app.activity import Playing
from spider.app.drawing import button
from spider.app.feature import Feature, Handler, Scope
from spider.app.features import coach
from spider.app.features.replay import WatchingLine
from spider.app.features.review_screen import Reviewing
from spider.app.jobs import Job, Urgency, Wanted
from spider.app.memo import Memo
from spider.app.protocol import intents
from spider.app.session import DeclinedError, Event, Session
from spider.coach.blame import Account
from spider.coach.progress import mistakes_in, note_of, summary_of
from spider.coach.review import Review
from spider.coach.schooling import Schooling, new_drill
from spider.engine.errors import IllegalError, Rule
from spider.saves.game import SavedGame
from spider.saves.profile import replay
from spider.search.slices import Search
from spider.solver.findings import Findings
from spider.text import coach as coach_text
from spider.text import puzzles as puzzle_text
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
    replayed: Memo[SavedGame | None] = field(default_factory=Memo)
    """The game that is being judged unasked, replayed from its record."""


def review(session: Session, intent: intents.Review) -> None:
    if "id" in intent:
        record = session.profile.history.records.get(intent["id"])
        if not (saved := record and replay(record)):
            raise DeclinedError(text.NO_MOVES())
    elif not (saved := session.saved).game.over:
        raise IllegalError(Rule.NOT_OVER)
    open_review(session, saved, from_history="id" in intent)


def open_review(session: Session, saved: SavedGame, *, from_history: bool = False) -> None:
    if session.is_in_play(saved.game):
        raise DeclinedError(coach_text.IN_PLAY())
    # A review is help: it shows the better lines, and what the solver knows.
    session.profile.note_help([saved.deal])
    review = _work_on(session, saved).review
    session.enter(Reviewing(session, saved, review, from_history=from_history))
    session.events["screen"] = "table"


def reveal(session: Session, intent: intents.GoTo) -> None:
    if isinstance(doing := session.activity, Reviewing):
        doing.revealed.add(intent["at"])
        doing.was_moved = True


def watch_better(session: Session, intent: intents.GoTo) -> None:
    doing, at = session.activity, intent["at"]
    if isinstance(doing, Reviewing) and (best := doing.review.best_at(at)):
        mistake = doing.review.mark_at(at)
        offers = [button(puzzle_text.TRY_IT(), {"type": "retry", "at": at})] if mistake else []
        session.enter(WatchingLine(doing.tables[at], (mistake or best).variation, doing, offers))


def jobs(session: Session) -> Iterator[Wanted]:
    if saved := session.activity.reviewed:
        work = _work_on(session, saved)
        yield from ((Urgency.WATCHED, job) for job in (work.judging, work.solving))
    elif session.has_weights and (saved := _awaiting_review(session)):
        yield Urgency.IDLE, _work_on(session, saved).judging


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
    # A game that was reviewed before has had its drills.
    record = session.profile.history.records.get(saved.id)
    is_first = not record or mistakes_in(record) is None
    session.profile.annotate(saved.id, note_of(review))
    if reviewing := session.activity.find(Reviewing):
        reviewing.turn_to_the_worst()
        session.say(text.answer(review, Account.of(review)))
    schooling = session.profile.schooling
    teaching = [each for each in review.mistakes if each.cause and not each.is_slip]
    drills = {
        str(each.table): new_drill(each, session.local_day)
        for each in teaching[: min(DRILLS_PER_GAME, schooling.room) * is_first]
        if str(each.table) not in schooling.drills
    }
    if drills:
        session.profile.learn(Schooling(drills=drills))


def _awaiting_review(session: Session) -> SavedGame | None:
    """Find a game whose figures are not stored: the last one or, for the coach, any recent one."""
    history = session.profile.history
    for record in coach.recent_games(session) or filter(None, [history.latest]):
        if record.log and record.moves and not (summary_of(record) or session.is_in_play(record)):
            subject = record.id, record.ended
            return session.state(_State).replayed.get(subject, partial(replay, record))
    return None


FEATURE = Feature(
    intents={
        "review": Handler(review, Scope.SCENE),
        "reveal": Handler(reveal, Scope.SCENE),
        "watch-better": Handler(watch_better, Scope.SCENE),
    },
    jobs=jobs,
    hear=hear,
)

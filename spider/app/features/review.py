"""The review of a finished game: opening it, and working it out.

The game that ended last is worked out even if nobody opens it, for the coach's figures and drills.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from spider.app.activity import Playing
from spider.app.feature import Feature, Handler, Scope
from spider.app.features import statistics
from spider.app.features.review_screen import Origin, Reviewing
from spider.app.jobs import Job, Urgency, Wanted
from spider.app.protocol import intents
from spider.app.session import DeclinedError, Event, Session
from spider.coach.account import Account
from spider.coach.progress import Summary, mistakes_in, progress, summary_of
from spider.coach.review import Review
from spider.coach.schooling import Schooling
from spider.engine.errors import IllegalError, MalformedError, Rule
from spider.loft.history import latest_first
from spider.loft.record import Record
from spider.saves.fields import Damage
from spider.saves.game import SavedGame
from spider.saves.profile import replay
from spider.search.slices import Search
from spider.solver.findings import Findings
from spider.text import refusals
from spider.text import review as text


class _Judging(Job[None]):
    """This works a review out. Its game is replayed only when it is first needed."""

    def __init__(self, session: Session, load: Callable[[], SavedGame]) -> None:
        self._load = load
        super().__init__(lambda: _judging(session, self.saved, self.review), needs_weights=True)

    @cached_property
    def saved(self) -> SavedGame:
        return self._load()

    @cached_property
    def review(self) -> Review:
        return Review(self.saved.game)

    @cached_property
    def solving(self) -> Job[None]:
        """The search for the last table that could still be won."""
        findings = Findings(self.saved.game.layout)
        return Job(partial(self.review.solving, findings), needs_weights=True)


def review(session: Session, intent: intents.Review) -> None:
    if "id" in intent:
        record = session.profile.history.records.get(intent["id"])
        if not (saved := record and replay(record)):
            raise DeclinedError(text.NO_MOVES())
    elif not (saved := session.saved).game.over:
        raise IllegalError(Rule.NOT_OVER)
    open_review(session, saved, origin="history" if "id" in intent else "table")


def open_review(session: Session, saved: SavedGame, *, origin: Origin = "table") -> None:
    # The player has agreed to what a link costs, even if it is to a game in progress.
    if origin != "link" and session.is_in_play(saved.game):
        raise DeclinedError(refusals.IN_PLAY())
    # A review is help: it shows the better lines, and what the solver knows.
    session.profile.note_help([saved.deal])
    job = _job_for(session, saved)
    work = job, job.solving
    session.enter(Reviewing(session, saved, job.review, work, origin=origin))
    session.events["screen"] = "table"


def reveal(session: Session, intent: intents.GoTo) -> None:
    if isinstance(doing := session.activity, Reviewing):
        doing.revealed.add(intent["at"])
        doing.was_moved = True


def watch_better(session: Session, intent: intents.GoTo) -> None:
    doing = session.activity
    if isinstance(doing, Reviewing) and (mistake := doing.review.mark_at(intent["at"])):
        doing.watch(mistake)


def takeaway(session: Session, _: intents.Plain) -> None:
    if isinstance(doing := session.activity, Reviewing):
        doing.end()


def jobs(session: Session) -> Iterator[Wanted]:
    if reviewing := session.activity.find(Reviewing):
        yield from ((Urgency.WATCHED, job) for job in reviewing.work)
    elif job := next((each for each in _unjudged(session) if not each.error), None):
        yield Urgency.IDLE, job


def hear(session: Session, event: Event) -> None:
    # Another tab may have dealt the cards of the open review.
    doing = session.activity.find(Reviewing) if event is Event.SAVES_READ else None
    if doing and doing.origin != "link" and session.is_in_play(doing.saved.game):
        session.enter(Playing())
        session.events["notice"] = refusals.IN_PLAY()


def _job_for(session: Session, saved: SavedGame) -> _Judging:
    subject = saved.id, saved.changed
    return session.jobs.get(_Judging, subject, lambda: _Judging(session, lambda: saved))


def _replayed(record: Record) -> SavedGame:
    if not (saved := replay(record)):
        raise MalformedError(Damage.RECORD)
    return saved


def _judging(session: Session, saved: SavedGame, review: Review) -> Search[None]:
    """Work the review out, store its figures, and keep its worst mistakes for another day."""
    yield from review.judging()
    if (record := session.profile.history.records.get(saved.id)) and not summary_of(record):
        _learn_from(session, record, review)
    if reviewing := session.activity.find(Reviewing):
        reviewing.turn_to_the_worst()
        session.say(text.answer(review, Account.of(review)))


def _learn_from(session: Session, record: Record, review: Review) -> None:
    profile = session.profile
    # The focus is of the game just played, and not of an old one that is judged late.
    is_latest = record is profile.history.latest
    profile.annotate(record.id, Summary.of(review, session.focus if is_latest else None).note)
    if is_latest:
        session.focus_on(
            progress(latest_first(profile.history.records.values())).next_focus(session.focus)
        )
    # A game that an earlier judge reviewed has had its drills.
    drills = profile.schooling.new_drills(review.mistakes, session.local_day)
    if drills and mistakes_in(record) is None:
        profile.learn(Schooling(drills=drills))


def _unjudged(session: Session) -> Iterator[_Judging]:
    """Give a job for each game whose figures are not stored: the last one or, while Statistics is
    open, any recent one."""
    history = session.profile.history
    for record in statistics.recent_games(session) or filter(None, [history.latest]):
        if record.log and record.moves and not (summary_of(record) or session.is_in_play(record)):
            make = partial(_Judging, session, partial(_replayed, record))
            yield session.jobs.get(_Judging, (record.id, record.ended), make)


FEATURE = Feature(
    intents={
        "review": Handler(review, Scope.SCENE),
        "takeaway": Handler(takeaway, Scope.SCENE),
        "reveal": Handler(reveal, Scope.SCENE),
        "watch-better": Handler(watch_better, Scope.SCENE),
    },
    jobs=jobs,
    hear=hear,
)

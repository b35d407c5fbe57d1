"""Stepping through a finished game, or through a line on a copy."""

from spider.app import activity, prompts
from spider.app.activity import Puzzling, Replaying, Reviewing
from spider.app.protocol import intents
from spider.app.session import DeclinedError, Session
from spider.coach.progress import figures_of, note_of
from spider.coach.review import Review
from spider.coach.schooling import Schooling, new_drill
from spider.engine.errors import IllegalError, Rule
from spider.loft.record import Record
from spider.saves.game import SavedGame
from spider.saves.profile import replay
from spider.search.slices import Search
from spider.text import coach as coach_text
from spider.text import review as text

DRILLS_PER_GAME = 3


def review(session: Session, intent: intents.Review) -> None:
    if "id" in intent:
        record = session.profile.history.records.get(intent["id"])
        if not (saved := record and replay(record)):
            raise DeclinedError(text.NO_MOVES)
    elif not (saved := session.saved).game.over:
        raise IllegalError(Rule.NOT_OVER)
    open_review(session, saved)


def open_review(session: Session, saved: SavedGame) -> None:
    if session.is_in_play(saved.game):
        raise DeclinedError(coach_text.IN_PLAY)
    # It shows the better lines, and what the solver knows.
    session.profile.note_help([saved.deal])
    session.activity = Reviewing(saved, review_of(session, saved))
    session.events["screen"] = "table"


def close_if_in_play(session: Session) -> None:
    """Another tab may have dealt the cards of the open review."""
    if (doing := activity.review_behind(session.activity)) and session.is_in_play(doing.saved.game):
        session.activity, session.events["notice"] = activity.Playing(), coach_text.IN_PLAY


def review_of(session: Session, saved: SavedGame) -> Review:
    return session.memo("review", (saved.id, saved.changed), lambda: Review(saved.game))


def judging(session: Session, saved: SavedGame, review: Review) -> Search[None]:
    """Work the review out, store its figures, and keep its worst mistakes for another day."""
    yield from review.judging()
    session.profile.annotate(saved.id, note_of(review))
    schooling = session.profile.schooling
    drills = {
        str(review.tables[each.at]): new_drill(
            each.kind, " ".join(map(str, each.way)), session.local_day
        )
        for each in review.mistakes[: min(DRILLS_PER_GAME, schooling.room)]
        if str(review.tables[each.at]) not in schooling.drills
    }
    if drills:
        session.profile.learn(Schooling(drills=drills))


def awaiting_review(session: Session) -> Record | None:
    """The game that ended last, until its figures are stored."""
    latest = session.profile.history.latest
    if latest and latest.log and latest.moves and not figures_of(latest):
        return None if session.is_in_play(latest) else latest
    return None


def go_to(session: Session, intent: intents.GoTo) -> None:
    if isinstance(doing := session.activity, Replaying | Reviewing):
        doing.at = max(0, min(intent["at"], len(doing.line)))


def step(session: Session, intent: intents.Step) -> None:
    if isinstance(doing := session.activity, Replaying | Reviewing):
        go_to(session, {"type": "go-to", "at": doing.at + intent["by"]})


def watch_better(session: Session, intent: intents.GoTo) -> None:
    if isinstance(doing := session.activity, Reviewing) and (
        found := doing.review.mistake_at(intent["at"])
    ):
        session.activity = Replaying.of_line(doing.review.tables[found.at], found.way, back=doing)


def close(session: Session, _: intents.Plain) -> None:
    doing, saved = session.activity, session.current
    if isinstance(doing, activity.Playing):
        prompts.dismiss(session)
    session.activity = activity.after_closing(doing)
    if isinstance(doing, Reviewing) and saved and saved.id == doing.saved.id:
        session.events["showResult"] = True
    elif isinstance(doing, Reviewing | Puzzling) and isinstance(session.activity, activity.Playing):
        session.events["screen"] = "coach"

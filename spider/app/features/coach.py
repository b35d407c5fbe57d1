"""The coach's screen: lessons, mistakes that have come back, and progress."""

from dataclasses import dataclass, field

from spider.app.drawing import button
from spider.app.feature import Feature, Handler
from spider.app.memo import Memo
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.kinds import PRINCIPLES
from spider.coach.lessons import LESSONS, PUZZLES
from spider.coach.progress import RECENT, progress
from spider.loft.grades import GRADES
from spider.loft.history import latest_first
from spider.loft.record import WON, Record
from spider.text import coach as text
from spider.text.game import GRADE_NAMES
from spider.text.lessons import TITLES


@dataclass
class _State:
    asked: intents.Coach | None = None
    """What the screen is to show, while it is open."""
    order: Memo[list[str]] = field(default_factory=Memo)


def open_or_close(session: Session, intent: intents.Coach) -> None:
    state = session.state(_State)
    state.asked, state.order = intent if intent["suits"] else None, Memo()


def is_open(session: Session) -> bool:
    return session.state(_State).asked is not None


def recent_games(session: Session) -> list[Record]:
    """List the games that the screen's figures come from, while it is open."""
    return _games(session)[:RECENT]


def _games(session: Session) -> list[Record]:
    state, history = session.state(_State), session.profile.history
    if not state.asked:
        return []
    suits, unfinished = state.asked["suits"], {saved.id for saved in session.unfinished}
    # Sorting a long history is too slow for every slice of a job, so the order is kept.
    ids = state.order.get(
        (suits, len(history.records), unfinished),
        lambda: [r.id for r in latest_first(history.records.values()) if r.suits == suits],
    )
    return [history.records[each] for each in ids if each not in unfinished]


def draw(session: Session, view: views.View) -> None:
    # This reads the whole history, so it is done only while the screen is open.
    if not (asked := session.state(_State).asked):
        return
    schooling, history = session.profile.schooling, session.profile.history
    suits, records = asked["suits"] or 1, _games(session)
    found = progress(records)
    lesson = found.costliest and PRINCIPLES[found.costliest].value
    solved = {name: min(schooling.lessons.get(name, 0), PUZZLES) for name in LESSONS}
    view["coach"] = {
        "lessons": [
            {
                "key": name,
                "title": TITLES[name](),
                "state": text.lesson_state(count),
                "share": count / PUZZLES,
            }
            for name, count in solved.items()
        ],
        "drills": text.drills(schooling, session.local_day),
        "due": bool(schooling.due(session.local_day)),
        "won": text.share_won(history.loft.statistics[suits]),
        "grades": _by_grade(records),
        "costliest": text.costliest(found),
        "remedy": [button(text.take_lesson(lesson), {"type": "lesson", "lesson": lesson})]
        if lesson
        else [],
        "games": [_game(record) for record in records[: asked["games"]]],
        "more": len(records) > asked["games"],
    }


def _by_grade(records: list[Record]) -> list[views.Figure]:
    won = {grade: [r.outcome == WON for r in records if r.grade == grade] for grade in GRADES}
    return [
        {"key": grade, "label": GRADE_NAMES[grade](), "value": text.won_of(sum(each), len(each))}
        for grade, each in won.items()
        if any(won.values())
    ]


def _game(record: Record) -> views.PastGame:
    return {
        "name": text.game_name(record),
        "outcome": text.game_outcome(record),
        "details": text.game_details(record),
        "review": {"type": "review", "id": record.id} if record.log and record.moves else None,
    }


FEATURE = Feature(intents={"coach": Handler(open_or_close)}, draw=draw, needs_weights=is_open)

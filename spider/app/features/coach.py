"""The coach's screen: lessons, mistakes that have come back, and progress."""

from dataclasses import dataclass

from spider.app.drawing import button
from spider.app.feature import Feature, Handler
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.kinds import PRINCIPLES
from spider.coach.lessons import LESSONS, PUZZLES
from spider.coach.progress import progress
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


def open_or_close(session: Session, intent: intents.Coach) -> None:
    session.state(_State).asked = intent if intent["suits"] else None


def is_open(session: Session) -> bool:
    return session.state(_State).asked is not None


def draw(session: Session, view: views.View) -> None:
    # This reads the whole history, so it is done only while the screen is open.
    if not (asked := session.state(_State).asked):
        return
    schooling, history = session.profile.schooling, session.profile.history
    suits, unfinished = asked["suits"] or 1, {saved.id for saved in session.unfinished}
    records = latest_first(
        r for r in history.records.values() if r.suits == suits and r.id not in unfinished
    )
    found = progress(records)
    lesson = found.commonest and PRINCIPLES[found.commonest].value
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
        "trend": text.trend(found),
        "lost": found.lost,
        "lostLabel": text.lost_label(found.lost),
        "commonest": text.commonest(found),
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

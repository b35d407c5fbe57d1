"""Lessons and drills as they are saved."""

from datetime import date

from spider.coach.five import MISSES_KEPT, MOST_POINTS, Five
from spider.coach.habits import Focus
from spider.coach.schooling import Drill, Schooling
from spider.engine.errors import MalformedError
from spider.hint.kinds import Kind
from spider.hint.principles import Principle
from spider.loft.record import are_within
from spider.saves.fields import LARGEST, VERSION, Damage, Json, field, whole


def write_schooling(schooling: Schooling) -> Json:
    drills = {table: drill._asdict() for table, drill in schooling.drills.items()}
    five = schooling.five._asdict()
    saved = {"lessons": schooling.lessons, "drills": drills, "five": five}
    return {"version": VERSION, **saved, "focus": schooling.focus._asdict()}


def read_schooling(data: Json) -> Schooling:
    """Read the lessons and the drills. A drill's table and moves are checked when it is opened."""
    lessons, drills = field(data, "lessons", dict), field(data, "drills", dict)
    return Schooling(
        {lesson: whole(lessons, lesson) for lesson in lessons},
        {table: _read_drill(field(drills, table, dict)) for table in drills},
        _read_five(field(data, "five", dict)) if "five" in data else Five(),
        _read_focus(field(data, "focus", dict)) if "focus" in data else Focus(),
    )


def _read_focus(data: Json) -> Focus:
    return Focus(min(whole(data, "changes"), LARGEST // 2), field(data, "habit", str))


def _read_five(data: Json) -> Five:
    # With room to go on counting.
    tried, day, done, right, points = (min(whole(data, n), LARGEST // 2) for n in Five._fields[:5])
    missed = (Principle(each) for each in field(data, "missed", list) if each in list(Principle))
    days = tuple(map(_read_day, field({"other_days": [], **data}, "other_days", list)))
    drilled = tuple(map(str, field({"drilled": [], **data}, "drilled", list)))
    points = min(points, MOST_POINTS)
    return Five(tried, day, done, right, points, tuple(missed)[-MISSES_KEPT:], days, drilled)


def _read_day(row: object) -> tuple[int, int, int]:
    if type(row) is not list or len(row) != 3 or not are_within(row, 0, LARGEST - 1):
        raise MalformedError(Damage.RANGE, name="other_days")
    day, done, right = (min(each, LARGEST // 2) for each in row)
    return day, done, right


def _read_drill(data: Json) -> Drill:
    if data.get("kind") not in list(Kind):
        raise MalformedError(Damage.RANGE, name="kind")
    if not 1 <= (due := whole(data, "due")) <= date.max.toordinal():
        raise MalformedError(Damage.DATE)
    return Drill(
        # With room to go on counting.
        min(whole(data, "tries"), LARGEST // 2),
        whole(data, "solved"),
        due,
        Kind(data["kind"]),
        field(data, "way", str),
        field({"played": "", **data}, "played", str),
        field({"worse": "", **data}, "worse", str),
    )

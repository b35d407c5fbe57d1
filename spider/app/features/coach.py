"""The coach's screen: today's five, progress and the lessons."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from spider.app.drawing import button
from spider.app.feature import Feature, Handler
from spider.app.memo import Memo
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.accuracy import ordinary_accuracy
from spider.coach.habits import HABITS, as_habit
from spider.coach.lessons import LESSONS, PUZZLES
from spider.coach.progress import RECENT, Progress, progress
from spider.coach.results import Step, next_step
from spider.loft.history import latest_first
from spider.loft.record import Record
from spider.text import coach as text
from spider.text import habits as habit_text
from spider.text import lessons as lesson_text
from spider.text import puzzles as puzzle_text
from spider.text.principles import NAMES


@dataclass
class _State:
    asked: intents.Coach | None = None
    """What the screen is to show, while it is open."""
    order: Memo[list[str]] = field(default_factory=Memo)


def open_or_close(session: Session, intent: intents.Coach) -> None:
    state = session.state(_State)
    state.asked, state.order = intent if intent["suits"] else None, Memo()


def choose_focus(session: Session, intent: intents.Focus) -> None:
    if habit := as_habit(intent["habit"]):
        session.focus_on(habit)
        session.say(habit_text.focus(habit))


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
    profile, suits, ended = session.profile, asked["suits"] or 1, _games(session)
    schooling, loft, found = profile.schooling, profile.loft_with_unfinished(), progress(ended)
    five, due = schooling.five.on(session.local_day), schooling.for_today(session.local_day)
    games = [*_in_progress(session, suits), *map(_game, ended[: asked["games"]])]
    listed = len(games) + len(ended[asked["games"] :])
    figures = text.statistics(loft.statistics[suits], ended)
    view["coach"] = {
        "five": puzzle_text.five_state(five, len(due)),
        "fiveButton": puzzle_text.five_button(five),
        "lessons": [_lesson(name, schooling.lessons.get(name, 0)) for name in LESSONS],
        "accuracy": _accuracy(found, suits),
        "trend": text.trend(found),
        "habits": list(_habits(session, found, suits)),
        "advice": list(_advice(session, suits, next_step(ended, loft))),
        "statistics": [{"label": label, "value": value} for label, value in figures.items()],
        "unlisted": text.unlisted(loft.statistics[suits].played - listed),
        "games": games,
        "more": listed > len(games),
    }


def _lesson(name: str, solved: int) -> views.Lesson:
    title, state = lesson_text.TITLES[name](), lesson_text.state(solved)
    return {"key": name, "title": title, "state": state, "share": min(1, solved / PUZZLES)}


def _accuracy(found: Progress, suits: int) -> views.Accuracy | None:
    if not (now := found.accuracy):
        return None
    course = [round(each.figure) for game in found.games if (each := game.losses.accuracy)]
    return {
        "figure": round(now.figure),
        "margin": text.margin(now),
        "course": course,
        "courseLabel": text.course(course),
        "ordinary": ordinary_accuracy(suits),
    }


def _habits(session: Session, found: Progress, suits: int) -> Iterator[views.Habit]:
    """List the focus, and then each other habit that has cost something, the costliest first."""
    focus = session.focus
    for habit in sorted(HABITS, key=lambda each: (each is not focus, -found.cost(each))):
        buttons = [button(lesson_text.LESSON(), {"type": "lesson", "lesson": habit.value})]
        buttons += _positions(session, suits, habit.value, habit_text.positions)
        if habit is not focus:
            buttons.append(button(habit_text.CHOOSE(), {"type": "focus", "habit": habit.value}))
        if habit is focus or found.cost(habit):
            yield {
                "name": habit_text.focus(habit) if habit is focus else NAMES[habit](),
                "check": habit_text.CHECKS[habit](),
                "cost": habit_text.cost(found, habit) if found.games else "",
                "isFocus": habit is focus,
                "buttons": buttons,
            }


def _positions(
    session: Session, suits: int, habit: str, label: Callable[[int], str]
) -> Iterator[views.Button]:
    if count := len(session.profile.schooling.positions(suits, habit)):
        yield button(
            label(count), {"type": "positions", "suits": suits, "habit": habit, "index": 0}
        )


def _advice(session: Session, suits: int, step: Step | None) -> Iterator[views.Button]:
    if step:
        harder = intents.NewDeal(type="new", suits=step.suits, grade=step.grade)
        yield button(text.next_step(step), harder)
    yield from _positions(session, suits, "", habit_text.deep_positions)


def _in_progress(session: Session, suits: int) -> Iterator[views.PastGame]:
    """A game counts as played from its first move, so it is listed from then too."""
    stored = session.profile.history.records
    for saved in session.unfinished:
        for record in saved.records or filter(None, [stored.get(saved.id)]):
            if record.suits == suits:
                yield {**_game(record), "outcome": text.IN_PROGRESS(), "review": None}


def _game(record: Record) -> views.PastGame:
    return {
        "name": text.game_name(record),
        "outcome": text.game_outcome(record),
        "details": text.game_details(record),
        "review": {"type": "review", "id": record.id} if record.log and record.moves else None,
    }


FEATURE = Feature(
    intents={"coach": Handler(open_or_close), "focus": Handler(choose_focus)}, draw=draw
)

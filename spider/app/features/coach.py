"""The coach's screen: the player's focus, today's five, and the path of lessons."""

from collections.abc import Callable, Iterator

from spider.app.drawing import button
from spider.app.feature import Feature, Handler
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.five import PER_DAY, Five
from spider.coach.habits import as_habit
from spider.coach.lessons import LESSONS, PICTURES, PUZZLES
from spider.hint.principles import Principle
from spider.text import habits as habit_text
from spider.text import lessons as lesson_text
from spider.text import puzzles as puzzle_text
from spider.text.principles import NAMES


def choose_focus(session: Session, intent: intents.Focus) -> None:
    if habit := as_habit(intent["habit"]):
        session.focus_on(habit)
        session.say(habit_text.focus(habit))


def draw(session: Session, view: views.View) -> None:
    schooling, today = session.profile.schooling, session.local_day
    five, due = schooling.five.on(today), len(schooling.for_today(today))
    view["coach"] = {
        "focus": _focus(session, session.focus) if session.focus else None,
        "five": {
            "tried": tried(five),
            "brief": puzzle_text.five_in_brief(five, due),
            "state": puzzle_text.five_state(five, due),
            "button": puzzle_text.five_button(five),
        },
        "lessons": [_lesson(name, schooling.lessons.get(name, 0)) for name in LESSONS],
    }


def tried(five: Five) -> list[views.Tried]:
    return [
        "right" if at < five.right else "missed" if at < five.done else "waiting"
        for at in range(PER_DAY)
    ]


def play_a_game(session: Session) -> views.Button:
    """Offer the game in progress, or else a new one."""
    playing: intents.Intent = {"type": "new", "suits": session.profile.settings["suits"]}
    if session.unfinished:
        playing = {"type": "resume", "slot": session.unfinished[0].slot}
    return button(lesson_text.PLAY_A_GAME(), playing)


def ways_to_learn(session: Session, suits: int, habit: Principle) -> list[views.Button]:
    lesson = button(lesson_text.LESSON(), {"type": "lesson", "lesson": habit.value})
    return [lesson, *positions(session, suits, habit.value, habit_text.positions)]


def positions(
    session: Session, suits: int, habit: str, label: Callable[[int], str]
) -> Iterator[views.Button]:
    """Offer the player's own mistakes of one habit, if any are kept."""
    if count := len(session.profile.schooling.positions(suits, habit)):
        opening = intents.Positions(type="positions", suits=suits, habit=habit, index=0)
        yield button(label(count), opening)


def _focus(session: Session, habit: Principle) -> views.Focus:
    return {
        "name": NAMES[habit](),
        "check": habit_text.CHECKS[habit](),
        "picture": PICTURES[habit],
        "buttons": ways_to_learn(session, session.profile.settings["suits"], habit),
    }


def _lesson(name: str, solved: int) -> views.Lesson:
    return {
        "key": name,
        "title": lesson_text.TITLES[name](),
        "state": lesson_text.state(solved),
        "share": min(1, solved / PUZZLES),
        "picture": PICTURES[name],
    }


FEATURE = Feature(intents={"focus": Handler(choose_focus)}, draw=draw)

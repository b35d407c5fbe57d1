"""Puzzles: a lesson's, a mistake tried again in its review, or one that has come back."""

from spider.app.activity import Drilling, Learning, Puzzling, Replaying, Retrying, Reviewing
from spider.app.handlers.playing import move_of
from spider.app.protocol import intents
from spider.app.session import DeclinedError, Session
from spider.coach import tries
from spider.coach.lessons import LESSONS, PUZZLES, puzzle_of
from spider.coach.puzzles import Puzzle
from spider.coach.schooling import Schooling
from spider.engine.errors import IllegalError, Rule
from spider.text import coach as text
from spider.text import refusals
from spider.text import table as table_text
from spider.text.words import paragraph


def lesson(session: Session, intent: intents.Lesson) -> None:
    if (name := intent["lesson"]) in LESSONS:
        index = intent.get("index", session.profile.schooling.lessons.get(name, 0)) % PUZZLES
        _begin(session, Puzzling(puzzle_of(name, index), Learning(name, index)))


def retry(session: Session, intent: intents.GoTo) -> None:
    if isinstance(doing := session.activity, Reviewing) and (
        found := doing.review.mistake_at(intent["at"])
    ):
        puzzle = Puzzle.to_match(doing.review.tables[found.at], found.way)
        _begin(session, Puzzling(puzzle, Retrying(doing, found.cost)))


def drill(session: Session, _: intents.Plain) -> None:
    if not session.has_network:
        raise DeclinedError(refusals.STILL_LOADING)
    schooling = session.profile.schooling
    for table in schooling.due(session.local_day):
        if puzzle := schooling.drills[table].puzzle(table):
            _begin(session, Puzzling(puzzle, Drilling(table)))
            return
        # Or it would be due for good.
        session.profile.learn(Schooling(drills={table: schooling.drills[table].retired()}))
    raise DeclinedError(text.NO_DRILL)


def move(session: Session, intent: intents.MoveCards) -> None:
    doing = _open(session)
    before, played = doing.table, move_of(intent, doing.table)
    doing.tables.append(before.shift(played))
    judge = tries.by_the_rules if isinstance(doing.source, Learning) else tries.by_its_worth
    session.events["say"] = table_text.played(before, played, doing.table)
    session.events["sound"] = "move"
    _settle(session, doing, judge(doing.puzzle, doing.table))


def deal(session: Session, _: intents.Plain) -> None:
    doing = _open(session)
    doing.table.check_row()
    _settle(session, doing, tries.DealtTooSoon(doing.puzzle.goal))


def undo(session: Session, _: intents.Plain) -> None:
    doing = _puzzling(session)
    if not isinstance(doing.outcome, tries.DealtTooSoon):
        if not doing.tables:
            raise IllegalError(Rule.NO_UNDO)
        doing.tables.pop()
    doing.outcome = None


def start_again(session: Session, _: intents.Plain) -> None:
    if isinstance(doing := session.activity, Puzzling):
        doing.tables, doing.outcome = [], None


def show_solution(session: Session, _: intents.Plain) -> None:
    doing = _puzzling(session)
    _note_try(session, doing, right=False)
    doing.tables, doing.outcome = [], None
    session.activity = Replaying.of_line(doing.puzzle.table, doing.puzzle.solution, back=doing)


def _begin(session: Session, puzzling: Puzzling) -> None:
    session.activity = puzzling
    session.events.update({"screen": "table", "say": text.goal(puzzling.puzzle.goal)})


def _puzzling(session: Session) -> Puzzling:
    assert isinstance(session.activity, Puzzling)
    return session.activity


def _open(session: Session) -> Puzzling:
    if (doing := _puzzling(session)).outcome:
        raise DeclinedError(text.outcome(doing.outcome, doing.puzzle.goal))
    return doing


def _settle(session: Session, doing: Puzzling, outcome: tries.Outcome | None) -> None:
    if not outcome:
        return
    doing.outcome, right = outcome, isinstance(outcome, tries.Solved)
    _note_try(session, doing, right=right)
    said = [session.events.get("say", ""), f"{text.RIGHT if right else text.WRONG}."]
    session.events["say"] = paragraph([*said, text.outcome(outcome, doing.puzzle.goal)])
    if right:
        session.events["sound"] = "run"
        if isinstance(source := doing.source, Learning):
            session.profile.learn(Schooling(lessons={source.lesson: source.number + 1}))


def _note_try(session: Session, doing: Puzzling, *, right: bool) -> None:
    """Only the day's first try at a drill says whether it has been learned."""
    schooling = session.profile.schooling
    if isinstance(source := doing.source, Drilling) and source.table in schooling.due(
        session.local_day
    ):
        tried = schooling.drills[source.table].after_try(session.local_day, right=right)
        session.profile.learn(Schooling(drills={source.table: tried}))

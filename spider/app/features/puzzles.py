"""The three kinds of puzzle: a lesson's, a mistake tried again in its review, and a drill."""

from spider.app.activity import Activity
from spider.app.drawing import button, panel
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.puzzling import Puzzling
from spider.app.features.review_screen import Reviewing
from spider.app.protocol import intents, views
from spider.app.session import DeclinedError, Session
from spider.coach import tries
from spider.coach.critic import Mistake
from spider.coach.lessons import LESSONS, PUZZLES, puzzle_of
from spider.coach.puzzles import Puzzle
from spider.coach.schooling import Schooling
from spider.text import coach as text
from spider.text import lessons, refusals
from spider.text.messages import paragraph


class _Learning(Puzzling):
    judge = staticmethod(tries.by_the_rules)

    def __init__(self, session: Session, lesson: str, index: int) -> None:
        super().__init__(session, puzzle_of(lesson, index))
        self._lesson, self._index = lesson, index

    def title(self) -> str:
        return text.lesson_title(self._lesson, self._index)

    def instructions(self) -> str:
        return lessons.teaching(self._lesson, self._index)

    def note_try(self, *, right: bool) -> None:
        if right:
            self.session.profile.learn(Schooling(lessons={self._lesson: self._index + 1}))

    def solved(self, said: str) -> views.Panel:
        if self._index + 1 == PUZZLES:
            return panel(
                "right", text.LESSON_DONE(), said, [button(text.DONE(), {"type": "close"})]
            )
        onward = intents.Lesson(type="lesson", lesson=self._lesson, index=self._index + 1)
        return panel("right", text.RIGHT(), said, [button(text.NEXT(), onward)])


class _Retrying(Puzzling):
    def __init__(self, review: Reviewing, mistake: Mistake) -> None:
        super().__init__(
            review.session, Puzzle.to_match(review.tables[mistake.at], mistake.variation)
        )
        self._review, self._cost = review, mistake.cost

    @property
    def back(self) -> Activity:
        return self._review

    def title(self) -> str:
        return text.RETRY()

    def instructions(self) -> str:
        return super().instructions() if self.tables else text.retry(self._cost)

    def solved(self, said: str) -> views.Panel:
        return panel("right", text.RIGHT(), said, [button(text.TO_REVIEW(), {"type": "close"})])


class _Drilling(Puzzling):
    """A mistake from an earlier game has come back to be tried."""

    def __init__(self, session: Session, puzzle: Puzzle, key: str) -> None:
        super().__init__(session, puzzle)
        self._key = key

    def title(self) -> str:
        return text.DRILL()

    def note_try(self, *, right: bool) -> None:
        # Only the day's first try says whether the drill has been learned.
        profile, today = self.session.profile, self.session.local_day
        if self._key in profile.schooling.due(today):
            tried = profile.schooling.drills[self._key].after_try(today, right=right)
            profile.learn(Schooling(drills={self._key: tried}))

    def solved(self, said: str) -> views.Panel:
        schooling, today = self.session.profile.schooling, self.session.local_day
        if drill := schooling.drills.get(self._key):
            days = None if drill.learned else drill.due - today.toordinal()
            said = paragraph([said, text.comes_back(days)])
        if not schooling.due(today):
            return super().solved(said)
        return panel("right", text.RIGHT(), said, [button(text.NEXT(), {"type": "drill"})])


def lesson(session: Session, intent: intents.Lesson) -> None:
    if (name := intent["lesson"]) in LESSONS:
        index = intent.get("index", session.profile.schooling.lessons.get(name, 0)) % PUZZLES
        _begin(_Learning(session, name, index))


def retry(session: Session, intent: intents.GoTo) -> None:
    doing = session.activity
    if isinstance(doing, Reviewing) and (mistake := doing.review.mistake_at(intent["at"])):
        _begin(_Retrying(doing, mistake))


def drill(session: Session, _: intents.Plain) -> None:
    if not session.has_weights:
        raise DeclinedError(refusals.STILL_LOADING())
    schooling = session.profile.schooling
    for table in schooling.due(session.local_day):
        if puzzle := schooling.drills[table].puzzle(table):
            _begin(_Drilling(session, puzzle, table))
            return
        # A drill that makes no puzzle is retired, or it would be due for good.
        session.profile.learn(Schooling(drills={table: schooling.drills[table].retired()}))
    raise DeclinedError(text.NO_DRILL())


def start_again(session: Session, _: intents.Plain) -> None:
    if isinstance(doing := session.activity, Puzzling):
        doing.start_again()


def _begin(puzzling: Puzzling) -> None:
    puzzling.session.enter(puzzling)
    puzzling.session.events.update({"screen": "table", "say": text.goal(puzzling.puzzle.goal)})


FEATURE = Feature(
    intents={
        "lesson": Handler(lesson),
        "drill": Handler(drill),
        "retry": Handler(retry, Scope.SCENE),
        "start-again": Handler(start_again, Scope.SCENE),
    }
)

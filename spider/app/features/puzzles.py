"""The three kinds of puzzle: a lesson's, a mistake tried again in its review, and a drill."""

from collections.abc import Sequence

from spider.app.activity import Activity
from spider.app.drawing import button, panel
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.puzzling import Puzzling
from spider.app.features.review_screen import Reviewing
from spider.app.protocol import intents, views
from spider.app.session import DeclinedError, Session
from spider.coach.lessons import LESSONS, PUZZLES, puzzle_of
from spider.coach.mistakes import Mistake
from spider.coach.schooling import Schooling
from spider.coach.tries import Outcome, Retry, judge_puzzle
from spider.engine.moves import Move
from spider.search.slices import Search
from spider.text import coach as text
from spider.text import lessons, refusals, words
from spider.text import review as review_text
from spider.text.messages import paragraph


class _Learning(Puzzling):
    def __init__(self, session: Session, lesson: str, index: int) -> None:
        self._puzzle, self._back = puzzle_of(lesson, index), session.activity.find(Reviewing)
        super().__init__(session, self._puzzle.table, self._puzzle.solution)
        self._lesson, self._index = lesson, index

    @property
    def back(self) -> Activity | None:
        return self._back

    def title(self) -> str:
        return text.lesson_title(self._lesson, self._index)

    def task(self) -> tuple[str, str]:
        return text.goal(self._puzzle.goal), lessons.teaching(self._lesson, self._index)

    def judging(self, moves: Sequence[Move]) -> Search[Outcome | None]:
        return judge_puzzle(self._puzzle, moves)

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


class _Mending(Puzzling):
    """One of the player's own mistakes is being tried again."""

    needs_weights = True

    def __init__(self, session: Session, retry: Retry) -> None:
        super().__init__(session, retry.table, retry.solution)
        self._retry = retry

    def task(self) -> tuple[str, str]:
        return text.FIND_BETTER(), text.KEEP_GOING() if self.moves else text.WENT_WRONG()

    def judging(self, moves: Sequence[Move]) -> Search[Outcome | None]:
        return self._retry.judging(moves)


class _Retrying(_Mending):
    def __init__(self, review: Reviewing, mistake: Mistake) -> None:
        retry = Retry(mistake.table, mistake.variation, mistake.played[0], mistake.cost)
        super().__init__(review.session, retry)
        self._review, self._at = review, mistake.at

    @property
    def back(self) -> Activity:
        return self._review

    def title(self) -> str:
        return text.RETRY()

    def note_try(self, *, right: bool) -> None:
        if right:
            self._review.revealed.add(self._at)

    def solved(self, said: str) -> views.Panel:
        buttons = [
            button(text.TO_REVIEW(), {"type": "close"}),
            button(review_text.PLAY_ON(), {"type": "play-on", "at": self._at}),
        ]
        return panel("right", text.RIGHT(), said, buttons)


class _Drilling(_Mending):
    """A mistake from an earlier game has come back to be tried."""

    def __init__(self, session: Session, retry: Retry, key: str) -> None:
        super().__init__(session, retry)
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
    if isinstance(doing, Reviewing) and (mistake := doing.review.mark_at(intent["at"])):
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
    puzzling.session.events.update({"screen": "table", "say": words.titled(*puzzling.task())})


FEATURE = Feature(
    intents={
        "lesson": Handler(lesson),
        "drill": Handler(drill),
        "retry": Handler(retry, Scope.SCENE),
        "start-again": Handler(start_again, Scope.SCENE),
    }
)

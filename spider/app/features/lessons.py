"""The lessons: the rules on a few cards, and then a principle at a time."""

from collections.abc import Sequence

from spider.app.activity import Activity
from spider.app.drawing import button, move_view, panel
from spider.app.feature import Feature, Handler
from spider.app.features.coach import play_a_game
from spider.app.features.puzzling import Puzzling, ReachingAGoal, begin
from spider.app.features.review_screen import Reviewing
from spider.app.protocol import intents, views
from spider.app.session import Session
from spider.coach.lessons import LESSONS, PUZZLES, RULES, exercise, puzzle_of
from spider.coach.schooling import Schooling
from spider.coach.tries import Outcome, Solved
from spider.engine.moves import Move
from spider.engine.table import Table
from spider.search.slices import Search
from spider.text import lessons as text
from spider.text import panel as panel_text
from spider.text import puzzles as puzzle_text


class _InALesson(Puzzling):
    lesson: str
    index: int
    review: Reviewing | None = None
    """The lesson was opened from this review, and closes back to it."""

    @property
    def back(self) -> Activity | None:
        return self.review

    def title(self) -> str:
        return text.title(self.lesson, self.index)

    def note_try(self, *, right: bool) -> None:
        if right:
            self.session.profile.learn(Schooling(lessons={self.lesson: self.index + 1}))

    def solved(self, said: str) -> views.Panel:
        if self.index + 1 < PUZZLES:
            onward = intents.Lesson(type="lesson", lesson=self.lesson, index=self.index + 1)
            return panel("right", puzzle_text.RIGHT(), said, [button(puzzle_text.NEXT(), onward)])
        return panel("right", text.LESSON_DONE(), said, self._where_next())

    def _where_next(self) -> list[views.Button]:
        if self.review:
            return [button(puzzle_text.TO_REVIEW(), {"type": "close"})]
        solved = self.session.profile.schooling.lessons
        left = [name for name in LESSONS[1:] if solved.get(name, 0) < PUZZLES][:1]
        onward = (button(text.take(name), {"type": "lesson", "lesson": name}) for name in left)
        return [play_a_game(self.session), *onward]


class _LearningAPrinciple(_InALesson, ReachingAGoal):
    def __init__(self, session: Session, lesson: str, index: int) -> None:
        puzzle = puzzle_of(lesson, index, session.profile.settings["suits"])
        super().__init__(session, puzzle)
        self.lesson, self.index = lesson, index
        self.review = session.activity.find(Reviewing)

    def task(self) -> tuple[str, str]:
        if self.index == 0:
            said = text.teaching(self.lesson)
        else:
            said = puzzle_text.KEEP_GOING() if self.moves else puzzle_text.nudge(self.puzzle)
        return puzzle_text.goal(self.puzzle.goal), said


class _LearningARule(_InALesson):
    """An arrow leads the way, and nothing is a wrong answer."""

    def __init__(self, session: Session, index: int) -> None:
        self._exercise = exercise(index)
        super().__init__(session, self._exercise.game.table, self._exercise.solution)
        self.lesson, self.index = RULES, index

    def task(self) -> tuple[str, str]:
        return puzzle_text.goal(self._exercise.goal), text.rule(self.index, solved=False)

    def played(self, move: Move) -> Table:
        return self._exercise.game.layout.play(self.table, move)

    def judging(self, moves: Sequence[Move]) -> Search[Outcome | None]:
        yield 0
        start, before, after = self.tables[0], *self.tables[-2:]
        return Solved() if self._exercise.goal.is_met(start, before, moves[-1], after) else None

    def verdict(self, outcome: Outcome) -> str:
        return text.rule(self.index, solved=True)

    def show_solution(self) -> None:
        self.start_again()

    def draw(self, view: views.View) -> None:
        super().draw(view)
        if not self.outcome and (shown := view["panel"]):
            is_on_the_way = tuple(self.moves) == self.solution[: len(self.moves)]
            ahead = self.solution[len(self.moves) :] if is_on_the_way else ()
            shown["move"], shown["tag"] = move_view(next(iter(ahead), None)), panel_text.NEXT()
            again = button(puzzle_text.AGAIN(), {"type": "start-again"})
            shown["buttons"] = [] if is_on_the_way else [again]


def lesson(session: Session, intent: intents.Lesson) -> None:
    if (name := intent.get("lesson", RULES)) in LESSONS:
        index = intent.get("index", session.profile.schooling.lessons.get(name, 0)) % PUZZLES
        if name == RULES:
            session.enter(begin(_LearningARule(session, index)))
        else:
            session.enter(begin(_LearningAPrinciple(session, name, index)))


FEATURE = Feature(intents={"lesson": Handler(lesson)})

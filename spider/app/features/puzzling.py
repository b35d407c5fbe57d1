"""Solving a puzzle: its own table and moves, and the panel that sets its goal and judges a try."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from spider.app.activity import Action, Activity
from spider.app.drawing import button, panel, table_view
from spider.app.feature import Feature, Handler, Scope
from spider.app.features.watching import WatchingLine
from spider.app.jobs import Job
from spider.app.moving import move_of, sound_of
from spider.app.protocol import intents, views
from spider.app.questions import offer
from spider.app.session import DeclinedError, Session
from spider.coach.corrections import Correction
from spider.coach.judge import is_blind
from spider.coach.lessons import RULES
from spider.coach.mistakes import MISTAKE
from spider.coach.puzzles import Puzzle
from spider.coach.tries import Outcome, Retry, Solved, judge_puzzle
from spider.engine.errors import IllegalError, Rule
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.search.slices import Search
from spider.text import puzzles as text
from spider.text import table as table_text
from spider.text import words
from spider.text.messages import paragraph


class Puzzling(Activity):
    """A puzzle is on the table. Each kind says what it asks, how a try is judged, and what solving
    it leads to."""

    needs_weights = False

    def __init__(self, session: Session, table: Table, solution: Line) -> None:
        self.session, self.solution = session, solution
        self.tables = [table]
        self.moves: list[Move] = []
        """The moves of this try. `tables` has the table after each."""
        self.outcome: Outcome | None = None
        self._job: Job[Outcome | None] | None = None

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def scene(self) -> str:
        return f"puzzle {'over' if self.outcome else 'open'} {self.table}"

    @property
    def job(self) -> Job[Any] | None:
        return self._job

    # What differs between the kinds

    def title(self) -> str:
        raise NotImplementedError

    def task(self) -> tuple[str, str]:
        """Give the goal, and a sentence to go with it."""
        raise NotImplementedError

    def judging(self, moves: Sequence[Move]) -> Search[Outcome | None]:
        raise NotImplementedError

    def played(self, move: Move) -> Table:
        """Give the table after a move. An uncovered card stays face down, and so does a row."""
        if move == DEAL:
            self.table.check_row()
        return self.table if move == DEAL else self.table.shift(move)

    @property
    def is_scored(self) -> bool:
        """Whether the next outcome counts, so that to be shown the answer would be a miss."""
        return False

    def note_try(self, *, right: bool) -> None:
        """Keep what a try says about the player's progress."""

    def verdict(self, outcome: Outcome) -> str:
        return text.outcome(outcome)

    def solved(self, said: str) -> views.Panel:
        return panel("right", text.RIGHT(), said, self.ways_on())

    def ways_on(self) -> list[views.Button]:
        """List the ways to leave the puzzle unsolved and go on."""
        return []

    # What they share

    def draw(self, view: views.View) -> None:
        view["puzzle"] = {
            "start": str(self.tables[0]),
            "scene": self.scene,
            "title": self.title(),
            "table": table_view(self.table, playable=not self.outcome),
            "open": not self.outcome,
            "canUndo": bool(self.moves),
        }
        show_me = button(text.SHOW_ME(), {"type": "hint"})
        if not self.outcome:
            view["panel"] = panel("puzzle", *self.task(), [show_me, *self.ways_on()])
        elif isinstance(self.outcome, Solved):
            view["panel"] = self.solved(self.verdict(self.outcome))
        else:
            buttons = [button(text.AGAIN(), {"type": "start-again"}), show_me, *self.ways_on()]
            view["panel"] = panel("wrong", text.WRONG(), self.verdict(self.outcome), buttons)

    def take_over(self, intent_type: str) -> Action:
        actions: dict[str, Action] = {
            "move": lambda intent: self._play(move_of(intent, self.table)),
            "deal": lambda _: self._play(DEAL),
            "undo": self._undo,
            "hint": self._offer_solution,
        }
        if intent_type not in actions:
            raise DeclinedError(text.NOT_IN_A_PUZZLE())
        return actions[intent_type]

    def after_job(self) -> Activity:
        self.outcome, self._job = self._job.result if self._job else None, None
        if self.outcome:
            right = isinstance(self.outcome, Solved)
            self.note_try(right=right)
            title = text.RIGHT() if right else text.WRONG()
            self.session.say(words.titled(title, self.verdict(self.outcome)))
            if right:
                self.session.events["sound"] = "run"
        return self

    def close(self) -> Activity:
        if not self.back:
            self.session.events["screen"] = "coach"
        return super().close()

    def start_again(self) -> None:
        self._keep(0)

    def show_solution(self) -> None:
        self.note_try(right=False)
        self.start_again()
        offers = [button(text.TRY_IT(), {"type": "close"}), *self.ways_on()]
        aim = self.task()[0]
        self.session.enter(
            WatchingLine(self.session, self.tables[0], self.solution, self, aim=aim, offers=offers)
        )

    def _keep(self, moves: int) -> None:
        del self.moves[moves:], self.tables[moves + 1 :]
        self.outcome = self._job = None

    def _play(self, move: Move) -> None:
        if self.outcome:
            raise DeclinedError(self.verdict(self.outcome))
        if self._job and self.moves[-1] == DEAL and self.tables[-1] == self.tables[-2]:
            raise DeclinedError(text.NOT_IN_A_PUZZLE())
        before, after = self.table, self.played(move)
        self.moves.append(move)
        self.tables.append(after)
        if after != before:
            self.session.say(table_text.played(before, move, after))
            self.session.events["sound"] = sound_of(before, move, after)
        judging = partial(self.judging, tuple(self.moves))
        self._job = Job(judging, needs_weights=self.needs_weights)

    def _undo(self, _: intents.Plain) -> None:
        if not self.moves:
            raise IllegalError(Rule.NO_UNDO)
        self._keep(len(self.moves) - 1)

    def _offer_solution(self, _: intents.Plain) -> None:
        if self.is_scored:
            wording = text.showing_is_a_miss()
            offer(self.session, wording, button(wording.yes, {"type": "show-solution"}))
        else:
            self.show_solution()


class ReachingAGoal(Puzzling):
    """A puzzle with a goal that the rules can check."""

    def __init__(self, session: Session, puzzle: Puzzle) -> None:
        super().__init__(session, puzzle.table, puzzle.solution)
        schooling = session.profile.schooling
        self.puzzle = puzzle
        self._is_the_first = not (schooling.five.tried or schooling.lessons.keys() - {RULES})

    def verdict(self, outcome: Outcome) -> str:
        # A player who is new to puzzles waits for the card to turn.
        waits = self._is_the_first and isinstance(outcome, Solved) and is_blind(self.table)
        return paragraph([super().verdict(outcome), text.FACE_DOWN() if waits else ""])

    def judging(self, moves: Sequence[Move]) -> Search[Outcome | None]:
        return judge_puzzle(self.puzzle, moves)


class Mending(Puzzling):
    """One of the player's own mistakes is being tried again."""

    needs_weights = True

    def __init__(self, session: Session, correction: Correction, cost: float = MISTAKE) -> None:
        super().__init__(session, correction.table, correction.plan)
        self._retry = Retry(correction, cost)

    def task(self) -> tuple[str, str]:
        aim, said = text.task(self._retry.correction)
        return aim, text.KEEP_GOING() if self.moves else said

    def judging(self, moves: Sequence[Move]) -> Search[Outcome | None]:
        return self._retry.judging(moves)


def begin(puzzling: Puzzling) -> Puzzling:
    """Bring a puzzle to the screen. The caller enters it."""
    puzzling.session.events.update({"screen": "table", "say": words.titled(*puzzling.task())})
    return puzzling


def start_again(session: Session, _: intents.Plain) -> None:
    if isinstance(doing := session.activity, Puzzling):
        doing.start_again()


def leave(session: Session, _: intents.Plain) -> None:
    """Close the puzzle, even while its solution is being watched."""
    if doing := session.activity.find(Puzzling):
        session.enter(doing.close())


def show_solution(session: Session, _: intents.Plain) -> None:
    if isinstance(doing := session.activity, Puzzling):
        doing.show_solution()


FEATURE = Feature(
    intents={
        "start-again": Handler(start_again, Scope.SCENE),
        "leave-puzzle": Handler(leave, Scope.SCENE),
        "show-solution": Handler(show_solution, Scope.SCENE),
    }
)

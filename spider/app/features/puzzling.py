"""Solving a puzzle: its own table and moves, and the panel that sets its goal and judges a try."""

from spider.app.activity import Action, Activity
from spider.app.drawing import button, panel, table_view
from spider.app.features.replay import WatchingLine
from spider.app.moving import move_of
from spider.app.protocol import intents, views
from spider.app.session import DeclinedError, Session
from spider.coach import tries
from spider.coach.puzzles import Puzzle
from spider.engine.errors import IllegalError, Rule
from spider.engine.table import Table
from spider.search.gains import Gains
from spider.text import coach as text
from spider.text import table as table_text


class Puzzling(Activity):
    """A puzzle is on the table. Each kind says what it is called, and what solving it leads to."""

    judge = staticmethod(tries.by_its_worth)

    def __init__(self, session: Session, puzzle: Puzzle) -> None:
        self.session, self.puzzle = session, puzzle
        self.tables: list[Table] = []
        """The table after each move of this try."""
        self.outcome: tries.Outcome | None = None

    @property
    def table(self) -> Table:
        return self.tables[-1] if self.tables else self.puzzle.table

    @property
    def scene(self) -> str:
        return f"puzzle {'over' if self.outcome else 'open'} {self.table}"

    # What differs between the kinds

    def title(self) -> str:
        raise NotImplementedError

    def instructions(self) -> str:
        if self.tables:
            return text.so_far(Gains.between(self.puzzle.table, self.table))
        return text.retry(None)

    def note_try(self, *, right: bool) -> None:
        """Keep what a try says about the player's progress."""

    def solved(self, said: str) -> views.Panel:
        return panel("right", text.RIGHT(), said, [button(text.DONE(), {"type": "close"})])

    # What they share

    def draw(self, view: views.View) -> None:
        view["puzzle"] = {
            "start": str(self.puzzle.table),
            "scene": self.scene,
            "title": self.title(),
            "table": table_view(self.table, playable=not self.outcome),
            "open": not self.outcome,
            "canUndo": bool(self.tables or self.outcome),
        }
        goal, show_me = self.puzzle.goal, button(text.SHOW_ME(), {"type": "hint"})
        if not self.outcome:
            view["panel"] = panel("puzzle", text.goal(goal), self.instructions(), [show_me])
        elif isinstance(self.outcome, tries.Solved):
            view["panel"] = self.solved(text.outcome(self.outcome, goal))
        else:
            buttons = [button(text.AGAIN(), {"type": "start-again"}), show_me]
            view["panel"] = panel("wrong", text.WRONG(), text.outcome(self.outcome, goal), buttons)

    def take_over(self, intent_type: str) -> Action:
        actions: dict[str, Action] = {
            "move": self._move,
            "deal": self._deal,
            "undo": self._undo,
            "hint": self._show_solution,
        }
        if intent_type not in actions:
            raise DeclinedError(text.NOT_IN_A_PUZZLE())
        return actions[intent_type]

    def close(self) -> Activity:
        if not self.back:
            self.session.events["screen"] = "coach"
        return super().close()

    def start_again(self) -> None:
        self.tables, self.outcome = [], None

    def _move(self, intent: intents.MoveCards) -> None:
        self._check_open()
        before, played = self.table, move_of(intent, self.table)
        self.tables.append(before.shift(played))
        said = table_text.played(before, played, self.table)
        self.session.events.update({"say": said, "sound": "move"})
        if outcome := self.judge(self.puzzle, self.table):
            self._end_try(outcome)

    def _deal(self, _: intents.Plain) -> None:
        self._check_open()
        self.table.check_row()
        self._end_try(tries.DealtTooSoon(self.puzzle.goal))

    def _undo(self, _: intents.Plain) -> None:
        if not isinstance(self.outcome, tries.DealtTooSoon):
            if not self.tables:
                raise IllegalError(Rule.NO_UNDO)
            self.tables.pop()
        self.outcome = None

    def _show_solution(self, _: intents.Plain) -> None:
        self.note_try(right=False)
        self.start_again()
        self.session.enter(WatchingLine(self.puzzle.table, self.puzzle.solution, back=self))

    def _check_open(self) -> None:
        if self.outcome:
            raise DeclinedError(text.outcome(self.outcome, self.puzzle.goal))

    def _end_try(self, outcome: tries.Outcome) -> None:
        self.outcome, right = outcome, isinstance(outcome, tries.Solved)
        self.note_try(right=right)
        self.session.say(text.spoken_verdict(right=right))
        self.session.say(text.outcome(outcome, self.puzzle.goal))
        if right:
            self.session.events["sound"] = "run"

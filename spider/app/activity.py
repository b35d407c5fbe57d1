"""What the table is doing. It is always exactly one of these, and changes only as this file says.

Any intent may begin an activity. After that it ends in one of three ways: its search finishes, the
player closes it, or the table changes under it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from spider.app.jobs import Job
from spider.coach.puzzles import Puzzle
from spider.coach.review import Review
from spider.coach.tries import Outcome
from spider.engine.moves import Line
from spider.engine.table import Table
from spider.hint.advice import Advice
from spider.hint.effects import effects_along
from spider.saves.game import SavedGame
from spider.solver.answers import Answer


@dataclass
class Playing:
    quiet: bool = False
    """The player has closed what the game had to say about this table."""


@dataclass
class Searching:
    by: Literal["hint", "solver", "mixed pile"]
    job: Job[Any]
    then: Callable[[Any], "Activity"]
    """Takes the result. Nothing is charged before this, so a search that is dropped is free."""

    @property
    def needs_network(self) -> bool:
        return self.by == "hint"


@dataclass
class Hinting:
    advice: Advice
    rival: int | None = None
    """After a second press, which rival the move is compared with."""


@dataclass
class Answering:
    answer: Answer
    asked: Literal["can-win", "show-me", "guide-me"] = "can-win"


@dataclass
class Guiding:
    """The solver's win, move by move in the real game."""

    line: Line


@dataclass
class Replaying:
    """A line of play to step through. It is a copy: nothing done here touches the game."""

    kind: Literal["line", "win", "timeline"]
    tables: list[Table]
    line: Line
    back: "Activity"
    at: int = 0

    @classmethod
    def of_line(cls, table: Table, line: Line, back: "Activity") -> "Replaying":
        """It stops short of a row, and leaves face down any card that it uncovers."""
        effects = effects_along(table, line)
        return cls("line", [table, *(each.after for each in effects)], line[: len(effects)], back)


@dataclass
class Reviewing:
    saved: SavedGame
    review: Review
    at: int = 0

    @property
    def line(self) -> Line:
        return tuple(self.review.line)


class Learning(NamedTuple):
    lesson: str
    number: int


class Retrying(NamedTuple):
    back: Reviewing
    cost: float


class Drilling(NamedTuple):
    table: str


@dataclass
class Puzzling:
    puzzle: Puzzle
    source: Learning | Retrying | Drilling
    tables: list[Table] = field(default_factory=list)
    """After each move of this try."""
    outcome: Outcome | None = None

    @property
    def table(self) -> Table:
        return self.tables[-1] if self.tables else self.puzzle.table


Activity = Playing | Searching | Hinting | Answering | Guiding | Replaying | Reviewing | Puzzling

_TAKING_UP = {"line": "play-line", "win": "guide-me", "timeline": "go-back"}


def is_on_a_copy(activity: Activity) -> bool:
    """The table on the screen is not the game's."""
    return isinstance(activity, Replaying | Reviewing | Puzzling)


def behind(activity: Activity) -> Activity:
    """What a replay was opened from."""
    return activity.back if isinstance(activity, Replaying) else activity


def review_behind(activity: Activity) -> Reviewing | None:
    """The review that is open, even if a retry or a replay lies over it."""
    doing = behind(activity)
    if isinstance(doing, Puzzling) and isinstance(doing.source, Retrying):
        return doing.source.back
    return doing if isinstance(doing, Reviewing) else None


def allows(activity: Activity, action: str) -> bool:
    """Whether the game takes this action now. A line that is being watched can be taken up."""
    if isinstance(activity, Replaying) and not is_on_a_copy(activity.back):
        return action == _TAKING_UP[activity.kind]
    return not is_on_a_copy(activity)


def after_work(activity: Activity) -> Activity:
    if isinstance(activity, Searching) and activity.job.done:
        return Playing() if activity.job.starved else activity.then(activity.job.result)
    return activity


def after_closing(activity: Activity) -> Activity:
    if isinstance(activity, Puzzling) and isinstance(activity.source, Retrying):
        return activity.source.back
    return activity.back if isinstance(activity, Replaying) else Playing(quiet=True)


def after_table_change(activity: Activity, line: Line = ()) -> Activity:
    """Whatever was said or sought was about the old table. Only a guide that is being followed
    goes on: `line` is the moves that were just played."""
    if isinstance(activity, Guiding) and line and activity.line[: len(line)] == line:
        return Guiding(rest) if (rest := activity.line[len(line) :]) else Playing()
    return Playing()


def is_following_a_hint(activity: Activity, line: Line) -> bool:
    """The rest of its line is paid for, so the next step is shown without a press."""
    doing = behind(activity)
    shown = doing.advice.line if isinstance(doing, Hinting) else ()
    return len(shown) > len(line) > 0 and shown[: len(line)] == line

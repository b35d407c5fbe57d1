"""What the table is doing. It is always doing exactly one thing, which `Session.enter` changes.

A feature that has something to show adds a subclass of `Activity`, and overrides what differs.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from spider.app.jobs import Job
from spider.app.protocol.views import View
from spider.engine.moves import Line
from spider.saves.game import SavedGame

Kind = TypeVar("Kind", bound="Activity")
Action = Callable[[Any], None]
"""An action takes an intent."""


class Activity:
    """As it stands, an activity leaves the game on the table, and ends when that changes."""

    @property
    def back(self) -> "Activity | None":
        """The activity that this one was opened over, and that closing it returns to."""
        return None

    @property
    def scene(self) -> str | None:
        """The name of the table that it shows in place of the game's, if it shows one."""
        return None

    @property
    def job(self) -> Job[Any] | None:
        """The search that the player is waiting for."""
        return None

    @property
    def reviewed(self) -> SavedGame | None:
        """The finished game that it is about, if it is not about the game on the table."""
        return self.back.reviewed if self.back else None

    def draw(self, view: View) -> None:
        """Fill in the activity's panel, replay or puzzle."""

    def take_over(self, intent_type: str) -> Action | None:
        """Give an action in place of the usual one for an intent on the game, or decline it."""
        return None

    def after_job(self) -> "Activity":
        return self

    def after_moves(self, line: Line) -> "Activity":
        """Say what follows when these moves have been played. An undo has none."""
        return self.back.after_moves(line) if self.back else Playing()

    def close(self) -> "Activity":
        return self.back or Playing(quiet=True)

    def stack(self) -> Iterator["Activity"]:
        """Give this activity, and then each that lies under it."""
        yield self
        if self.back:
            yield from self.back.stack()

    def find(self, kind: type[Kind]) -> Kind | None:
        return next((each for each in self.stack() if isinstance(each, kind)), None)


@dataclass
class Playing(Activity):
    quiet: bool = False
    """The player has closed what the game had to say about this table."""


class Searching(Activity):
    """The player waits for a search. Nothing is charged until it ends, so to drop it is free."""

    def __init__(self, name: str, job: Job[Any], then: Callable[[Any], Activity]) -> None:
        """The page shows the control with this name as busy. `then` takes the search's result."""
        self.name, self._job, self._then = name, job, then

    @property
    def job(self) -> Job[Any]:
        return self._job

    def after_job(self) -> Activity:
        return Playing() if self._job.error else self._then(self._job.result)

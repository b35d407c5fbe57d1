"""What one open page knows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from spider.engine.errors import IllegalError
from spider.engine.moves import Move
from spider.engine.table import Table
from spider.hint.advice import Hint
from spider.hint.critic import Mistake
from spider.loft.daily import utc_day
from spider.saves.fields import Json
from spider.saves.shelf import Shelf
from spider.saves.sitting import ORDINARY, Sitting
from spider.search.slices import Search
from spider.solver.findings import Findings, LastWin


def button(label: str, intent: str, **details: object) -> Json:
    return {"label": label, "intent": {"type": intent, **details}}


class Note(NamedTuple):
    """What the panel beside the table says."""

    kind: str
    title: str
    text: str
    buttons: tuple[Json, ...] = ()
    move: Move | None = None
    more: str = ""


@dataclass
class Job:
    """A search that the page runs a slice at a time."""

    kind: str
    search: Search[None]
    expected: int = 1
    tables: int = 0


@dataclass
class Replay:
    """A line of play to step through. It is a copy: nothing done here touches the game."""

    kind: str
    tables: list[Table]
    moves: list[Move]
    at: int = 0
    mistakes: list[Mistake] = field(default_factory=list)
    last_win: LastWin | None = None
    won: bool = True


@dataclass
class Session:
    entropy: Callable[[int], int]
    """A random whole number below its argument."""
    shelf: Shelf = field(default_factory=Shelf)
    now_ms: int = 0
    slot: str = ORDINARY
    events: Json = field(default_factory=dict)
    """What the next reply tells the page once, as opposed to the view, which stands."""
    note: Note | None = None
    job: Job | None = None
    replay: Replay | None = None
    hint: Hint | None = None
    news: list[str] = field(default_factory=list)
    """What the win on the table unlocked."""
    imported: list[Sitting] = field(default_factory=list)
    """Games from a backup that wait for leave to replace others."""
    _findings: Findings | None = None

    @property
    def today(self) -> date:
        return utc_day(self.now_ms)

    @property
    def current(self) -> Sitting | None:
        return self.shelf.sittings.get(self.slot)

    @property
    def sitting(self) -> Sitting:
        if not self.current:
            raise IllegalError("No game is on the table.")
        return self.current

    @property
    def findings(self) -> Findings:
        self._findings = self._findings or Findings(self.sitting.game.layout)
        return self._findings

    def table_changed(self) -> None:
        """Whatever was said or being sought was about the old table."""
        self.note = self.job = self.replay = None

    def game_changed(self) -> None:
        self.table_changed()
        self.hint = self._findings = None
        self.news = []

    def ask(self, title: str, text: str, *choices: Json, cancel: str = "Cancel") -> None:
        self.events["ask"] = {"title": title, "text": text, "choices": choices, "cancel": cancel}

    def charge(self) -> None:
        """Count one hint on this table. They are free until the first win."""
        self.sitting.game.take_hint(paid=self.shelf.loft.wins > 0)
        self.shelf.keep(self.sitting)

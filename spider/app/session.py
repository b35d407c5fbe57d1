"""What one open page knows."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, TypeVar, cast

from spider.app.activity import Activity, Playing
from spider.app.jobs import Chores
from spider.app.protocol.intents import Coach, Confirmed, Intent
from spider.app.protocol.replies import Events, Question
from spider.app.protocol.views import Button
from spider.engine.game import Game
from spider.engine.moves import Line
from spider.engine.table import Table
from spider.hint.plan import Plan
from spider.loft.carried import Carried
from spider.loft.daily import utc_day
from spider.loft.record import Record
from spider.saves.game import ORDINARY, SavedGame
from spider.saves.profile import Profile
from spider.saves.storage import Storage
from spider.solver.findings import Findings
from spider.text import refusals
from spider.text.questions import Wording

T = TypeVar("T")


class DeclinedError(Exception):
    """The rules allow it, but the app does not. It holds a sentence from `spider.text`."""


def button(label: str, intent: Intent) -> Button:
    return {"label": label, "intent": intent}


@dataclass
class Session:
    entropy: Callable[[int], int]
    """A random whole number below its argument."""
    profile: Profile = field(default_factory=Profile)
    now_ms: int = 0
    utc_offset: int = 0
    """In minutes."""
    has_network: bool = True
    """In the page the network's weights come after Python, as they are large."""
    on_a_phone: bool = False
    slot: str = ORDINARY
    activity: Activity = field(default_factory=Playing)
    chores: Chores = field(default_factory=Chores)
    events: Events = field(default_factory=Events)
    plan: Plan | None = None
    """The last line that the hint made."""
    series: dict[Table, Line] = field(default_factory=dict)
    """Those that moved a mixed pile, by the table that each began on."""
    offered: dict[str, SavedGame] = field(default_factory=dict)
    """Games from a backup that wait for leave to take these slots."""
    readings: list[list[Carried]] = field(default_factory=list)
    """For each old loft in a backup that the player was asked about, the ways to count it."""
    contested: str | None = None
    """The id of a game for which the player has asked how the expert hint fares."""
    uncontested: str | None = None
    """The id of one for which the device had too little memory to find out."""
    month: int | None = None
    """The calendar's page, if it is not this month's."""
    coach: Coach | None = None
    """What the coach's screen shows, while it is open."""
    _memos: dict[str, tuple[Hashable, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.storage = Storage(self.profile)

    @property
    def today(self) -> date:
        """The daily deal's date, which is the same all over the world."""
        return utc_day(self.now_ms)

    @property
    def local_day(self) -> date:
        return utc_day(self.now_ms + 60_000 * self.utc_offset)

    @property
    def current(self) -> SavedGame | None:
        return self.profile.games.get(self.slot)

    @property
    def saved(self) -> SavedGame:
        if not self.current:
            raise DeclinedError(refusals.NO_GAME)
        return self.current

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def unfinished(self) -> list[SavedGame]:
        """The one that Continue opens is first."""
        games = [saved for saved in self.profile.games.values() if not saved.game.over]
        return sorted(games, key=lambda saved: (saved is not self.current, -saved.changed))

    @property
    def hints_cost_points(self) -> bool:
        return self.profile.history.loft.wins > 0 and not self.saved.practice

    @property
    def findings(self) -> Findings:
        layout = self.game.layout
        return self.memo("findings", layout, lambda: Findings(layout))

    def is_in_play(self, game: Game | Record) -> bool:
        """Whether a game that counts is being played on the same cards."""
        counting = (saved.deal for saved in self.unfinished if not saved.practice)
        return (game.suits, game.number) in counting

    def memo(self, name: str, about: Hashable, make: Callable[[], T]) -> T:
        """One thing of each name is kept, for as long as what it is about stays the same."""
        if name not in self._memos or self._memos[name][0] != about:
            self._memos[name] = about, make()
        return cast(T, self._memos[name][1])

    def keep(self, saved: SavedGame) -> None:
        saved.changed = self.now_ms // 1000
        self.profile.keep(saved)

    def turn_to(self, slot: str) -> None:
        self.slot, self.activity, self.plan = slot, Playing(), None

    def charge(self, line: Line = (), *, peeked: bool = False) -> None:
        """Count one hint on this table, and on every other along the line."""
        actions = len(self.game.log)
        self.game.take_hint(line, paid=self.hints_cost_points, peeked=peeked)
        if len(self.game.log) > actions:
            self.keep(self.saved)

    def is_sure(self, intent: Confirmed, about: SavedGame | None) -> bool:
        """Whether the player has agreed to this, for this very game as it stands."""
        if "sure" in intent and (not about or intent["sure"] != _stamp(about)):
            raise DeclinedError(refusals.QUESTION_LAPSED)
        return "sure" in intent

    def ask(self, wording: Wording, about: SavedGame, yes: Intent, *others: Button) -> None:
        choices = [
            button(each["label"], cast(Intent, {**each["intent"], "sure": _stamp(about)}))
            for each in (button(wording.yes, yes), *others)
        ]
        self.offer(wording, *choices)

    def offer(self, wording: Wording, *choices: Button) -> None:
        """Unlike those of `ask`, these choices are tied to no game."""
        question = Question(
            title=wording.title, text=wording.text, choices=list(choices), cancel=wording.no
        )
        self.events.setdefault("ask", []).append(question)


def _stamp(saved: SavedGame) -> str:
    return f"{saved.id} {saved.revision}"

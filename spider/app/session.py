"""What one open page knows, and what every feature shares."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum, auto
from typing import Any, TypeVar

from spider.app.activity import Activity, Playing
from spider.app.jobs import Jobs
from spider.app.protocol.replies import Events
from spider.coach.habits import as_habit
from spider.coach.schooling import Schooling
from spider.engine.game import Game
from spider.engine.moves import Line
from spider.hint.principles import Principle
from spider.loft.daily import utc_day
from spider.loft.record import Record
from spider.saves.game import ORDINARY, SavedGame
from spider.saves.profile import Profile
from spider.saves.storage import Storage
from spider.text import refusals
from spider.text.messages import paragraph

State = TypeVar("State")


class DeclinedError(Exception):
    """The rules allow an action, but the app does not. It holds a sentence from `spider.text`."""


class Event(Enum):
    """Something that has happened, which any feature may want to know."""

    SAVES_READ = auto()
    """What other tabs have stored has been taken in."""
    GAME_CHANGED = auto()
    """Another game is on the table, or another copy of the same one."""
    MOVED = auto()
    CLOSING = auto()
    """The player is closing whatever is open."""


class Session:
    def __init__(
        self, entropy: Callable[[int], int], listeners: Sequence[Callable[["Session", Event], None]]
    ) -> None:
        self.entropy = entropy
        """It gives a random whole number below its argument."""
        self.profile = Profile()
        self.storage = Storage(self.profile)
        self.slot = ORDINARY
        self.jobs = Jobs()

        # Each request sets these afresh.
        self.now_ms = 0
        self.utc_offset = 0
        """The minutes by which the player's clock is ahead of UTC."""
        self.on_a_phone = False
        self.events = Events()

        self._activity: Activity = Playing()
        self._listeners = listeners
        self._states: dict[type, Any] = {}

    @property
    def activity(self) -> Activity:
        return self._activity

    def enter(self, activity: Activity) -> None:
        """Change what the table is doing. Nothing else does."""
        self._activity = activity

    def state(self, kind: type[State]) -> State:
        """Give a feature its own state, which is made when it is first needed."""
        if kind not in self._states:
            self._states[kind] = kind()
        state: State = self._states[kind]
        return state

    def say(self, text: str) -> None:
        """Add to what this reply tells a screen reader."""
        self.events["say"] = paragraph([self.events.get("say", ""), text])

    def announce(self, event: Event) -> None:
        for listener in self._listeners:
            listener(self, event)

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
            raise DeclinedError(refusals.NO_GAME())
        return self.current

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def is_playing(self) -> bool:
        """Whether a game is open on the table, with no review over it."""
        return bool(self.current and not (self.game.over or self.activity.reviewed))

    @property
    def is_idle(self) -> bool:
        """Whether a game is open, and the panel is free for what the game has to say unasked."""
        return self.is_playing and self.activity == Playing()

    @property
    def unfinished(self) -> list[SavedGame]:
        """The games that are not over, beginning with the one that Continue opens."""
        games = [saved for saved in self.profile.games.values() if not saved.game.over]
        return sorted(games, key=lambda saved: (saved is not self.current, -saved.order))

    @property
    def counting(self) -> list[SavedGame]:
        """The games that are not over, and can still earn something."""
        return [saved for saved in self.unfinished if not saved.practice]

    @property
    def hints_cost_points(self) -> bool:
        return self.profile.history.loft.wins > 0 and not self.saved.practice

    @property
    def focus(self) -> Principle | None:
        return as_habit(self.profile.schooling.focus.habit)

    def focus_on(self, habit: Principle | None) -> None:
        if habit is not self.focus:
            self.profile.learn(Schooling(focus=self.profile.schooling.focus.turned_to(habit)))

    def streak_at_stake(self, *games: SavedGame) -> int:
        """Count the days of the streak that only a win of one of these games can save, if any."""
        if not any(saved.is_last_chance for saved in games):
            return 0
        return self.profile.history.loft.dailies.at_stake(self.today)

    def is_in_play(self, game: Game | Record) -> bool:
        """Whether a game that counts is being played on the same cards."""
        return any(saved.deal == (game.suits, game.number) for saved in self.counting)

    def keep(self, saved: SavedGame) -> None:
        self.profile.stamp(saved, self.now_ms // 1000)
        self.profile.keep(saved)

    def turn_to(self, slot: str) -> None:
        self.slot = slot
        self.enter(Playing())
        self.announce(Event.GAME_CHANGED)

    def charge(self, line: Line = (), *, peeked: bool = False) -> None:
        """Count one hint on this table, and on every other along the line."""
        actions = len(self.game.log)
        self.game.take_hint(line, paid=self.hints_cost_points, peeked=peeked)
        if len(self.game.log) > actions:
            self.keep(self.saved)

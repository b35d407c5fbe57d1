"""All that is kept for a player, and the rules by which two copies of it become one.

Nothing is ever simply replaced by what is read. Histories merge by union, the higher revision of a
game or of the settings stands, and a game that loses its slot goes into the history. So it does
not matter which of two tabs, or of storage and its mirror, is heard first.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from spider.coach.schooling import Schooling
from spider.engine.errors import MalformedError, RefusedError
from spider.loft.carried import Carried
from spider.loft.history import History
from spider.loft.loft import Loft
from spider.loft.record import WON, Record
from spider.saves.fields import LARGEST, Damage, Json
from spider.saves.game import SavedGame
from spider.saves.helped import Deal
from spider.saves.history import page_of
from spider.saves.settings import DEFAULTS, is_known, settings_of
from spider.saves.setup import KeptSetUp

CARRIED, SETTINGS, CLOCK, SCHOOLING = "carried", "settings", "clock", "schooling"
HELPED, SET_UP = "helped", "set-up"


class Profile:
    def __init__(self) -> None:
        self.history = History()
        self.games: dict[str, SavedGame] = {}
        """Each slot holds one game."""
        self.settings, self.settings_revision = DEFAULTS, 0
        self.chosen: Json = {**DEFAULTS}
        """The settings as they are saved, with whatever only a later release knows."""
        self.schooling = Schooling()
        self.set_up = KeptSetUp()
        self.helped: set[Deal] = set()
        """Help belongs to the deal, whichever game, slot, tab or device took it."""
        self.unwritten: set[str] = set()
        """The names of the saves that may be newer here than in storage."""
        self._revisions: dict[str, int] = {}

    def loft_with_unfinished(self) -> Loft:
        return self.history.loft_with(r for saved in self.games.values() for r in saved.records)

    def keep(self, saved: SavedGame) -> None:
        """Note that a game was played on, or has taken the place of another."""
        if (old := self.games.get(saved.slot)) and old is not saved:
            self.record(old.records)
        saved.revision = self._revisions[saved.slot] = self._revisions.get(saved.slot, 0) + 1
        self.games[saved.slot] = saved
        self.unwritten.add(saved.slot)
        if saved.game.over:
            self.record(saved.records)

    def stamp(self, saved: SavedGame, now: int) -> None:
        """Note that a game is played now, in seconds, and so after every other, whatever the clock
        said of those."""
        others = (self.history.latest, *self.games.values())
        saved.changed = now
        saved.order = max([now, *(each.order + 1 for each in others if each and each is not saved)])

    def add_time(self, saved: SavedGame, milliseconds: int) -> None:
        """Add to a game's time. Time has its own save, so a tab that only ticks never writes a
        game."""
        saved.played_ms = min(saved.played_ms + milliseconds, LARGEST - 1)
        self.unwritten.add(CLOCK)

    def choose(self, **changes: object) -> None:
        for name, value in changes.items():
            if not is_known(name, value):
                raise MalformedError(Damage.SETTING, name=name)
        chosen = self.chosen | changes
        if (chosen, settings_of(chosen)) != (self.chosen, self.settings):
            self.merge_settings(chosen, self.settings_revision + 1)
            self.unwritten.add(SETTINGS)

    def record(self, records: Iterable[Record]) -> None:
        if changed := self.take_in(records):
            self.unwritten.update(map(page_of, changed + self.history.forget_old_moves()))

    def take_in(self, records: Iterable[Record]) -> list[str]:
        """Add records that are stored already. Returns the ids of those that changed."""
        changed = self.history.add(records)
        added = map(self.history.records.__getitem__, changed)
        self.note_help((record.suits, record.number) for record in added if record.hints)
        return changed

    def annotate(self, game_id: str, notes: dict[str, object]) -> None:
        """Add notes to a game's record. A practice game has no record, and keeps no notes."""
        if game_id in self.history.records:
            self.history.annotate(game_id, notes)
            self.unwritten.add(page_of(game_id))

    def note_help(self, deals: Iterable[Deal]) -> None:
        if new := set(deals) - self.helped:
            self.helped |= new
            self.unwritten.add(HELPED)

    def settle(self, today: date) -> None:
        """Bring what each open game can still earn into line with the date and the other games."""
        games = self.games.values()
        # Practice is help from its first table, as it shows the win chance.
        self.note_help(saved.deal for saved in games if saved.game.hints or saved.practice)
        for saved in games:
            if saved.game.over or saved.practice:
                continue
            saved.check_date(today)
            twins = (each for each in games if each is not saved and each.deal == saved.deal)
            is_known = saved.deal in self.helped or any(twin.game.log for twin in twins)
            if is_known and not (saved.game.hints or saved.game.restarted):
                saved.game.restarted = True
                self.unwritten.add(saved.slot)

    def carry(self, lofts: Iterable[Carried]) -> None:
        for loft in lofts:
            self.history.carry(loft)
            self.unwritten.add(CARRIED)

    def learn(self, more: Schooling) -> None:
        self.schooling = self.schooling.merge(more)
        self.unwritten.add(SCHOOLING)

    def keep_set_up(self, link: str, draft: str = "") -> None:
        if (link, draft) != self.set_up[1:]:
            self.set_up = KeptSetUp(self.set_up.revision + 1, link, draft)
            self.unwritten.add(SET_UP)

    def merge_set_up(self, theirs: KeptSetUp) -> None:
        if self.set_up > theirs:
            self.unwritten.add(SET_UP)
        self.set_up = max(self.set_up, theirs)

    def merge_schooling(self, theirs: Schooling) -> None:
        self.schooling = mine = self.schooling.merge(theirs)
        # An older release drops the other days, and its tab would answer this one for ever.
        if mine._replace(five=mine.five._replace(other_days=theirs.five.other_days)) != theirs:
            self.unwritten.add(SCHOOLING)

    def merge_game(self, theirs: SavedGame) -> None:
        mine = self.games.get(theirs.slot)
        if mine and mine.rank == theirs.rank:
            mine.played_ms = max(mine.played_ms, theirs.played_ms)
            return
        if mine and mine.rank > theirs.rank:
            mine, theirs = theirs, mine
            self.unwritten.add(theirs.slot)
        self.games[theirs.slot], self._revisions[theirs.slot] = theirs, theirs.revision
        if mine and mine.id != theirs.id:
            self.record(mine.records)
        if theirs.game.over:
            self.record(theirs.records)

    def merge_settings(self, chosen: Json, revision: int) -> None:
        if revision >= self.settings_revision:
            self.chosen, self.settings = {**DEFAULTS, **chosen}, settings_of(chosen)
            self.settings_revision = revision
        else:
            self.unwritten.add(SETTINGS)

    def close_games_won_elsewhere(self) -> list[SavedGame]:
        """Put the finished game in the slot of each that was won elsewhere, and list those that it
        replaces."""
        closed = [s for s in self.games.values() if not s.game.won and self.history.is_won(s.id)]
        for saved in closed:
            del self.games[saved.slot]
            record = self.history.records.get(saved.id)
            if record and record.outcome == WON and (won := replay(record)):
                self.keep(won)
        return closed


def replay(record: Record) -> SavedGame | None:
    """Replay a record, or give None if its moves are gone or illegal. They are checked only
    here."""
    with suppress(RefusedError):
        if record.log and (saved := SavedGame.of(record)).game.won == (record.outcome == WON):
            return saved
    return None

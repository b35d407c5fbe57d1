"""Keeping a profile and the browser's storage in step."""

from collections.abc import Mapping

from spider.engine.errors import MalformedError
from spider.saves import migration
from spider.saves.carried import read_carried, salvage_carried, write_carried
from spider.saves.fields import VERSION, Damage, Json, field, parse, whole
from spider.saves.game import SLOTS, read_game, write_game
from spider.saves.helped import read_helped, write_helped
from spider.saves.history import PAGES, page_of, read_records, salvage_records, write_records
from spider.saves.keys import Keys, Unreadable, checksum, format_and_name
from spider.saves.ledger import Ledger
from spider.saves.profile import CARRIED, CLOCK, HELPED, SCHOOLING, SET_UP, SETTINGS, Profile
from spider.saves.schooling import read_schooling, write_schooling
from spider.saves.settings import read_settings, write_settings
from spider.saves.setup import read_set_up, write_set_up

LEDGER = "ledger"
NAMES = (CARRIED, HELPED, *PAGES, *SLOTS, CLOCK, SCHOOLING, SET_UP, SETTINGS, LEDGER)
"""The saves are written in this order. The page may die after any of them, so a game's record goes
before the game that takes its slot, and the ledger says that a key is migrated only once it is."""


class Storage:
    def __init__(self, profile: Profile) -> None:
        self.profile, self._keys, self._ledger = profile, Keys(), Ledger()
        self._pages_known: set[str] = set()

    @property
    def unreadable(self) -> dict[str, Unreadable]:
        """The unreadable keys that the player has not put away."""
        put_away, found = self._ledger.put_away, self._keys.unreadable
        return {key: bad for key, bad in found.items() if put_away.get(key) != checksum(bad.text)}

    def put_away(self, key: str) -> None:
        if bad := self._keys.unreadable.get(key):
            self._ledger.put_away[key] = checksum(bad.text)
            self.profile.unwritten.add(LEDGER)

    def absorb(self, changes: Mapping[str, str | None], copies: Mapping[str, str]) -> bool:
        """Take in keys that were written elsewhere, and other copies, such as the mirror's. Says
        whether a copy has restored a damaged save."""
        restored = False
        texts = [(key, text, True) for key, text in changes.items()]
        texts += [(key, text, False) for key, text in copies.items()]
        for key, text, is_stored in sorted(texts, key=lambda each: _reading_order(each[0])):
            version, name = format_and_name(key)
            if version == VERSION and name in NAMES and (text is None or not is_stored):
                self.profile.unwritten.add(name)
            if is_stored:
                self._keys.note(key, text)
            try:
                if text is not None:
                    self._read(key, text)
            except MalformedError as error:
                if is_stored and text is not None:
                    self._set_aside(key, Unreadable(migration.NAMES.get(name, name), error, text))
            else:
                if text and (bad := self.unreadable.get(key)) and bad.is_restored_by(text):
                    self.put_away(key)
                    restored = True
        if texts:
            self.profile.close_games_won_elsewhere()
        return restored

    def take_writes(self) -> dict[str, str]:
        """Give what the page must store, in order, before it shows anything."""
        unwritten, self.profile.unwritten = self.profile.unwritten, set()
        self._pages_known |= unwritten.intersection(PAGES)
        writes: dict[str, str] = {}
        for name in NAMES:
            if name in unwritten and (data := self._write(name)):
                writes |= self._keys.write(name, data)
        return writes

    def _read(self, key: str, text: str) -> None:
        version, name = format_and_name(key)
        if version > VERSION:
            raise MalformedError(Damage.NEWER)
        if version == VERSION and name in NAMES:
            self._merge(name, parse(text))
        elif version < VERSION and name in migration.NAMES and key not in self._ledger.taken_in:
            migration.take_in(self.profile, migration.NAMES[name], text)
            self._ledger.taken_in.add(key)
            self.profile.unwritten.add(LEDGER)

    def _merge(self, name: str, data: Json) -> None:
        profile = self.profile
        if name in PAGES:
            profile.take_in(read_records(data))
            # The first copy of a page is all that is known of it. A later one may lack a game.
            if name in self._pages_known:
                profile.unwritten.add(name)
            self._pages_known.add(name)
        elif name in SLOTS:
            profile.merge_game(read_game(data, name))
        elif name == CARRIED:
            profile.carry(read_carried(data))
        elif name == HELPED:
            profile.note_help(read_helped(data))
            # This copy may lack a deal that is known here.
            profile.unwritten.add(name)
        elif name == SETTINGS:
            profile.merge_settings(*read_settings(data))
        elif name == SCHOOLING:
            profile.merge_schooling(read_schooling(data))
        elif name == SET_UP:
            profile.merge_set_up(read_set_up(data))
        elif name == LEDGER:
            self._ledger.merge(data)
        else:
            for slot, saved in profile.games.items():
                if (
                    slot in data
                    and whole(time := field(data, slot, dict), "revision") == saved.revision
                ):
                    saved.played_ms = max(saved.played_ms, whole(time, "played_ms"))

    def _write(self, name: str) -> Json | None:
        profile = self.profile
        if name in PAGES:
            profile.history.forget_old_moves()
            records = profile.history.records
            return write_records(records[id_] for id_ in records if page_of(id_) == name)
        if name in SLOTS:
            return write_game(profile.games[name]) if name in profile.games else None
        if name == CARRIED:
            return write_carried(profile.history.carried)
        if name == HELPED:
            return write_helped(profile.helped)
        if name == SETTINGS:
            return write_settings(profile.chosen, profile.settings_revision)
        if name == SCHOOLING:
            return write_schooling(profile.schooling)
        if name == SET_UP:
            return write_set_up(profile.set_up)
        if name == LEDGER:
            return self._ledger.write()
        times = {
            slot: {"revision": saved.revision, "played_ms": saved.played_ms}
            for slot, saved in profile.games.items()
        }
        return {"version": VERSION, **times}

    def _set_aside(self, key: str, bad: Unreadable) -> None:
        """Note an unreadable key. What can still be read of a loft is saved again, under the next
        key."""
        self._keys.unreadable[key] = bad
        version, name = format_and_name(key)
        if version == VERSION:
            self.profile.unwritten.add(name)
        if bad.error.cause is Damage.NEWER:
            return
        if name in PAGES:
            self.profile.record(salvage_records(bad.text))
        elif name == CARRIED:
            self.profile.carry(salvage_carried(bad.text))
        elif bad.name == CARRIED:
            migration.salvage_loft(self.profile, bad.text)


def _reading_order(key: str) -> tuple[bool, int, str]:
    """Give a key to sort by. An older format goes last, as what it adds depends on what is
    there."""
    version, name = format_and_name(key)
    names = NAMES if version == VERSION else tuple(migration.NAMES)
    return version != VERSION, names.index(name) if name in names else 0, key

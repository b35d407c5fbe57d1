"""The app's copy of the browser's storage.

Each save has a name, and is stored under the last key of a chain: `loft`, `loft~2`, `loft~3`.
A key that cannot be read is never written to or removed: the chain grows past it instead.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial, reduce
from itertools import count
from typing import NamedTuple, TypeVar

from spider.engine.errors import MalformedError
from spider.loft.loft import Loft
from spider.saves.fields import Json, parse
from spider.saves.loft import read_loft, write_loft
from spider.saves.settings import DEFAULTS, read_settings, write_settings
from spider.saves.sitting import SLOTS, Sitting, read_sitting, write_sitting

LOFT, SETTINGS = "loft", "settings"
T = TypeVar("T")


class Unreadable(NamedTuple):
    name: str
    cause: str
    text: str


class Shelf:
    def __init__(self) -> None:
        self.loft = Loft()
        self.settings = DEFAULTS
        self.sittings: dict[str, Sitting] = {}
        self.unreadable: dict[str, Unreadable] = {}
        self._stored: dict[str, str] = {}
        self._live_key: dict[str, str] = {}
        self._writes: dict[str, str] = {}

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        """Take in keys that were written elsewhere: before this visit, or in another tab."""
        merged = {**self._stored, **changes}
        self._stored = {key: text for key, text in merged.items() if text is not None}
        for name in sorted({key.partition("~")[0] for key in changes}):
            if name == LOFT:
                self.loft = reduce(Loft.merge, self._read(name, read_loft) or [Loft()])
            elif name == SETTINGS:
                self.settings = [DEFAULTS, *self._read(name, read_settings)][-1]
            elif name in SLOTS:
                self.sittings.pop(name, None)
                for sitting in self._read(name, partial(read_sitting, slot=name)):
                    self.sittings[name] = sitting

    def keep(self, sitting: Sitting) -> None:
        self.sittings[sitting.slot] = sitting
        self._write(sitting.slot, write_sitting(sitting))

    def keep_loft(self, loft: Loft) -> None:
        self.loft = loft
        self._write(LOFT, write_loft(loft))

    def choose(self, **changes: object) -> None:
        self.settings = {**self.settings, **changes}
        self._write(SETTINGS, write_settings(self.settings))

    def settle(self) -> None:
        """Count every saved game in the loft.

        A game is written before the loft, and the two writes are not one. If the page dies
        between them, the next visit gets here and finishes the job.
        """
        loft = self.loft
        for sitting in self.sittings.values():
            loft = sitting.credit(loft)
        if loft is not self.loft:
            self.keep_loft(loft.forget_all_but([each.id for each in self.sittings.values()]))

    def take_writes(self) -> dict[str, str]:
        """What the page must store, in order, before it shows anything."""
        writes, self._writes = self._writes, {}
        return writes

    def _write(self, name: str, data: Json) -> None:
        key, text = self._live_key.get(name, name), json.dumps(data, separators=(",", ":"))
        if self._stored.get(key) != text:
            self._stored[key] = self._writes[key] = text

    def _read(self, name: str, reader: Callable[[object], T]) -> list[T]:
        """Every readable save of this name, oldest first."""
        saves, live = [], None
        self.unreadable = {key: bad for key, bad in self.unreadable.items() if bad.name != name}
        for key in _chain(name):
            if key not in self._stored:
                self._live_key[name] = live or key
                break
            try:
                saves.append(reader(parse(self._stored[key])))
                live = key
            except MalformedError as error:
                self.unreadable[key] = Unreadable(name, str(error), self._stored[key])
                live = None
        return saves


def _chain(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}~{link}" for link in count(2))

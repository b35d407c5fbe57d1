"""The app's copy of the browser's storage.

A save has a name, and is stored under the first key of its chain that is not unreadable: `2:game`,
`2:game~2`, `2:game~3`. So a key that cannot be read is never written to. The number in front is the
format's, and is 1 where there is none.
"""

import json
import re
from itertools import count
from typing import NamedTuple
from zlib import crc32

from spider.engine.errors import MalformedError
from spider.saves.fields import VERSION, Damage, Json

_KEY = re.compile(r"(?:(\d{1,3}):)?(.*?)(?:~\d+)?", re.DOTALL)


class Unreadable(NamedTuple):
    name: str
    error: MalformedError
    text: str

    def is_restored_by(self, copy: str) -> bool:
        """Whether a readable copy of the same key is as new as this was, as far as can be told."""
        return self.error.cause is not Damage.NEWER and _revision(copy) >= _revision(self.text)


def _revision(text: str) -> int:
    found = re.search(r'"revision":\s*(\d{1,16})', text)
    return int(found[1]) if found else 0


def format_and_name(key: str) -> tuple[int, str]:
    match = _KEY.fullmatch(key)
    assert match
    return int(match[1] or 1), match[2]


def checksum(text: str) -> int:
    return crc32(text.encode(errors="replace"))


class Keys:
    def __init__(self) -> None:
        self.unreadable: dict[str, Unreadable] = {}
        self._texts: dict[str, str | None] = {}

    def note(self, key: str, text: str | None) -> None:
        self._texts[key] = text
        self.unreadable.pop(key, None)

    def write(self, name: str, data: Json) -> dict[str, str]:
        """Give what the page must store for a save, which is nothing if it is stored already."""
        first = f"{VERSION}:{name}"
        chain = (f"{first}~{link}" if link > 1 else first for link in count(1))
        key = next(key for key in chain if key not in self.unreadable)
        text = json.dumps(data, separators=(",", ":"))
        if self._texts.get(key) == text:
            return {}
        self._texts[key] = text
        return {key: text}

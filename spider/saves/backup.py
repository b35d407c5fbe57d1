"""The file that carries everything to another device."""

import json
from typing import NamedTuple

from spider.engine.errors import MalformedError
from spider.loft.loft import Loft
from spider.saves.fields import VERSION, Json, field, parse, versioned
from spider.saves.loft import read_loft, write_loft
from spider.saves.settings import read_settings, write_settings
from spider.saves.shelf import Shelf
from spider.saves.sitting import SLOTS, Sitting, read_sitting, write_sitting

LARGEST_FILE = 5_000_000
LONGEST_GAME = 50_000
"""Actions in an imported game. Each is replayed, so a longer one could hang the page."""
_APP = "spider-loft"


class Backup(NamedTuple):
    loft: Loft
    sittings: list[Sitting]
    settings: Json


def write_backup(shelf: Shelf) -> str:
    data = {
        "app": _APP,
        "version": VERSION,
        "loft": write_loft(shelf.loft),
        "games": {slot: write_sitting(sitting) for slot, sitting in sorted(shelf.sittings.items())},
        "settings": write_settings(shelf.settings),
    }
    return json.dumps(data, indent=2) + "\n"


def read_backup(content: bytes) -> Backup:
    if len(content) > LARGEST_FILE:
        raise MalformedError(f"it is larger than {LARGEST_FILE // 1_000_000} MB")
    if not content.strip():
        raise MalformedError("it is empty")
    data = parse(content)
    if not isinstance(data, dict) or data.get("app") != _APP:
        raise MalformedError("it is not a Spider Loft backup")
    games = field(versioned(data), "games", dict)
    if not set(games) <= set(SLOTS):
        raise MalformedError("it holds a game of an unknown kind")
    for slot in games:
        if len(field(versioned(games[slot]), "log", str).split()) > LONGEST_GAME:
            raise MalformedError(f"one of its games has more than {LONGEST_GAME:,} actions")
    sittings = [read_sitting(games[slot], slot) for slot in games]
    loft = read_loft(field(data, "loft", dict))
    for sitting in sittings:
        loft = sitting.credit(loft)
    return Backup(loft, sittings, read_settings(field(data, "settings", dict)))

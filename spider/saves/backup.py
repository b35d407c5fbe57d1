"""The file that carries everything to another device."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from spider.coach.schooling import Schooling
from spider.engine.errors import MalformedError
from spider.loft.carried import Carried
from spider.loft.record import Record
from spider.saves.carried import read_carried, write_carried
from spider.saves.fields import VERSION, Damage, Json, field, parse, versioned
from spider.saves.game import SLOTS, SavedGame, read_game, write_game
from spider.saves.helped import Deal, read_helped, write_helped
from spider.saves.history import read_records, write_records
from spider.saves.migration import upgraded
from spider.saves.profile import Profile
from spider.saves.schooling import read_schooling, write_schooling
from spider.saves.settings import write_settings
from spider.saves.setup import KeptSetUp, read_set_up, write_set_up

LARGEST_FILE = 20_000_000
"""The limit is several times what a browser lets a site store, so any export can be imported."""
_APP = "spider-loft"
_DEEPEST_NOTE = 8


class Backup(NamedTuple):
    records: Sequence[Record] = ()
    carried: Sequence[Carried] = ()
    games: Sequence[SavedGame] = ()
    settings: Mapping[str, object] = {}
    """They are as the file has them, with any that only a later release knows."""
    schooling: Schooling = Schooling()
    helped: Collection[Deal] = ()
    set_up: KeptSetUp = KeptSetUp()


def write_backup(profile: Profile) -> str:
    data = {
        "app": _APP,
        "version": VERSION,
        "settings": write_settings(profile.chosen),
        "games": {slot: write_game(saved) for slot, saved in sorted(profile.games.items())},
        **write_schooling(profile.schooling),
        **write_set_up(profile.set_up),
        **write_helped(profile.helped),
        **write_carried(profile.history.carried),
        **write_records(profile.history.records.values()),
    }
    return json.dumps(data, separators=(",", ":")) + "\n"


def read_backup(content: bytes) -> Backup:
    if len(content) > LARGEST_FILE:
        raise MalformedError(Damage.TOO_LARGE, megabytes=LARGEST_FILE // 1_000_000)
    if not content.strip():
        raise MalformedError(Damage.EMPTY)
    if (data := parse(content)).get("app", _APP) != _APP:
        raise MalformedError(Damage.FOREIGN)
    if "app" not in (data := upgraded(data)):
        return _read_one_save(data)
    if not set(slots := field(data, "games", dict)) <= set(SLOTS):
        raise MalformedError(Damage.SLOT)
    games = [read_game(versioned(slots[slot]), slot) for slot in slots]
    settings = versioned(field(data, "settings", dict))
    helped = read_helped(data) if "helped" in data else ()
    set_up = read_set_up(data) if "set_up" in data else KeptSetUp()
    earned = _records(data), read_carried(data)
    return Backup(*earned, games, settings, read_schooling(data), helped, set_up)


def _records(data: Json) -> list[Record]:
    """Read a file's records. Notes are kept unread, so one that is nested too deep to be stored
    again must not get in."""
    records = read_records(data)
    layer: list[Any] = [record.notes for record in records]
    for _ in range(_DEEPEST_NOTE):
        lists = [each.values() if type(each) is dict else each for each in layer]
        layer = [each for parts in lists for each in parts if type(each) in (dict, list)]
    if layer:
        raise MalformedError(Damage.RECORD)
    return records


def _read_one_save(data: Json) -> Backup:
    """Read a save that was downloaded as unreadable, and has been repaired."""
    if "records" in data:
        return Backup(records=_records(data))
    if "carried" in data:
        return Backup(carried=read_carried(data))
    if "helped" in data:
        return Backup(helped=read_helped(data))
    if "set_up" in data:
        return Backup(set_up=read_set_up(data))
    if "log" in data:
        return Backup(games=[read_game(data)])
    if "drills" in data:
        return Backup(schooling=read_schooling(data))
    if "back" in data:
        return Backup(settings=data)
    raise MalformedError(Damage.FOREIGN)

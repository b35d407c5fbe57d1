"""Save format 1. No other module knows it.

Its keys have no number before their names. Each is taken in once and then left where it is. Its
games and settings lack a few of today's fields. Its loft had totals and no record of each game, and
is kept as one entry of `carried`.
"""

from spider.loft.carried import Carried
from spider.loft.overlap import overlap
from spider.saves.carried import read_carried, salvage_carried
from spider.saves.fields import VERSION, Json, field, parse, versioned
from spider.saves.game import SLOTS, SavedGame, read_game
from spider.saves.profile import CARRIED, SETTINGS, Profile
from spider.saves.settings import settings_of

NAMES = {**{slot: slot for slot in SLOTS}, SETTINGS: SETTINGS, "loft": CARRIED}
"""Today's name for each of its keys, in the order in which they are taken in."""


def upgraded(data: Json) -> Json:
    """Give a save or a backup in today's format, whichever format it is in."""
    if data["version"] == VERSION:
        return data
    if "app" in data:
        games = {slot: upgraded(versioned(g)) for slot, g in field(data, "games", dict).items()}
        settings = upgraded(versioned(field(data, "settings", dict)))
        loft = upgraded(versioned(field(data, "loft", dict)))
        rest: Json = {"records": [], "lessons": {}, "drills": {}}
        return {**loft, **rest, "app": data["app"], "games": games, "settings": settings}
    if "stars" in data:
        return {"version": VERSION, "carried": [data]}
    added = {"revision": 0, "changed": 0, "lost_tables": "", "practice": False}
    return {**data, **added, "version": VERSION}


def take_in(profile: Profile, name: str, text: str) -> None:
    """Add what one key holds to the profile. To do so twice adds nothing more."""
    data = upgraded(parse(text))
    if name == CARRIED:
        _carry(profile, read_carried(data))
    elif name == SETTINGS:
        if not profile.settings_revision:
            profile.choose(**settings_of(data))
    else:
        _adopt(profile, read_game(data, name))


def salvage_loft(profile: Profile, text: str) -> None:
    # Format 1 counted every saved game at once, so those are in the loft even if its ids are lost.
    records = (record for saved in profile.games.values() for record in saved.records)
    saved_ids = {record.id: bool(record.stars) for record in records if not record.ended}
    for loft, counted in salvage_carried(text):
        intact = {id_: won and loft.wins > 0 for id_, won in saved_ids.items() if loft.played}
        profile.carry([Carried(loft, intact | dict(counted))])


def _carry(profile: Profile, lofts: list[Carried]) -> None:
    # Release 2.0 may have carried this browser's loft already, so it adds as little as it can.
    profile.carry(overlap(profile.history.carried, loft).readings[0] for loft in lofts)


def _adopt(profile: Profile, old: SavedGame) -> None:
    mine = profile.games.get(old.slot)
    if mine and mine.continues(old):
        return
    if not mine or old.continues(mine):
        profile.keep(old)
    else:
        profile.record(old.records)

"""Adding a backup to a profile."""

from typing import NamedTuple

from spider.loft.loft import Loft
from spider.loft.overlap import Overlap, overlap
from spider.loft.record import LEFT
from spider.saves.backup import Backup
from spider.saves.game import SavedGame
from spider.saves.profile import Profile
from spider.saves.settings import DEFAULTS, is_known


class Added(NamedTuple):
    games: int
    wins: int
    stars: int

    @classmethod
    def between(cls, before: Loft, after: Loft) -> "Added":
        added = after.played - before.played, after.wins - before.wins, after.stars - before.stars
        return cls(*(max(0, each) for each in added))


class Imported(NamedTuple):
    added: Added
    adopted: list[SavedGame]
    """Games in progress that took a slot which had none."""
    closed: list[SavedGame]
    """Games in progress here that were finished there."""
    offered: list[SavedGame]
    """Games in progress whose slot has another. They wait for the player's leave."""
    doubts: list[Overlap]
    """Carried totals that are not counted until the player has said how."""
    unknown: list[str]
    """Settings that were passed over, as their values are unknown."""


def import_backup(profile: Profile, backup: Backup) -> Imported:
    before = profile.loft_with_unfinished()
    old_lofts = [overlap(profile.history.carried, each) for each in backup.carried]
    profile.carry(each.readings[0] for each in old_lofts if len(each.readings) == 1)
    profile.note_help(backup.helped)
    profile.learn(backup.schooling)
    mine = profile.set_up
    profile.keep_set_up(mine.link or backup.set_up.link, mine.draft or backup.set_up.draft)
    # A game counts from here on, whether or not it gets a slot.
    profile.record([*backup.records, *(each for saved in backup.games for each in saved.records)])
    closed = [saved for saved in profile.close_games_won_elsewhere() if not saved.game.over]
    # What the player has chosen on this device stands, and so does the language that they read.
    unchosen = [name for name, value in DEFAULTS.items() if profile.chosen[name] == value]
    theirs = {name: backup.settings[name] for name in unchosen if name in backup.settings}
    theirs.pop("language", None)
    unknown = [name for name, value in theirs.items() if not is_known(name, value)]
    profile.choose(**{name: value for name, value in theirs.items() if name not in unknown})

    adopted, offered = [], []
    for saved in sorted(backup.games, key=lambda each: each.slot):
        own = profile.games.get(saved.slot)
        if own and own.continues(saved):
            continue
        if saved.game.over:
            if not own or saved.continues(own):
                closed += [own] if own else []
                profile.keep(saved)
        elif _is_open(profile, saved):
            if not own or (saved.in_progress and not own.in_progress):
                adopted += [saved] if saved.in_progress else []
                profile.keep(saved)
            elif saved.in_progress:
                offered.append(saved)
    added = Added.between(before, profile.loft_with_unfinished())
    doubts = [each for each in old_lofts if len(each.readings) > 1]
    return Imported(added, adopted, closed, offered, doubts, unknown)


def _is_open(profile: Profile, saved: SavedGame) -> bool:
    """Whether a game has not been finished since the backup was made."""
    record = profile.history.records.get(saved.id)
    return not (profile.history.is_won(saved.id) or (record and record.outcome != LEFT))

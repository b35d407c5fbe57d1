"""How much of a loft of carried totals is counted here already.

Such a loft has the ids of only its latest twenty games or so. It does not say which
game earned which stars. So two lofts may be one loft at two times, two that grew apart from one
backup, or strangers, and the figures do not always tell which.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from spider.engine.scoring import MOST_STARS
from spider.loft.carried import Carried, counted_in
from spider.loft.loft import Loft, Statistics


class Overlap(NamedTuple):
    readings: list[Carried]
    """A reading is what to carry for one way of reading the figures. The one that adds least is
    first."""
    new_wins: int | None = None
    """For a loft that grew apart from one here, the wins that only it has."""
    new_stars: tuple[int, ...] = ()
    """What those wins earned, by each reading."""


def overlap(known: Sequence[Carried], new: Carried) -> Overlap:
    if related := [each for each in known if each.counted.keys() & new.counted]:
        own = Carried(Loft.latest_of(each.loft for each in related), counted_in(related))
        is_one_loft = _follows(own, new) or _follows(new, own)
        return Overlap([new]) if is_one_loft else _grown_apart(own, new)
    for own in known:
        if new.counted and own.counted and (_forgot(own, new) or _forgot(new, own)):
            return Overlap([new._replace(counted=counted_in([own, new])), new])
    return Overlap([new])


def _follows(later: Carried, earlier: Carried) -> bool:
    """Whether `later` has every game and win of `earlier`, with which it shares an id."""
    if any(won and later.counted.get(id_) is False for id_, won in earlier.counted.items()):
        return False
    since = later.counted.keys() - earlier.counted
    return later.counted.keys() >= earlier.counted.keys() or (
        later.loft.played >= earlier.loft.played + len(since) and _covers(later, earlier)
    )


def _forgot(later: Carried, earlier: Carried) -> bool:
    """Whether all of `earlier` could be among the games whose ids `later` no longer has."""
    return _forgotten(later) >= earlier.loft.played and _covers(later, earlier)


def _covers(later: Carried, earlier: Carried) -> bool:
    return Loft.latest_of([later.loft, earlier.loft]) == later.loft


def _forgotten(carried: Carried) -> int:
    return max(0, carried.loft.played - len(carried.counted))


def _grown_apart(own: Carried, new: Carried) -> Overlap:
    # The ids are oldest first, and the oldest may be missing here only as they were forgotten.
    unknown = [id_ for id_ in new.counted if id_ not in own.counted]
    games = unknown[max(0, _forgotten(own) - _forgotten(new)) :]
    won_there = [id_ for id_, won in own.counted.items() if new.counted.get(id_) and not won]
    wins = min(new.loft.wins, sum(new.counted[id_] for id_ in games) + len(won_there))

    # Every win earned one to three stars, which bounds the stars of the wins that both have.
    shared = new.loft.wins - wins
    sides = [(each.loft.stars, each.loft.wins - shared) for each in (own, new)]
    most = min(MOST_STARS * shared, *(stars - apart for stars, apart in sides))
    least = max(shared, *(stars - MOST_STARS * apart for stars, apart in sides))
    stars = sorted({max(0, new.loft.stars - each) for each in (least, most)})

    played = _share_out(len(games), own.loft.statistics, new.loft.statistics, "played")
    won = _share_out(wins, own.loft.statistics, new.loft.statistics, "won")
    statistics = {
        suits: stats._replace(played=played[suits], won=won[suits])
        for suits, stats in new.loft.statistics.items()
    }
    lofts = (Loft.sum_of([own.loft, Loft(each, new.loft.dailies, statistics)]) for each in stars)
    ids = counted_in([own, new])
    return Overlap([Carried(_sound(loft), ids) for loft in lofts], wins, tuple(stars))


def _share_out(
    total: int, own: Mapping[int, Statistics], new: Mapping[int, Statistics], figure: str
) -> dict[int, int]:
    """Spread new games over the suit counts, first where the new loft has more than this one."""
    shares = dict.fromkeys(new, 0)
    for floors in (own, dict.fromkeys(new, Statistics())):
        for suits, stats in new.items():
            room = getattr(stats, figure) - getattr(floors[suits], figure) - shares[suits]
            shares[suits] += max(0, min(room, total - sum(shares.values())))
    return shares


def _sound(loft: Loft) -> Loft:
    """Make sure that no suit count has more wins than games, as the two were shared out
    separately."""
    statistics = {s: each._replace(played=max(each[:2])) for s, each in loft.statistics.items()}
    return loft._replace(statistics=statistics)

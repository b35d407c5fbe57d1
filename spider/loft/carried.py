"""Carried totals: wins and stars that were earned before the history kept a record of each game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from spider.loft.loft import Loft


class Carried(NamedTuple):
    loft: Loft
    counted: Mapping[str, bool]
    """The ids of its latest games, and whether each was counted as a win."""


def with_carried(known: Sequence[Carried], new: Carried) -> list[Carried]:
    """Add one loft to others. Two that share a game are one loft at different times, and others add
    up."""
    same = [new, *(each for each in known if each == new or each.counted.keys() & new.counted)]
    merged = Carried(Loft.latest_of(each.loft for each in same), counted_in(same))
    apart = [each for each in known if each not in same]
    return sorted([*apart, merged], key=lambda each: (list(each.counted), each.loft.stars))


def counted_in(lofts: Iterable[Carried]) -> dict[str, bool]:
    # Sorted, so that a win comes after the same game's start and takes its place.
    return dict(sorted(pair for each in lofts for pair in each.counted.items()))


def distinct(known: Sequence[Carried]) -> list[Loft]:
    """List the lofts to add up. A damaged one may have lost its ids, and then counts only until a
    whole one covers it."""
    whole = [each.loft for each in known if each.counted]
    salvaged = [each.loft for each in known if not each.counted]
    return whole + [part for part in salvaged if all(Loft.latest_of([part, w]) != w for w in whole)]

"""A column's counters, packed into one integer so that a table's are the sum of its columns'."""

from spider.kernel.cards import KING
from spider.kernel.structures import Fields, Int8, structure

GAP = 1
FLIP = 1 << 4
"""A card that has just turned over, whose face is unknown."""
CARD = 1 << 8
LINK = 1 << 16


@structure
class Gains(Fields):
    """What a line of moves changes. Losses are negative."""

    flips: Int8
    links: Int8
    runs: Int8
    gaps: Int8


def gaps_in(counters: int) -> int:
    return counters & 15


def flips_in(counters: int) -> int:
    return counters >> 4 & 15


def gaps_and_flips_in(counters: int) -> int:
    return counters & 255


def cards_in(counters: int) -> int:
    return counters >> 8 & 255


def links_in(counters: int) -> int:
    return counters >> 16


# What has changed between two tables, from their counters.


def flips_gained(before: int, after: int) -> int:
    return flips_in(after) - flips_in(before)


def runs_gained(before: int, after: int) -> int:
    return (cards_in(before) - cards_in(after)) // KING


def links_gained(before: int, after: int) -> int:
    """A finished run keeps its twelve links."""
    return links_in(after) - links_in(before) + (KING - 1) * runs_gained(before, after)


def gaps_gained(before: int, after: int) -> int:
    return gaps_in(after) - gaps_in(before)


def count_gains(gains: Gains, before: int, after: int) -> None:
    gains.flips, gains.links = flips_gained(before, after), links_gained(before, after)
    gains.runs, gains.gaps = runs_gained(before, after), gaps_gained(before, after)


def makes_progress(before: int, after: int, rows: int) -> bool:
    flips, links = flips_gained(before, after), links_gained(before, after)
    return is_progress(flips, links, runs_gained(before, after), gaps_gained(before, after), rows)


def is_progress(flips: int, links: int, runs: int, gaps: int, rows: int) -> bool:
    """Whether some gains are progress. While stock remains a gap is never the aim, as the next row
    needs it filled again."""
    if flips != 0 or runs != 0:
        return True
    return links > 0 if gaps <= 0 else rows == 0 and links >= 0


def covers(gains: Gains, other: Gains) -> bool:
    """Whether `gains` has at least as many flips, links, finished runs and gaps as `other`."""
    return (
        gains.flips >= other.flips
        and gains.links >= other.links
        and gains.runs >= other.runs
        and gains.gaps >= other.gaps
    )

"""The ladder that each suit count has."""

from typing import NamedTuple

from spider.loft.loft import Loft


class Rung(NamedTuple):
    key: str
    wins: int


RUNGS = (Rung("thread", 1), Rung("weaver", 5), Rung("warden", 15))
TOP = RUNGS[-1]


def climbed(wins: int) -> list[Rung]:
    return [rung for rung in RUNGS if wins >= rung.wins]


def next_rung(wins: int) -> Rung | None:
    return next((rung for rung in RUNGS if wins < rung.wins), None)


def topped(loft: Loft) -> int:
    return sum(stats.won >= TOP.wins for stats in loft.statistics.values())


def complete(loft: Loft) -> bool:
    return topped(loft) == len(loft.statistics)

"""The ladder that each suit count has."""

from typing import NamedTuple

from spider.loft.loft import Loft


class Rung(NamedTuple):
    name: str
    wins: int


RUNGS = (Rung("Thread", 1), Rung("Weaver", 5), Rung("Loft Warden", 15))
TOP = RUNGS[-1]


def climbed(wins: int) -> list[Rung]:
    return [rung for rung in RUNGS if wins >= rung.wins]


def next_rung(wins: int) -> Rung | None:
    return next((rung for rung in RUNGS if wins < rung.wins), None)


def topped(loft: Loft) -> int:
    return sum(record.won >= TOP.wins for record in loft.records.values())


def complete(loft: Loft) -> bool:
    return topped(loft) == len(loft.records)

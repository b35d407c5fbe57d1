"""A player's results at one suit count, and the harder deals that they are ready for."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from spider.engine.cards import SUIT_COUNTS
from spider.loft.grades import GRADES, Grade
from spider.loft.loft import Loft
from spider.loft.record import WON, Record

LOOKED_AT = 5
WINS_NEEDED = 3
"""A player who has won this many of their latest `LOOKED_AT` games is offered harder deals."""


class Challenge(NamedTuple):
    suits: int
    grade: Grade


def best_run(records: Sequence[Record]) -> int:
    """Count the most wins in a row."""
    runs = groupby(record.outcome == WON for record in records)
    return max((len(list(run)) for won, run in runs if won), default=0)


def present_run(latest_first: Sequence[Record]) -> int:
    return len(list(takewhile(lambda record: record.outcome == WON, latest_first)))


def wins_without_undo(records: Sequence[Record]) -> int:
    return sum(record.outcome == WON and not record.undos for record in records)


def next_challenge(latest_first: Sequence[Record], loft: Loft) -> Challenge | None:
    """Suggest a harder grade, or else Easy deals at a suit count that has yet to be won."""
    wins = [record for record in latest_first[:LOOKED_AT] if record.outcome == WON]
    if len(wins) < WINS_NEEDED:
        return None
    suits, grade = wins[0].suits, wins[0].grade
    if grade in GRADES[:-1] and all(record.grade == grade for record in wins):
        return Challenge(suits, GRADES[GRADES.index(grade) + 1])
    harder = [count for count in SUIT_COUNTS if count > suits][:1]
    return next(
        (Challenge(count, GRADES[0]) for count in harder if not loft.statistics[count].won), None
    )

"""Deals that are known to be winnable, by how often a player who cannot peek wins them."""

from collections.abc import Container
from typing import Literal, get_args

from spider import data
from spider.engine.deals import read_suits
from spider.engine.errors import MalformedError, Typo, expect

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)


def graded_deals(suits: int, grade: str) -> tuple[int, ...]:
    """List the numbers of the deals that are "easy", "medium" or "hard" at a suit count."""
    expect(suits, int)
    expect(grade, str)
    read_suits(str(suits))
    if (name := grade.strip().lower()) not in GRADES:
        raise MalformedError(Typo.GRADE)
    return tuple(data.load("deals")[str(suits)][name])


def grade_of(suits: int, number: int) -> Grade | None:
    return next((grade for grade in GRADES if number in graded_deals(suits, grade)), None)


def draw(suits: int, grade: Grade, drawn: int, played: Container[int]) -> tuple[int, int]:
    """Give the next deal along a grade's list that has not been played, and how far along that is.

    A deal comes again only when every one has been played.
    """
    deals = graded_deals(suits, grade)
    ahead = range(drawn, drawn + len(deals))
    at = next((at for at in ahead if deals[at % len(deals)] not in played), drawn)
    return deals[at % len(deals)], at % len(deals) + 1


def as_grade(value: object) -> Grade | None:
    return next((grade for grade in GRADES if grade == value), None)

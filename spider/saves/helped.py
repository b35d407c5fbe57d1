"""The deals on which help was taken, as they are saved: their numbers, by suit count."""

from collections.abc import Collection

from spider.engine.cards import SUIT_COUNTS
from spider.engine.errors import MalformedError
from spider.saves.fields import VERSION, Damage, Json, field

Deal = tuple[int, int]
"""A suit count and a number."""


def write_helped(deals: Collection[Deal]) -> Json:
    numbers = {
        str(count): sorted(n for suits, n in deals if suits == count) for count in SUIT_COUNTS
    }
    return {"version": VERSION, "helped": numbers}


def read_helped(data: Json) -> set[Deal]:
    numbers = field(data, "helped", dict)
    deals = [(suits, n) for suits in SUIT_COUNTS for n in field(numbers, str(suits), list)]
    if any(type(number) is not int for _, number in deals):
        raise MalformedError(Damage.DEAL)
    return set(deals)

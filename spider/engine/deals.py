"""Deal numbers and their shuffle. Players share these, so neither may ever change."""

import re
import unicodedata
from collections.abc import Iterator

from spider.engine.cards import SUIT_COUNTS, Card, deck
from spider.engine.errors import MalformedError

LAST_DEAL = 999_999_999
_MASK = 2**64 - 1
_OUT_OF_RANGE = f"Deal numbers go from 1 to {LAST_DEAL:,}."
# A mark that is not followed by three digits may be a decimal point, so it is not a grouping.
_NUMBER = re.compile(r"\d+|\d{1,3}(?:[, '’]\d{3})+|\d{1,3}(?:\.\d{3}){2,}", re.ASCII)


def read_number(text: str) -> int:
    """A deal number as people type it: 1234, #1,234 or 1 234."""
    tidy = " ".join(unicodedata.normalize("NFKC", text).split()).removeprefix("#").strip()
    if not tidy:
        raise MalformedError("Type a deal number, such as 1234.")
    if not _NUMBER.fullmatch(tidy):
        if stray := re.search(r"[^0-9, '’.]", tidy):
            raise MalformedError(f"A deal number has only digits, and this one has “{stray[0]}”.")
        raise MalformedError(
            "That could be a fraction or several numbers. Type only the digits, such as 1234."
        )
    digits = re.sub(r"\D", "", tidy).lstrip("0")
    if not 0 < len(digits) <= len(str(LAST_DEAL)):
        raise MalformedError(_OUT_OF_RANGE)
    return int(digits)


def read_suits(text: str) -> int:
    if text.strip() not in map(str, SUIT_COUNTS):
        raise MalformedError("A deal has 1, 2 or 4 suits.")
    return int(text)


def shuffle(suits: int, number: int) -> list[Card]:
    read_suits(str(suits))
    if not 1 <= number <= LAST_DEAL:
        raise MalformedError(_OUT_OF_RANGE)
    cards = deck(suits)
    draws = _splitmix64(number * 8 + suits)
    for i in range(len(cards) - 1, 0, -1):
        j = next(draws) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def _splitmix64(state: int) -> Iterator[int]:
    # Our own generator, because `random.shuffle` may change between Python versions.
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ mixed >> 31

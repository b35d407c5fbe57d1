"""Deal numbers and their shuffle. Players share these, so neither may ever change."""

import re
import unicodedata
from collections.abc import Iterator
from urllib.parse import parse_qs

from spider.engine.cards import SUIT_COUNTS, Card, deck
from spider.engine.errors import MalformedError, Typo, expect

LAST_DEAL = 999_999_999
_MASK = 2**64 - 1
_ARABIC_THOUSANDS = "\u066c"
# A mark that is not followed by three digits may be a decimal point, so it is not a grouping.
_NUMBER = re.compile(r"\d+|\d{1,3}(?:[, '’]\d{3})+|\d{1,3}(?:\.\d{3}){2,}", re.ASCII)


def read_number(text: str) -> int:
    """Read a deal number as people type it: 1234, #1,234 or 1 234, in any script's digits."""
    tidy = _tidy(text).removeprefix("#").strip()
    if not tidy:
        raise MalformedError(Typo.NO_NUMBER)
    if not _NUMBER.fullmatch(tidy):
        if stray := re.search(r"[^0-9, '’.]", tidy):
            raise MalformedError(Typo.NOT_A_DIGIT, stray=stray[0])
        raise MalformedError(Typo.AMBIGUOUS_NUMBER)
    digits = re.sub(r"\D", "", tidy).lstrip("0")
    if not 0 < len(digits) <= len(str(LAST_DEAL)):
        raise MalformedError(Typo.NO_SUCH_DEAL, last=LAST_DEAL)
    return int(digits)


def read_suits(text: str) -> int:
    if (tidy := _tidy(text)) not in map(str, SUIT_COUNTS):
        raise MalformedError(Typo.SUIT_COUNT)
    return int(tidy)


def _tidy(text: str) -> str:
    """Write every script's digits as 0 to 9, and every run of spaces as one."""
    signs = unicodedata.normalize("NFKC", _visible(text)).replace(_ARABIC_THOUSANDS, ",")
    return " ".join("".join(str(unicodedata.decimal(sign, sign)) for sign in signs).split())


def _visible(text: str) -> str:
    """Drop the marks that come along when a text is pasted, such as those of direction."""
    return "".join(sign for sign in text if unicodedata.category(sign) != "Cf")


def read_link(query: str) -> tuple[int, int] | None:
    """Read the suit count and number in a link's query, or give None if it tries to name no
    deal."""
    # People write the number's # into links too, where a browser takes it for a fragment.
    address = query.removeprefix("?").replace("=#", "=").partition("#")[0]
    # A link at the end of a sentence takes the full stop along.
    fields = parse_qs(address.lower().rstrip(".,;:!?)"), keep_blank_values=True)
    if not fields.keys() & {"suits", "deal"}:
        return None

    def only(name: str) -> str:
        values = {value for value in fields.get(name, ()) if value.strip()}
        if len(values) != 1:
            raise MalformedError(Typo.LINK_REPEATS if values else Typo.LINK_LACKS, name=name)
        return values.pop()

    return read_suits(only("suits")), read_number(only("deal"))


def shuffle(suits: int, number: int) -> list[Card]:
    expect(suits, int)
    expect(number, int)
    read_suits(str(suits))
    if not 1 <= number <= LAST_DEAL:
        raise MalformedError(Typo.NO_SUCH_DEAL, last=LAST_DEAL)
    cards = list(deck(suits))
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

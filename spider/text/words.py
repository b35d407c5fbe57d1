"""The names and numbers that go into sentences."""

import re
from collections.abc import Iterable
from datetime import date

from spider.engine.cards import RANKS, SUITS, Card
from spider.engine.moves import Journey

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
    *("fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
SUIT_NAMES = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
_SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
_NAMED_CARD = re.compile("(10|[2-9AJQK])([♠♥♦♣])")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def number(value: int) -> str:
    return _NUMBERS[value] if value < len(_NUMBERS) else f"{value:,}"


def count(value: int, noun: str) -> str:
    """In prose: one card, three cards."""
    return f"{number(value)} {noun}{'s' * (value != 1)}"


def tally(value: int, noun: str) -> str:
    """In figures: 1 move, 3 moves."""
    return f"{value:,} {noun}{'s' * (value != 1)}"


def listing(items: Iterable[str], last: str = "and") -> str:
    """The items as "a, b and c". No items give an empty text."""
    named = list(items)
    return f" {last} ".join(filter(None, [", ".join(named[:-1]), *named[-1:]]))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def paragraph(sentences: Iterable[str]) -> str:
    return " ".join(map(capital, filter(None, sentences)))


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def month(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def day(day: date) -> str:
    return f"{day.day} {month(day)}"


def chance(share: float) -> str:
    """An estimate, so in round figures: about 45%."""
    return _rounded(share, "under 5%", "about {}%", "over 95%")


def short_chance(share: float) -> str:
    return _rounded(share, "<5%", "~{}%", ">95%")


def _rounded(share: float, low: str, middle: str, high: str) -> str:
    if share in (0, 1):
        return f"{share:.0%}"
    percent = 5 * round(20 * share)
    return low if percent < 5 else high if percent > 95 else middle.format(percent)


def rank(value: int) -> str:
    return _RANK_NAMES.get(value, str(value))


def a_rank(value: int) -> str:
    return f"{'an' if value in (1, 8) else 'a'} {rank(value)}"


def index(rank: int) -> str:
    """As a card shows it."""
    return RANKS[rank - 1].replace("T", "10")


def card(card: Card) -> str:
    """As it is written in a sentence: 10♠."""
    return index(card.rank) + _SUIT_SIGNS[card.suit]


def spoken(card: Card) -> str:
    return f"{rank(card.rank)} of {SUIT_NAMES[card.suit]}s"


def moved(journey: Journey) -> str:
    """The 7♠, or the 7♠–4♠ run."""
    if journey.move.cards == 1:
        return f"the {card(journey.head)}"
    return f"the {card(journey.head)}–{card(journey.tail)} run"


def run(suit: str | None) -> str:
    return f"{SUIT_NAMES[suit]} run" if suit else "run"


def around_cards(text: str) -> list[str | Card]:
    """A text cut at the cards that it names, so that the page can draw them."""
    parts: list[str | Card] = []
    end = 0
    for match in _NAMED_CARD.finditer(text):
        suit = SUITS["♠♥♦♣".index(match[2])]
        parts += text[end : match.start()], Card(1 + RANKS.index(match[1].replace("10", "T")), suit)
        end = match.end()
    return [*parts, text[end:]]

"""The helpers of `hint.py` and `review.py`, whose sentences are still put together in English.

No other module may use them, as what they make cannot be translated.
"""

import re
from collections.abc import Iterable

from spider.engine.cards import RANKS, SUITS, Card
from spider.text.messages import Text, in_words

SUIT_NAMES = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
_NAMED_CARD = re.compile("(10|[2-9AJQK])([♠♥♦♣])")


def number(value: int) -> str:
    return in_words(value)


def count(value: int, noun: str) -> str:
    """Count in words, as in "one card" and "three cards"."""
    return f"{number(value)} {noun}{'s' * (value != 1)}"


def count_in_figures(value: int, noun: str) -> str:
    return f"{value:,} {noun}{'s' * (value != 1)}"


def card(card: Card) -> str:
    return Text.of([card])


def run(suit: str | None) -> str:
    return f"{SUIT_NAMES[suit]} run" if suit else "run"


def paragraph(sentences: Iterable[str]) -> Text:
    """Give each sentence a capital, join them, and find the cards that they name."""
    text = " ".join(each[:1].upper() + each[1:] for each in sentences if each)
    parts: list[str | Card] = []
    end = 0
    for match in _NAMED_CARD.finditer(text):
        suit = SUITS["♠♥♦♣".index(match[2])]
        parts += text[end : match.start()], Card(1 + RANKS.index(match[1].replace("10", "T")), suit)
        end = match.end()
    return Text.of([*parts, text[end:]])

"""A move and its text: `3>7x2` takes two cards from column 3 to column 7."""

import re
from typing import NamedTuple

from spider.engine.cards import Card
from spider.engine.errors import MalformedError, Typo, expect

COLUMNS = 10
_MOVE = re.compile(r"(10|[1-9])>(10|[1-9])x(1[0-3]|[1-9])")


class Move(NamedTuple):
    """A move of cards, or `DEAL`. Columns count from 0 here, and from 1 in text."""

    source: int
    target: int
    cards: int

    def __str__(self) -> str:
        return "deal" if self == DEAL else f"{self.source + 1}>{self.target + 1}x{self.cards}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> "Move":
        expect(text, str)
        tidy = "".join(text.lower().split())
        if tidy == "deal":
            return DEAL
        if not (match := _MOVE.fullmatch(tidy)):
            raise MalformedError(Typo.MOVE, text=text[:20])
        source, target, cards = map(int, match.groups())
        return cls(source - 1, target - 1, cards)


DEAL = Move(-1, -1, 0)
Line = tuple[Move, ...]


def parse_line(text: str) -> Line:
    return tuple(map(Move.parse, text.split()))


class Journey(NamedTuple):
    """A move, with the cards that name it."""

    move: Move
    head: Card
    onto: Card | None
    """A move into a gap lands on no card."""

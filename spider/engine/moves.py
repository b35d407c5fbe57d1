"""A move and its text: `3>7x2` takes two cards from column 3 to column 7."""

import re
from typing import NamedTuple

from spider.engine.errors import MalformedError

COLUMNS = 10
_MOVE = re.compile(r"(10|[1-9])>(10|[1-9])x(1[0-3]|[1-9])")


class Move(NamedTuple):
    """Columns count from 0 here, and from 1 in text."""

    source: int
    target: int
    cards: int

    def __str__(self) -> str:
        return "deal" if self == DEAL else f"{self.source + 1}>{self.target + 1}x{self.cards}"

    @classmethod
    def parse(cls, text: str) -> "Move":
        tidy = "".join(text.lower().split())
        if tidy == "deal":
            return DEAL
        if not (match := _MOVE.fullmatch(tidy)):
            raise MalformedError(
                f"{text[:20]!r} is not a move. Write 3>7x2 (columns 1-10, up to 13 cards) or deal."
            )
        source, target, cards = map(int, match.groups())
        return cls(source - 1, target - 1, cards)


DEAL = Move(-1, -1, 0)

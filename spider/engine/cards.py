"""Cards, and how one lies on another."""

from functools import cache
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_COUNTS = (1, 2, 4)
ACE, KING = 1, 13
RUNS_TO_WIN = 8
DECK_SIZE = KING * RUNS_TO_WIN


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def fits(self, under: "Card") -> bool:
        return under.rank == self.rank + 1

    def links(self, under: "Card") -> bool:
        return self.suit == under.suit and self.fits(under)


class Spot(NamedTuple):
    """One particular card of a table, as told apart from its twins."""

    card: Card
    column: int
    depth: int
    """This many face-up cards lie under it."""


@cache
def deck(suits: int) -> tuple[Card, ...]:
    """List the 104 cards in the order that every shuffle starts from."""
    return tuple(
        Card(rank, SUITS[block % suits])
        for block in range(RUNS_TO_WIN)
        for rank in range(ACE, KING + 1)
    )

"""Cards, and how one lies on another."""

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_COUNTS = (1, 2, 4)
ACE, KING = 1, 13
RUNS_TO_WIN = 8

SUIT_NAMES = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
_SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def name(self) -> str:
        """As it is written in a sentence: 10♠."""
        return RANKS[self.rank - 1].replace("T", "10") + _SUIT_SIGNS[self.suit]

    @property
    def spoken(self) -> str:
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}s"

    @property
    def home(self) -> str:
        """What it can be put on, in words."""
        if self.rank == KING:
            return "an empty column"
        return f"{'an' if self.rank == 7 else 'a'} {rank_name(self.rank + 1)} or an empty column"

    def fits(self, under: "Card") -> bool:
        return under.rank == self.rank + 1

    def links(self, under: "Card") -> bool:
        return self.suit == under.suit and self.fits(under)


def deck(suits: int) -> list[Card]:
    """The 104 cards in the order that every shuffle starts from."""
    return [
        Card(rank, SUITS[block % suits])
        for block in range(RUNS_TO_WIN)
        for rank in range(ACE, KING + 1)
    ]

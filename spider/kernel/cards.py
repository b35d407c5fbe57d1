"""Cards and moves as integers. A card is `16 * suit + rank`, with the suits in SHDC order."""

ACE, KING = 1, 13
SUITS, COLUMNS, DECK, RUNS_TO_WIN = 4, 10, 104, 8
STOCK_ROWS, MOST_HIDDEN = 5, 5
CARD_CODES = 16 * SUITS
RANKS = KING + 2
"""An array by rank has room for one below the Ace and one above the King."""
MOST_CHILDREN = 400
"""No table has as many moves. The most is five runs of twelve, with five gaps to go to."""

DEAL = 0
"""A row from the stock, which is the move of no cards."""


def card_of(suit: int, rank: int) -> int:
    return suit << 4 | rank


def suit_of(card: int) -> int:
    return card >> 4


def rank_of(card: int) -> int:
    return card & 15


def move_of(source: int, target: int, cards: int) -> int:
    return source | target << 4 | cards << 8


def source_of(move: int) -> int:
    return move & 15


def target_of(move: int) -> int:
    return move >> 4 & 15


def cards_of(move: int) -> int:
    return move >> 8

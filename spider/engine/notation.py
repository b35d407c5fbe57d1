"""A table as text: `suits=2 rows=5 cleared=- 5:7H6H5S 0: ...`."""

import re
from collections import Counter
from collections.abc import Sequence

from spider.engine.cards import ACE, KING, RANKS, SUITS, Card, deck
from spider.engine.errors import MalformedError, Typo
from spider.engine.moves import COLUMNS

ColumnParts = tuple[int, tuple[Card, ...]]
"""A count of face-down cards, and the face-up cards on them."""
TableParts = tuple[int, int, str, list[ColumnParts]]

_HEAD = re.compile(r"SUITS=([124]) ROWS=([0-5]) CLEARED=(-|[SHDC]{1,8})")
_CARDS = re.compile(rf"(?:[{RANKS}][{SUITS}])*")
_COLUMN = re.compile(rf"([0-5]):({_CARDS.pattern})")
_LONGEST_TEXT = 2000
# Cards as the game prints them. Phones add a selector that says whether a sign is an emoji.
_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", 2 * SUITS, "\ufe0e\ufe0f")


def write_table(suits: int, rows: int, cleared: str, columns: Sequence[ColumnParts]) -> str:
    piles = " ".join(f"{hidden}:{''.join(map(str, cards))}" for hidden, cards in columns)
    return f"suits={suits} rows={rows} cleared={cleared or '-'} {piles}"


def read_table(text: str) -> TableParts:
    """Read a table that play could reach."""
    suits, rows, cleared, columns = read_parts(text)
    for number, (hidden, cards) in enumerate(columns, 1):
        if hidden and not cards:
            raise MalformedError(Typo.NOT_TURNED_OVER, column=number)
        faces = "".join(map(str, cards))
        if any("".join(rank + suit for rank in RANKS[::-1]) in faces for suit in SUITS):
            raise MalformedError(Typo.FINISHED_RUN, column=number)
    check_deck(suits, rows, cleared, columns)
    return suits, rows, cleared, columns


def read_parts(text: str) -> TableParts:
    words = _words(text)
    if not (head := _HEAD.fullmatch(" ".join(words[:3]))):
        raise MalformedError(Typo.HEADING)
    if len(words) != 3 + COLUMNS:
        raise MalformedError(Typo.COLUMN_COUNT, given=len(words) - 3)
    cleared = "".join(sorted(head[3].strip("-"), key=SUITS.index))
    columns = [_read_column(number, word) for number, word in enumerate(words[3:], 1)]
    return int(head[1]), int(head[2]), cleared, columns


def read_cards(text: str) -> tuple[Card, ...]:
    if not _CARDS.fullmatch(faces := "".join(_words(text))):
        raise MalformedError(Typo.CARDS)
    pairs = zip(faces[::2], faces[1::2], strict=True)
    return tuple(Card(RANKS.index(rank) + 1, suit) for rank, suit in pairs)


def _words(text: str) -> list[str]:
    if len(text) > _LONGEST_TEXT:
        raise MalformedError(Typo.TOO_LONG, most=_LONGEST_TEXT)
    return tidied(text).split()


def tidied(text: str) -> str:
    """Write every card in a text as the notation does."""
    return re.sub(rf"10(?=[{SUITS}])", "T", text.upper().translate(_SIGNS))


def _read_column(number: int, word: str) -> ColumnParts:
    if not (match := _COLUMN.fullmatch(word)):
        raise MalformedError(Typo.COLUMN, column=number)
    return int(match[1]), read_cards(match[2])


def check_deck(suits: int, rows: int, cleared: str, columns: Sequence[ColumnParts]) -> None:
    shown = Counter(card for _, cards in columns for card in cards)
    shown.update(Card(rank, suit) for suit in cleared for rank in range(ACE, KING + 1))
    for card in shown - Counter(deck(suits)):
        raise MalformedError(Typo.TOO_MANY_COPIES, copy=card, suits=suits)
    if (total := shown.total() + sum(n for n, _ in columns) + COLUMNS * rows) > len(deck(suits)):
        raise MalformedError(Typo.TOO_MANY_CARDS, total=total)

"""A table as text: `suits=2 rows=5 cleared=- 5:7H6H5S 0: ...`."""

import re
from collections import Counter
from collections.abc import Sequence

from spider.engine.cards import ACE, KING, RANKS, SUITS, Card, deck
from spider.engine.errors import MalformedError
from spider.engine.moves import COLUMNS

Pile = tuple[int, tuple[Card, ...]]
"""A count of face-down cards, and the face-up cards on them."""

_HEAD = re.compile(r"SUITS=([124]) ROWS=([0-5]) CLEARED=(-|[SHDC]{1,8})")
_COLUMN = re.compile(rf"([0-5]):((?:[{RANKS}][{SUITS}])*)")
_LONGEST_TEXT = 2000


def write_table(suits: int, rows: int, cleared: str, columns: Sequence[Pile]) -> str:
    piles = " ".join(f"{hidden}:{''.join(map(str, cards))}" for hidden, cards in columns)
    return f"suits={suits} rows={rows} cleared={cleared or '-'} {piles}"


def read_table(text: str) -> tuple[int, int, str, list[Pile]]:
    if len(text) > _LONGEST_TEXT:
        raise MalformedError(f"A table is at most {_LONGEST_TEXT} characters long.")
    words = text.upper().split()
    if not (head := _HEAD.fullmatch(" ".join(words[:3]))):
        raise MalformedError(
            "A table starts like 'suits=2 rows=5 cleared=-': 1, 2 or 4 suits, and 0 to 5 rows."
        )
    if len(words) != 3 + COLUMNS:
        raise MalformedError(f"A table has {COLUMNS} columns, and this one has {len(words) - 3}.")
    suits, rows = int(head[1]), int(head[2])
    cleared = "".join(sorted(head[3].strip("-"), key=SUITS.index))
    columns = [_read_column(number, word) for number, word in enumerate(words[3:], 1)]
    _check_deck(suits, rows, cleared, columns)
    return suits, rows, cleared, columns


def _read_column(number: int, word: str) -> Pile:
    if not (match := _COLUMN.fullmatch(word.replace("10", "T"))):
        raise MalformedError(
            f"Column {number} should be 0 to 5 face-down cards, a colon and cards, like 4:KSQH."
        )
    hidden, faces = int(match[1]), match[2]
    if hidden and not faces:
        raise MalformedError(f"Column {number} ends in a face-down card, which would turn over.")
    if any("".join(rank + suit for rank in RANKS[::-1]) in faces for suit in SUITS):
        raise MalformedError(f"Column {number} holds a finished run, which would have left it.")
    pairs = zip(faces[::2], faces[1::2], strict=True)
    return hidden, tuple(Card(RANKS.index(rank) + 1, suit) for rank, suit in pairs)


def _check_deck(suits: int, rows: int, cleared: str, columns: list[Pile]) -> None:
    shown = Counter(card for _, cards in columns for card in cards)
    shown.update(Card(rank, suit) for suit in cleared for rank in range(ACE, KING + 1))
    for card in shown - Counter(deck(suits)):
        raise MalformedError(f"The table has more of {card} than a {suits}-suit deck holds.")
    if shown.total() + sum(hidden for hidden, _ in columns) + COLUMNS * rows > len(deck(suits)):
        raise MalformedError("The table and its stock add up to more than 104 cards.")

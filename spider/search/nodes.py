"""A table in a search, and the way that it was reached."""

from collections.abc import Iterable, Sequence
from typing import Final

from spider.engine.cards import SUITS, Card
from spider.engine.moves import Move
from spider.engine.table import Column
from spider.search.piles import Pile

Node = tuple[int, int, int, int, "Node | None", Sequence[Pile], int, int, int, Pile, Pile]
"""A plain tuple, as a search makes thousands and opens few of them:
its cost, sign, sum of pile values and depth; its parent and the parent's piles; the move's source,
target and cards; and the two piles that the move made. Nodes sort best first."""

COST: Final = 0
SIGN: Final = 1
DEPTH: Final = 3


def move_of(node: Node) -> Move:
    return Move(node[6], node[7], node[8])


def piles_of(node: Node) -> list[Pile]:
    piles = list(node[5])
    piles[node[6]], piles[node[7]] = node[9], node[10]
    return piles


def columns_of(node: Node) -> tuple[Column, ...]:
    columns = []
    for top in piles_of(node):
        cards: list[Card] = []
        pile = top
        while pile.low:
            cards += (Card(rank, SUITS[pile.suit]) for rank in range(pile.low, pile.high + 1))
            pile = pile.under
        columns.append(Column(top.hidden, tuple(reversed(cards))))
    return tuple(columns)


def root_of(node: Node) -> Node:
    while parent := node[4]:
        node = parent
    return node


def path_to(node: Node) -> list[Node]:
    """From the first move to this one."""
    path = []
    while parent := node[4]:
        path.append(node)
        node = parent
    return path[::-1]


def moves_of(path: Iterable[Node]) -> tuple[Move, ...]:
    return tuple(map(move_of, path))

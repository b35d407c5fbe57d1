"""A game that is played elsewhere, whose hidden cards are known only once they are named."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from spider.engine.cards import Card
from spider.engine.errors import IllegalError, MalformedError, Typo
from spider.engine.layout import Layout
from spider.engine.moves import COLUMNS, DEAL, Line
from spider.engine.table import Column, Table

UNKNOWN = Card(-1, "")
"""This is a hidden card that has not been named. No card fits on it, and it fits on none."""

Place = tuple[int, int]
"""A column, and how many face-up cards lie under a card in it."""


class SetUp(NamedTuple):
    opening: Table
    unseen: tuple[Card, ...]
    """The face-down cards column by column from the buried end, and then the stock."""
    line: Line = ()

    @classmethod
    def of(cls, opening: Table, unseen: tuple[Card, ...] = (), line: Line = ()) -> "SetUp":
        """Make a set-up that the rules allow. Unseen cards that are left off are unknown."""
        needed = opening.hidden + COLUMNS * opening.rows
        if len(unseen) > needed:
            raise MalformedError(Typo.UNSEEN_COUNT, needed=needed, given=len(unseen))
        for card in Counter(each for each in unseen if each != UNKNOWN) - opening.unseen:
            raise MalformedError(Typo.TOO_MANY_COPIES, copy=card, suits=opening.suits)
        made = cls(opening, unseen + (UNKNOWN,) * (needed - len(unseen)), line)
        made.tables()
        return made

    @property
    def layout(self) -> Layout:
        return Layout.arranged(self.opening, self.unseen)

    @property
    def unnamed(self) -> Counter[Card]:
        """The cards that may yet be named."""
        return self.opening.unseen - Counter(self.unseen)

    @property
    def is_known(self) -> bool:
        return UNKNOWN not in self.unseen

    def tables(self) -> list[Table]:
        """Play the line. It may show no card that is unknown."""
        tables, layout = [self.opening], self.layout
        for number, move in enumerate(self.line, 1):
            try:
                tables.append(layout.play(tables[-1], move))
            except IllegalError as error:
                raise MalformedError(Typo.ILLEGAL_MOVE, number=number) from error
            if unknown_places(tables[-1]):
                raise MalformedError(Typo.ILLEGAL_MOVE, number=number)
        return tables

    def with_cards(self, line: Line, cards: Mapping[Place, Card]) -> "SetUp":
        """Say which cards lie at some places after these moves. Each is traced to where it began,
        so this both names a new card and corrects an old one. Nothing is checked."""
        piles = [[*column.cards] for column in self.opening.columns]
        unseen, (origins, end) = list(self.unseen), self._origins(line)
        for (column, depth), card in cards.items():
            match origins[column][end.columns[column].hidden + depth]:
                case (at, height):
                    piles[at][height] = card
                case index:
                    unseen[index] = card
        pairs = zip(self.opening.columns, piles, strict=True)
        columns = tuple(Column(column.hidden, tuple(pile)) for column, pile in pairs)
        return SetUp(self.opening._replace(columns=columns), tuple(unseen), self.line)

    def _origins(self, line: Line) -> tuple[list[list[Place | int]], Table]:
        """Play a line with a label on each card: its place in the opening, or in `unseen`."""
        table, layout, indices = self.opening, self.layout, iter(range(len(self.unseen)))
        piles: list[list[Place | int]] = [
            [*(next(indices) for _ in range(hidden)), *((at, n) for n in range(len(cards)))]
            for at, (hidden, cards) in enumerate(table.columns)
        ]
        for move in line:
            table = layout.play(table, move)
            if move == DEAL:
                piles = [[*pile, next(indices)] for pile in piles]
            else:
                piles[move.target] += piles[move.source][-move.cards :]
            # This takes off the cards that moved, and any finished run.
            for pile, (hidden, cards) in zip(piles, table.columns, strict=True):
                del pile[hidden + len(cards) :]
        return piles, table


def unknown_places(table: Table) -> list[Place]:
    """List where the last move has turned up cards that are yet to be named."""
    columns = enumerate(table.columns)
    return [(at, len(cards) - 1) for at, (_, cards) in columns if cards[-1:] == (UNKNOWN,)]


def without_unknown(table: Table) -> Table:
    """Give a table to show: a card that is yet to be named is not turned over or dealt."""

    def known(column: Column) -> Column:
        if column.cards[-1:] != (UNKNOWN,):
            return column
        if len(column.cards) == 1:
            return Column(column.hidden + 1, ())
        return Column(column.hidden, column.cards[:-1])

    return table._replace(columns=tuple(map(known, table.columns)))

"""The cards that a player cannot see, and the rules that turn them over."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from spider.engine.cards import Card
from spider.engine.deals import shuffle
from spider.engine.errors import MalformedError, Typo
from spider.engine.moves import COLUMNS, DEAL, Move
from spider.engine.table import Column, Table

DEALT_OUT = 54
STOCK_ROWS = 5
FACE_DOWN = DEALT_OUT - COLUMNS
OPENING_HIDDEN = tuple(len(range(at, FACE_DOWN, COLUMNS)) for at in range(COLUMNS))


class Layout(NamedTuple):
    """A layout says where the shuffle put the cards. It never changes: the table says how many are
    left."""

    down: tuple[tuple[Card, ...], ...]
    stock: tuple[tuple[Card, ...], ...]

    @classmethod
    def under(cls, table: Table, unseen: Sequence[Card]) -> "Layout":
        """Lay cards out under a table. `unseen` is the face-down cards, column by column from the
        buried end, and then the stock."""
        if len(unseen) != (needed := table.hidden + COLUMNS * table.rows):
            raise MalformedError(Typo.UNSEEN_COUNT, needed=needed, given=len(unseen))
        for card in Counter(unseen) - table.unseen:
            raise MalformedError(Typo.TOO_MANY_COPIES, copy=card, suits=table.suits)
        return cls.arranged(table, unseen)

    @classmethod
    def arranged(cls, table: Table, unseen: Sequence[Card]) -> "Layout":
        """Do the same without a check."""
        cards = iter(unseen)
        down = tuple(tuple(islice(cards, column.hidden)) for column in table.columns)
        return cls(down, tuple(tuple(islice(cards, COLUMNS)) for _ in range(table.rows)))

    def play(self, table: Table, move: Move) -> Table:
        """Give the table after one whole action. Raise `IllegalError` if the rules refuse it."""
        if move != DEAL:
            return self.turn_over(table.shift(move))
        table.check_row()
        return self.turn_over(table.deal(self.stock[-table.rows]))

    def play_all(self, table: Table, moves: Iterable[Move]) -> list[Table]:
        """List this table, and the one after each move."""
        return list(accumulate(moves, self.play, initial=table))

    def turn_over(self, table: Table) -> Table:
        for at, (hidden, cards) in enumerate(table.columns):
            if hidden and not cards:
                table = table.turn_over(at, self.down[at][hidden - 1])
        return table


def lay_out(suits: int, number: int) -> tuple[Layout, Table]:
    cards = shuffle(suits, number)
    down = tuple(tuple(cards[at:DEALT_OUT:COLUMNS]) for at in range(COLUMNS))
    stock = tuple(tuple(cards[at : at + COLUMNS]) for at in range(DEALT_OUT, len(cards), COLUMNS))
    layout = Layout(down, stock)
    face_down = tuple(Column(len(pile), ()) for pile in down)
    return layout, layout.turn_over(Table(suits, STOCK_ROWS, "", face_down))

"""A position while it is being entered. It need not be possible yet, so each change is only checked
against the deck."""

from collections import Counter
from typing import NamedTuple

from spider.engine.cards import SUITS, Card
from spider.engine.layout import OPENING_HIDDEN, STOCK_ROWS
from spider.engine.moves import COLUMNS
from spider.engine.notation import check_deck, read_parts
from spider.engine.table import Column, Table


class Draft(NamedTuple):
    table: Table
    column: int = 0
    depth: int | None = None
    """The next card takes the place of the one that lies on this many. With None it is added."""
    inserts: bool = False
    """The next card goes in under that one instead, where it was left out."""
    is_fresh: bool = False
    """The player has only named one card for each column so far, as for a fresh deal."""

    @classmethod
    def fresh(cls, suits: int) -> "Draft":
        columns = tuple(Column(hidden, ()) for hidden in OPENING_HIDDEN)
        return cls(Table(suits, STOCK_ROWS, "", columns), is_fresh=True)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.table.columns[self.column].cards

    @property
    def spare(self) -> Counter[Card]:
        """The cards that may come next."""
        replaced = () if self.depth is None or self.inserts else (self.cards[self.depth],)
        return self.table.unseen + Counter(replaced)

    @property
    def run_ends(self) -> list[Card]:
        """The cards down to which the column's last card could be continued in its suit."""
        ends: list[Card] = []
        if self.cards and self.depth is None:
            (rank, suit), spare = self.cards[-1], self.spare
            while spare[card := Card(rank - 1 - len(ends), suit)]:
                ends.append(card)
        return ends

    def at(self, column: int, depth: int | None = None) -> "Draft":
        column %= COLUMNS
        is_a_card = depth is not None and 0 <= depth < len(self.table.columns[column].cards)
        return Draft(self.table, column, depth if is_a_card else None)

    def with_card(self, card: Card) -> "Draft":
        at = len(self.cards) if self.depth is None else self.depth
        over = self.cards[at:] if self.inserts else self.cards[at + 1 :]
        made = self._with_cards((*self.cards[:at], card, *over))
        if self.is_fresh and self.column + 1 < COLUMNS:
            return made._replace(column=self.column + 1, is_fresh=True)
        return made

    def with_run_to(self, end: Card) -> "Draft":
        ends = self.run_ends
        return self._with_cards((*self.cards, *ends[: ends.index(end) + 1]))

    def erased(self) -> "Draft":
        """Take out the chosen card, or else the last one that was entered."""
        if not self.cards and self.column:
            return self._replace(column=self.column - 1).erased() if self.is_fresh else self
        at = len(self.cards) - 1 if self.depth is None else self.depth
        rest = self._with_cards((*self.cards[:at], *self.cards[at + 1 :]))
        return rest._replace(is_fresh=self.is_fresh)

    def with_hidden(self, hidden: int) -> "Draft":
        return self._with_column(Column(hidden, self.cards))._replace(depth=self.depth)

    def with_rows(self, rows: int) -> "Draft":
        return self._replace(table=self.table._replace(rows=rows), is_fresh=False)

    def with_suits(self, suits: int) -> "Draft":
        return self._replace(table=_checked(self.table._replace(suits=suits)))

    def with_finished(self, suit: str, runs: int) -> "Draft":
        cleared = sorted(self.table.cleared.replace(suit, "") + suit * runs, key=SUITS.index)
        table = _checked(self.table._replace(cleared="".join(cleared)))
        return self._replace(table=table, is_fresh=False)

    def finished(self) -> Table:
        """Give the position, or say why it is not possible."""
        return Table.parse(str(self.table))

    def _with_cards(self, cards: tuple[Card, ...]) -> "Draft":
        return self._with_column(Column(self.table.columns[self.column].hidden, cards))

    def _with_column(self, column: Column) -> "Draft":
        columns = list(self.table.columns)
        columns[self.column] = column
        return Draft(_checked(self.table._replace(columns=tuple(columns))), self.column)


def read_draft(text: str) -> Draft:
    """Take up a draft again, at its first column that has yet to be filled in."""
    suits, rows, cleared, parts = read_parts(text)
    table = _checked(Table(suits, rows, cleared, tuple(Column(*each) for each in parts)))
    return Draft(table, next((at for at, each in enumerate(table.columns) if each.uncovered), 0))


def _checked(table: Table) -> Table:
    """The stock is left out of the count, as the player may set its rows last."""
    check_deck(table.suits, 0, table.cleared, table.columns)
    return table

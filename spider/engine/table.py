"""What a player can see, and the rules that need nothing more."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from spider.engine import notation
from spider.engine.cards import ACE, KING, RUNS_TO_WIN, SUITS, Card
from spider.engine.errors import IllegalError
from spider.engine.moves import COLUMNS, DEAL, Move


class Column(NamedTuple):
    hidden: int
    cards: tuple[Card, ...]
    """The face-up cards, from the buried end."""

    @property
    def empty(self) -> bool:
        return not self.hidden and not self.cards

    @property
    def uncovered(self) -> bool:
        """Its last card is face down and about to turn over."""
        return bool(self.hidden) and not self.cards

    @property
    def run(self) -> int:
        """How many cards at its end move as one."""
        cards, length = self.cards, min(1, len(self.cards))
        while length < len(cards) and cards[-length].links(cards[-length - 1]):
            length += 1
        return length

    @property
    def links(self) -> int:
        return sum(over.links(under) for under, over in pairwise(self.cards))

    def takes(self, card: Card) -> bool:
        return card.fits(self.cards[-1]) if self.cards else self.empty


class Table(NamedTuple):
    suits: int
    rows: int
    """Rows left in the stock."""
    cleared: str
    """The suit of each finished run, in SHDC order."""
    columns: tuple[Column, ...]

    def __str__(self) -> str:
        return notation.write_table(*self)

    @classmethod
    def parse(cls, text: str) -> "Table":
        suits, rows, cleared, columns = notation.read_table(text)
        return cls(suits, rows, cleared, tuple(Column(*column) for column in columns))

    @property
    def won(self) -> bool:
        return len(self.cleared) == RUNS_TO_WIN

    @property
    def hidden(self) -> int:
        return sum(column.hidden for column in self.columns)

    @property
    def gaps(self) -> list[int]:
        return [at for at, column in enumerate(self.columns) if column.empty]

    @property
    def links(self) -> int:
        """Same-suit joints; a finished run counts one more than it had on the table."""
        return KING * len(self.cleared) + sum(column.links for column in self.columns)

    @property
    def blocking_gaps(self) -> list[int]:
        """The gaps that stop the stock. With too few cards to fill them, none does."""
        on_table = sum(column.hidden + len(column.cards) for column in self.columns)
        return self.gaps if self.rows and on_table >= COLUMNS else []

    def head(self, move: Move) -> Card:
        """The highest card that the move carries."""
        return self.columns[move.source].cards[-move.cards]

    def moves(self) -> Iterator[Move]:
        """Every legal action, the stock last."""
        for source, column in enumerate(self.columns):
            for cards in range(1, column.run + 1):
                for target, onto in enumerate(self.columns):
                    if target != source and onto.takes(column.cards[-cards]):
                        yield Move(source, target, cards)
        if self.rows and not self.blocking_gaps:
            yield DEAL

    def best_place(self, source: int, cards: int) -> int | None:
        """Where a second tap sends a run: the longest join, else another suit, else a gap."""
        head = self.columns[source].cards[-cards]

        def merit(target: int) -> int:
            onto = self.columns[target]
            return -1 if onto.empty else onto.run if head.links(onto.cards[-1]) else 0

        places = [at for at, onto in enumerate(self.columns) if at != source and onto.takes(head)]
        return max(places, key=merit, default=None)

    def check(self, move: Move) -> None:
        """Raise IllegalError, with the reason, unless the move is legal."""
        if move == DEAL:
            self._check_row()
        else:
            self.check_lift(move.source, move.cards)
            self._check_landing(move)

    def check_lift(self, source: int, cards: int) -> None:
        if not 0 <= source < COLUMNS or self.columns[source].empty or cards < 1:
            raise IllegalError("There is no card there to move.")
        if cards > len(self.columns[source].cards):
            raise IllegalError("Only face-up cards can move.")
        if cards > self.columns[source].run:
            raise IllegalError("Cards move together only when they count down in one suit.")

    def _check_landing(self, move: Move) -> None:
        if not 0 <= move.target < COLUMNS or move.target == move.source:
            raise IllegalError("The cards must go to another of the ten columns.")
        head, onto = self.head(move), self.columns[move.target]
        if onto.takes(head):
            return
        if onto.cards and onto.cards[-1].rank == ACE:
            raise IllegalError("Nothing goes on an Ace.")
        raise IllegalError(f"The {head.name} needs {head.home}.")

    def _check_row(self) -> None:
        if not self.rows:
            raise IllegalError("The stock is used up.")
        if gaps := self.blocking_gaps:
            which = "the empty column" if len(gaps) == 1 else f"the {len(gaps)} empty columns"
            raise IllegalError(f"Fill {which} before you deal.")

    def shift(self, move: Move) -> "Table":
        """After a legal move of cards. A card that it uncovers is still face down."""
        columns = list(self.columns)
        source, onto = columns[move.source], columns[move.target]
        columns[move.source] = Column(source.hidden, source.cards[: -move.cards])
        columns[move.target] = Column(onto.hidden, onto.cards + source.cards[-move.cards :])
        return self._clear(self.rows, columns)

    def deal(self, row: tuple[Card, ...]) -> "Table":
        """After the stock dealt this row. A card that it uncovers is still face down."""
        pairs = zip(self.columns, row, strict=True)
        return self._clear(self.rows - 1, [Column(c.hidden, (*c.cards, card)) for c, card in pairs])

    def _clear(self, rows: int, columns: list[Column]) -> "Table":
        cleared = self.cleared
        for at, column in enumerate(columns):
            if len(column.cards) >= KING and column.run == KING:
                cleared = "".join(sorted(cleared + column.cards[-1].suit, key=SUITS.index))
                columns[at] = Column(column.hidden, column.cards[:-KING])
        return Table(self.suits, rows, cleared, tuple(columns))

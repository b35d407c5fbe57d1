"""What a player can see, and the rules that need nothing more."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from spider.engine import notation
from spider.engine.cards import ACE, DECK_SIZE, KING, SUITS, Card, deck
from spider.engine.errors import IllegalError, Rule, expect
from spider.engine.moves import COLUMNS, DEAL, Journey, Move


@lru_cache(4096)
def _links(cards: tuple[Card, ...]) -> int:
    """Count the links in a pile. The tables of one search share most of their piles."""
    return sum(over.links(under) for under, over in pairwise(cards))


class Column(NamedTuple):
    hidden: int
    cards: tuple[Card, ...]
    """The face-up cards, from the buried end."""

    @property
    def empty(self) -> bool:
        return not self.hidden and not self.cards

    @property
    def uncovered(self) -> bool:
        """Whether the column's last card is face down and about to turn over."""
        return bool(self.hidden) and not self.cards

    @property
    def run(self) -> int:
        """The number of cards at the column's end that move as one."""
        return self._reach(Card.links)

    @property
    def descent(self) -> int:
        """The number of cards at the column's end that count down, in any suits."""
        return self._reach(Card.fits)

    @property
    def links(self) -> int:
        return _links(self.cards)

    def takes(self, card: Card) -> bool:
        return card.fits(self.cards[-1]) if self.cards else self.empty

    def _reach(self, holds: Callable[[Card, Card], bool]) -> int:
        cards, length = self.cards, min(1, len(self.cards))
        while length < len(cards) and holds(cards[-length], cards[-length - 1]):
            length += 1
        return length


class Table(NamedTuple):
    suits: int
    rows: int
    """This counts the rows that are left in the stock."""
    cleared: str
    """The suit of each finished run, in SHDC order."""
    columns: tuple[Column, ...]

    def __str__(self) -> str:
        return notation.write_table(*self)

    def __repr__(self) -> str:
        return f"Table.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> "Table":
        expect(text, str)
        suits, rows, cleared, columns = notation.read_table(text)
        return cls(suits, rows, cleared, tuple(Column(*column) for column in columns))

    @property
    def won(self) -> bool:
        """Whether no card is left. With a whole deck, that is eight finished runs."""
        return not self.rows and all(column.empty for column in self.columns)

    @property
    def hidden(self) -> int:
        return sum(column.hidden for column in self.columns)

    @property
    def gaps(self) -> list[int]:
        return [at for at, column in enumerate(self.columns) if column.empty]

    @property
    def links(self) -> int:
        """The number of links on the table. A finished run counts one more than it had there."""
        return KING * len(self.cleared) + sum(column.links for column in self.columns)

    @property
    def blocking_gaps(self) -> list[int]:
        """The gaps that stop the stock. With too few cards to fill them, none does."""
        on_table = sum(column.hidden + len(column.cards) for column in self.columns)
        return self.gaps if self.rows and on_table >= COLUMNS else []

    @property
    def size(self) -> int:
        """The number of cards in the columns and the stock."""
        return sum(each.hidden + len(each.cards) for each in self.columns) + COLUMNS * self.rows

    @property
    def total(self) -> int:
        """The same with the finished runs, which for a whole deck is 104."""
        return self.size + KING * len(self.cleared)

    @property
    def lacks_cards(self) -> bool:
        """Whether the cards could not all go into finished runs, whatever the unseen ones are."""
        if self.total == DECK_SIZE:
            return False
        shown = Counter(card for column in self.columns for card in column.cards)
        runs = sum(max(shown[Card(rank, suit)] for rank in range(ACE, KING + 1)) for suit in SUITS)
        return bool(self.size % KING) or self.size < KING * runs

    @property
    def unseen(self) -> Counter[Card]:
        """The cards that are face down or in the stock, which anyone can work out by counting."""
        cards = Counter(deck(self.suits))
        cards.subtract(card for column in self.columns for card in column.cards)
        cards.subtract(Card(rank, suit) for suit in self.cleared for rank in range(ACE, KING + 1))
        return +cards

    @property
    def whole_suits(self) -> str:
        """The suits that have all thirteen ranks showing in the columns."""
        shown = Counter(card.suit for card in {c for each in self.columns for c in each.cards})
        return "".join(suit for suit in SUITS if shown[suit] == KING)

    def head(self, move: Move) -> Card:
        """Give the highest card that a move carries."""
        return self.columns[move.source].cards[-move.cards]

    def journey(self, move: Move) -> Journey:
        return Journey(move, self.head(move), next(reversed(self.columns[move.target].cards), None))

    def moves(self) -> Iterator[Move]:
        """List every legal action, with the stock last."""
        for source, column in enumerate(self.columns):
            for cards in range(1, column.run + 1):
                for target in self.takers(source, cards):
                    yield Move(source, target, cards)
        if self.rows and not self.blocking_gaps:
            yield DEAL

    def takers(self, source: int, cards: int) -> list[int]:
        """List the other columns that would take the head of these cards."""
        head = self.columns[source].cards[-cards]
        return [at for at, onto in enumerate(self.columns) if at != source and onto.takes(head)]

    def best_place(self, source: int, cards: int, among: Iterable[int] | None = None) -> int | None:
        """Say where a second tap sends a run: to the longest run of its suit, else to another suit,
        else to a gap."""
        head = self.columns[source].cards[-cards]

        def merit(target: int) -> int:
            onto = self.columns[target]
            return -1 if onto.empty else onto.run if head.links(onto.cards[-1]) else 0

        return max(self.takers(source, cards) if among is None else among, key=merit, default=None)

    def to_best_place(self, source: int, cards: int) -> Move:
        self.check_lift(source, cards)
        if (target := self.best_place(source, cards)) is None:
            raise self.nowhere_to_go(source, cards)
        return Move(source, target, cards)

    def nowhere_to_go(self, source: int, cards: int) -> IllegalError:
        head = self.columns[source].cards[-cards]
        rule = Rule.KING_HAS_NOWHERE_TO_GO if head.rank == KING else Rule.NOWHERE_TO_GO
        return IllegalError(rule, card=head)

    def check_lift(self, source: int, cards: int) -> None:
        if not 0 <= source < COLUMNS or self.columns[source].empty or cards < 1:
            raise IllegalError(Rule.NO_CARD)
        if cards > len(self.columns[source].cards):
            raise IllegalError(Rule.FACE_DOWN)
        if cards > self.columns[source].run:
            raise IllegalError(Rule.NOT_A_RUN)

    def check_landing(self, move: Move) -> None:
        if not 0 <= move.target < COLUMNS or move.target == move.source:
            raise IllegalError(Rule.NO_SUCH_COLUMN)
        head, onto = self.head(move), self.columns[move.target]
        if onto.takes(head):
            return
        if onto.uncovered:
            raise IllegalError(Rule.ONTO_FACE_DOWN)
        if onto.cards[-1].rank == ACE:
            raise IllegalError(Rule.ONTO_AN_ACE)
        rule = Rule.KING_DOES_NOT_FIT if head.rank == KING else Rule.DOES_NOT_FIT
        raise IllegalError(rule, card=head)

    def check_row(self) -> None:
        if not self.rows:
            raise IllegalError(Rule.NO_STOCK)
        if gaps := len(self.blocking_gaps):
            raise IllegalError(Rule.GAPS_TO_FILL, gaps=gaps)

    def shift(self, move: Move) -> "Table":
        """Give the table after a move of cards, if that is legal. A card that it uncovers stays
        face down."""
        expect(move, Move)
        self.check_lift(move.source, move.cards)
        self.check_landing(move)
        columns = list(self.columns)
        source, onto = columns[move.source], columns[move.target]
        columns[move.source] = Column(source.hidden, source.cards[: -move.cards])
        columns[move.target] = Column(onto.hidden, onto.cards + source.cards[-move.cards :])
        return self._clear(self.rows, columns, (move.target,))

    def deal(self, row: tuple[Card, ...]) -> "Table":
        """Give the table after the stock has dealt this row. A card that it uncovers stays face
        down."""
        self.check_row()
        pairs = zip(self.columns, row, strict=True)
        columns = [Column(column.hidden, (*column.cards, card)) for column, card in pairs]
        return self._clear(self.rows - 1, columns, range(COLUMNS))

    def turn_over(self, at: int, card: Card) -> "Table":
        """Give the table on which an uncovered column has turned up this card."""
        turned = Column(self.columns[at].hidden - 1, (card,))
        return self._replace(columns=(*self.columns[:at], turned, *self.columns[at + 1 :]))

    def _clear(self, rows: int, columns: list[Column], grown: Iterable[int]) -> "Table":
        cleared = self.cleared
        for at in grown:
            column = columns[at]
            if len(column.cards) >= KING and column.run == KING:
                cleared = "".join(sorted(cleared + column.cards[-1].suit, key=SUITS.index))
                columns[at] = Column(column.hidden, column.cards[:-KING])
        return Table(self.suits, rows, cleared, tuple(columns))

"""What one move of cards does, as far as a player can tell before making it."""

from collections.abc import Iterable
from typing import NamedTuple

from spider.engine.cards import Card
from spider.engine.moves import DEAL, Journey, Move
from spider.engine.table import Table
from spider.search.gains import Gains


class Effect(NamedTuple):
    move: Move
    before: Table
    after: Table

    @classmethod
    def of(cls, table: Table, move: Move) -> "Effect":
        return cls(move, table, table.shift(move))

    @property
    def journey(self) -> Journey:
        return self.before.journey(self.move)

    @property
    def head(self) -> Card:
        return self.before.head(self.move)

    @property
    def onto(self) -> Card | None:
        """The card that the run lands on. In a gap there is none."""
        return self.journey.onto

    @property
    def links_up(self) -> bool:
        return self.onto is not None and self.head.links(self.onto)

    @property
    def run(self) -> int:
        """The length of the run that the moved cards end in."""
        joined = self.before.columns[self.move.target].run if self.links_up else 0
        return self.move.cards + joined

    @property
    def splits(self) -> bool:
        return self.move.cards < self.before.columns[self.move.source].run

    @property
    def gains(self) -> Gains:
        return Gains.between(self.before, self.after)

    @property
    def flips(self) -> list[int]:
        """The columns in which the move turns a card over."""
        return [at for at in self.move[:2] if self.after.columns[at].uncovered]


def effects(table: Table) -> list[Effect]:
    return [Effect.of(table, move) for move in table.moves() if move != DEAL]


def effects_along(table: Table, line: Iterable[Move]) -> list[Effect]:
    """List the effects of a line's moves of cards, up to a row. A card that is uncovered stays face
    down."""
    found = []
    for move in line:
        if move == DEAL:
            break
        found.append(Effect.of(table, move))
        table = found[-1].after
    return found

"""What one move of cards does, as far as a player can tell before making it."""

from typing import NamedTuple

from spider.engine.cards import Card
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table


class Effect(NamedTuple):
    move: Move
    before: Table
    after: Table

    @classmethod
    def of(cls, table: Table, move: Move) -> "Effect":
        return cls(move, table, table.shift(move))

    @property
    def head(self) -> Card:
        return self.before.head(self.move)

    @property
    def onto(self) -> Card | None:
        """The card that the run lands on; None in a gap."""
        return next(reversed(self.before.columns[self.move.target].cards), None)

    @property
    def uncovers(self) -> Card | None:
        """The face-up card that the run was lying on."""
        return next(reversed(self.after.columns[self.move.source].cards), None)

    @property
    def joins(self) -> bool:
        return self.onto is not None and self.head.links(self.onto)

    @property
    def run(self) -> int:
        """The length of the run that the moved cards end in."""
        return self.move.cards + self.joins * self.before.columns[self.move.target].run

    @property
    def splits(self) -> bool:
        return self.move.cards < self.before.columns[self.move.source].run

    @property
    def lengthens(self) -> bool:
        return self.run > self.before.columns[self.move.source].run

    @property
    def completes(self) -> bool:
        return self.after.cleared != self.before.cleared

    @property
    def flips(self) -> list[int]:
        return [at for at, column in enumerate(self.after.columns) if column.uncovered]

    @property
    def empties(self) -> list[int]:
        return [at for at in self.after.gaps if not self.before.columns[at].empty]

    @property
    def gains_a_gap(self) -> bool:
        return len(self.after.gaps) > len(self.before.gaps)


def effects(table: Table) -> list[Effect]:
    return [Effect.of(table, move) for move in table.moves() if move != DEAL]

"""One game: its hidden cards, its history and its counters."""

from spider.engine import scoring
from spider.engine.errors import IllegalError
from spider.engine.layout import lay_out
from spider.engine.moves import Move
from spider.engine.table import Table

UNDO, REDO, FREE_HINT, PAID_HINT, GIVE_UP = "undo", "redo", "hint", "paid", "give-up"


class Game:
    def __init__(self, suits: int, number: int, *, restarted: bool = False) -> None:
        self.suits, self.number, self.restarted = suits, number, restarted
        self.layout, opening = lay_out(suits, number)
        self.tables = [opening]
        """The current line of play, from the opening to the table now."""
        self.line: list[Move] = []
        """The moves between those tables."""
        self.undone: list[Move] = []
        self.log: list[str] = []
        """Everything that was done, in order. Replaying it gives this game again."""
        self.moves = self.undos = self.paid_hints = 0
        self.hinted: set[Table] = set()
        self.given_up = False

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def won(self) -> bool:
        return self.table.won

    @property
    def over(self) -> bool:
        return self.won or self.given_up

    @property
    def score(self) -> int:
        return scoring.score(self.moves, self.undos, self.paid_hints, len(self.table.cleared))

    @property
    def unaided(self) -> bool:
        return not (self.undos or self.hinted or self.restarted)

    @property
    def stars(self) -> int:
        return self.stars_after(0) if self.won else 0

    def stars_after(self, more_moves: int) -> int:
        """What a win would earn, that many moves from now."""
        return scoring.stars(self.suits, self.moves + more_moves, unaided=self.unaided)

    def play(self, move: Move | str) -> None:
        """Raise ValueError, and change nothing, if the move is malformed or illegal."""
        move = Move.parse(move) if isinstance(move, str) else move
        self._advance(move)
        self.undone.clear()
        self.log.append(str(move))

    def undo(self) -> None:
        self.check_open()
        if not self.line:
            raise IllegalError("There is nothing to undo.")
        self.tables.pop()
        self.undone.append(self.line.pop())
        self.undos += 1
        self.log.append(UNDO)

    def redo(self) -> None:
        if not self.undone:
            raise IllegalError("There is nothing to redo.")
        self._advance(self.undone[-1])
        self.undone.pop()
        self.log.append(REDO)

    def take_hint(self, *, paid: bool) -> None:
        """Count help on this table, unless it has been counted before."""
        self.check_open()
        if self.table not in self.hinted:
            self.hinted.add(self.table)
            self.paid_hints += paid
            self.log.append(PAID_HINT if paid else FREE_HINT)

    def give_up(self) -> None:
        self.check_open()
        self.given_up = True
        self.log.append(GIVE_UP)

    def repeat(self, entry: str) -> None:
        """Do again what one entry of a log records."""
        if entry in (FREE_HINT, PAID_HINT):
            self.take_hint(paid=entry == PAID_HINT)
        elif action := {UNDO: self.undo, REDO: self.redo, GIVE_UP: self.give_up}.get(entry):
            action()
        else:
            self.play(entry)

    def check_open(self) -> None:
        if self.over:
            raise IllegalError("This game is won." if self.won else "This game was given up.")

    def _advance(self, move: Move) -> None:
        self.check_open()
        self.tables.append(self.layout.play(self.table, move))
        self.line.append(move)
        self.moves += 1

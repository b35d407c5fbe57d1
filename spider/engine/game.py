"""One game: its hidden cards, its history and its counters."""

import copy
from collections.abc import Iterable
from typing import NamedTuple

from spider.engine import scoring
from spider.engine.errors import IllegalError, MalformedError, Rule, Typo, expect
from spider.engine.layout import Layout, lay_out
from spider.engine.links import Played
from spider.engine.moves import Line, Move
from spider.engine.notation import read_cards
from spider.engine.pasting import read_pasted
from spider.engine.setup import UNKNOWN, SetUp
from spider.engine.table import Table

UNDO, REDO, GIVE_UP = "undo", "redo", "give-up"
FREE_HINT, PAID_HINT, SAME_HINT = "hint", "paid", "same"
PEEKED = "solver"


class Shown(NamedTuple):
    """A line that the player was shown."""

    start: Table
    line: Line
    peeked: bool = False
    """The line is the solver's, and may run past hidden cards."""


class Game:
    def __init__(self, suits: int, number: int, *, restarted: bool = False) -> None:
        self._begin(*lay_out(suits, number), number)
        self.restarted = restarted

    @classmethod
    def from_cards(cls, table: Table, unseen: str) -> "Game":
        """Make a game from any position. It is no numbered deal, so its `number` is 0.

        `unseen` is the face-down cards column by column from the buried end, then the stock in
        dealing order.
        """
        expect(table, Table)
        expect(unseen, str)
        game = cls.__new__(cls)
        game._begin(Layout.under(table, read_cards(unseen)), table, 0)
        return game

    @classmethod
    def parse(cls, text: str) -> "Game":
        """Read a game's `text`, or its link."""
        expect(text, str)
        if "=" not in text and "#" not in text:
            raise MalformedError(Typo.NOT_A_GAME)
        return cls.of(read_pasted(text))

    @classmethod
    def of(cls, told: Played | SetUp) -> "Game":
        if isinstance(told, Played):
            game = cls(told.suits, told.number)
        else:
            known = (str(card) for card in told.unseen if card != UNKNOWN)
            game = cls.from_cards(told.opening, "".join(known))
        for number, move in enumerate(told.line, 1):
            try:
                game.play(move)
            except IllegalError as error:
                raise MalformedError(Typo.ILLEGAL_MOVE, number=number) from error
        return game

    @property
    def told(self) -> Played | SetUp:
        """The cards, and the line that was kept."""
        if self.number:
            return Played(self.suits, self.number, tuple(self.line))
        unseen = (card for piles in self.layout for pile in piles for card in pile)
        return SetUp(self.tables[0], tuple(unseen), tuple(self.line))

    @property
    def text(self) -> str:
        if isinstance(told := self.told, Played):
            cards = f"suits={told.suits} deal={told.number}"
        else:
            cards = f"{told.opening} unseen={''.join(map(str, told.unseen))}"
        return " ".join([cards, *map(str, told.line)])

    def _begin(self, layout: Layout, opening: Table, number: int) -> None:
        self.suits, self.number, self.layout = opening.suits, number, layout
        self.tables = [opening]
        """The current line of play, from the opening to the table now."""
        self.line: list[Move] = []
        """The moves between those tables."""
        self.undone: list[Move] = []
        self.log: list[str] = []
        """Everything that was done, in order. Replaying it gives this game again."""
        self.moves = self.undos = self.hints = self.paid_hints = 0
        self.hinted: dict[Table, Shown] = {}
        """The tables that help has been counted for, each with the last line shown through it."""
        self.restarted = self.given_up = False

    def __repr__(self) -> str:
        state = "won" if self.won else "given up" if self.given_up else "open"
        return f"<Game suits={self.suits} number={self.number} moves={self.moves} {state}>"

    def copy(self) -> "Game":
        """Make a game that can be played on without touching this one."""
        twin = copy.copy(self)
        # Tables and moves are immutable, so copying the lists that hold them is enough.
        vars(twin).update({name: copy.copy(value) for name, value in vars(self).items()})
        return twin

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
        return not (self.undos or self.hints or self.restarted)

    @property
    def stars(self) -> int:
        return self.stars_after(0) if self.won else 0

    def stars_after(self, more_moves: int) -> int:
        """Count the stars that a win would earn, that many moves from now."""
        return scoring.stars(self.suits, self.moves + more_moves, unaided=self.unaided)

    def price_of_going_back(self, at: int) -> int:
        """Count the points that it costs to undo all but this many moves, finished runs
        included."""
        undos, runs = self.undos + len(self.line) - at, len(self.tables[at].cleared)
        return self.score - scoring.score(self.moves, undos, self.paid_hints, runs)

    def play(self, move: Move | str) -> None:
        """Raise ValueError, and change nothing, if the move is malformed or illegal."""
        expect(move, Move, str)
        move = Move.parse(move) if isinstance(move, str) else move
        self._advance(move)
        self.undone.clear()
        self.log.append(str(move))

    def undo(self) -> None:
        self.check_open()
        if not self.line:
            raise IllegalError(Rule.NO_UNDO)
        self.tables.pop()
        self.undone.append(self.line.pop())
        self.undos += 1
        self.log.append(UNDO)

    def redo(self) -> None:
        if not self.undone:
            raise IllegalError(Rule.NO_REDO)
        self._advance(self.undone[-1])
        self.undone.pop()
        self.log.append(REDO)

    def take_hint(self, line: Iterable[Move] = (), *, paid: bool, peeked: bool = False) -> None:
        """Count help on this table, unless it has been counted. A whole line is one hint."""
        counted = self.table in self.hinted
        self.extend_hint(line, peeked=peeked)
        if not counted:
            self.hints += 1
            if paid:
                self.paid_hints += 1
            self.log[-1] = self.log[-1].replace(SAME_HINT, PAID_HINT if paid else FREE_HINT)

    def extend_hint(self, line: Iterable[Move] = (), *, peeked: bool = False) -> None:
        """Let a hint that has been counted cover this table and this line too."""
        self.check_open()
        shown, before = Shown(self.table, tuple(line), peeked), self.hinted.get(self.table)
        if not before or (shown.line and shown != before):
            along = self.layout.play_all(self.table, shown.line)[: len(shown.line) or 1]
            self.hinted |= dict.fromkeys(along, shown)
            words = [SAME_HINT, PEEKED] if peeked else [SAME_HINT]
            self.log.append(",".join([*words, *map(str, shown.line)]))

    def was_shown(self, at: int) -> bool:
        """Whether the move that was played after this many is one that help had shown."""
        if not (shown := self.hinted.get(self.tables[at])) or not shown.line:
            return False
        along = self.layout.play_all(shown.start, shown.line[:-1])
        return shown.line[along.index(self.tables[at])] == self.line[at]

    def give_up(self) -> None:
        self.check_open()
        self.given_up = True
        self.log.append(GIVE_UP)

    def repeat(self, entry: str) -> None:
        """Do again what one entry of a log records."""
        word, *line = entry.split(",")
        peeked = line[:1] == [PEEKED]
        moves = map(Move.parse, line[1:] if peeked else line)
        if word == SAME_HINT:
            self.extend_hint(moves, peeked=peeked)
        elif word in (FREE_HINT, PAID_HINT):
            self.take_hint(moves, paid=word == PAID_HINT, peeked=peeked)
        elif action := {UNDO: self.undo, REDO: self.redo, GIVE_UP: self.give_up}.get(entry):
            action()
        else:
            self.play(entry)

    def check_open(self) -> None:
        if self.over:
            raise IllegalError(Rule.WON if self.won else Rule.GIVEN_UP)

    def _advance(self, move: Move) -> None:
        self.check_open()
        self.tables.append(self.layout.play(self.table, move))
        self.line.append(move)
        self.moves += 1

"""How the expert hint fares on the same cards, without peeking or undo."""

from typing import NamedTuple

from spider.coach.following import follow, next_choice
from spider.engine.cards import RUNS_TO_WIN
from spider.engine.game import Game
from spider.engine.layout import FACE_DOWN, STOCK_ROWS
from spider.engine.moves import COLUMNS
from spider.hint.styles import EXPERT
from spider.loft.record import LARGEST_NOTED, Record, are_within
from spider.search.slices import Search

NOTE = "expert"
CURVE_POINTS = 32


class Showing(NamedTuple):
    """How a game ended."""

    runs: int
    moves: int
    won: bool

    @classmethod
    def of(cls, game: Game) -> "Showing":
        return cls(len(game.table.cleared), game.moves, game.won)

    @property
    def merit(self) -> tuple[int, int]:
        """A key to rank games by: more runs are better, and of two wins the shorter."""
        return self.runs, -self.moves if self.won else 0


class ExpertsGame(NamedTuple):
    showing: Showing
    curve: list[int]
    """The curve is the expert's win chance in percent, at even steps from the deal to the end."""


class Contest:
    """A contest is the expert's game in progress. If `playing` is dropped, the next call goes
    on."""

    def __init__(self, suits: int, number: int) -> None:
        self.game = Game(suits, number)
        self._chances: list[float] = []
        self.result: ExpertsGame | None = None

    @property
    def progress(self) -> float:
        # It stops short of 1, as the expert plays on after the last card has shown.
        table = self.game.table
        return 1 - (table.hidden + COLUMNS * table.rows) / (FACE_DOWN + COLUMNS * STOCK_ROWS + 5)

    def playing(self) -> Search[ExpertsGame]:
        game = self.game
        while choice := (yield from next_choice(game, EXPERT)):
            follow(game, choice)
            self._chances += [choice.chance] * (game.moves - len(self._chances))
        chances, steps = [*self._chances, game.won], CURVE_POINTS - 1
        curve = [round(100 * chances[at * game.moves // steps]) for at in range(steps + 1)]
        self.result = ExpertsGame(Showing.of(game), curve)
        return self.result


def note_of(experts: ExpertsGame) -> dict[str, object]:
    return {NOTE: [*experts.showing, experts.curve]}


def experts_game_of(record: Record) -> ExpertsGame | None:
    """Read the expert's game from a record's notes. A note that is missing or impossible gives
    None."""
    match record.notes.get(NOTE):
        case [runs, moves, bool(won), list(curve)] if (
            are_within([runs], 0, RUNS_TO_WIN)
            and are_within([moves], 0, LARGEST_NOTED)
            and are_within(curve, 0, 100)
            and len(curve) > 1
        ):
            return ExpertsGame(Showing(runs, moves, won), curve)
    return None

"""What the solver can tell a player."""

from typing import NamedTuple

from spider.engine.moves import Line, Move
from spider.engine.table import Table


class WinExists(NamedTuple):
    line: Line


class NoWinExists(NamedTuple):
    """Every reachable table was tried."""

    from_the_deal: bool = False


class NoWinFound(NamedTuple):
    from_the_deal: bool = False


class WayBack(NamedTuple):
    """The latest table of the game from which a win was found."""

    at: int
    undos: int
    table: Table
    next_move: Move
    proved: bool
    """No win exists after the move that was played next."""


SolverAnswer = WinExists | NoWinExists | NoWinFound | WayBack

"""The best that can be made of a table, before a move and after it, with the cards in sight.

Both are found by the expert's search and valued by the same network, so their difference is what
the move gave up. A card that the move uncovers stays face down: what it turns out to be is luck.
"""

from typing import NamedTuple

from spider.chance.calibration import calibrated
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.choice import as_needed, choose, task_in_style
from spider.hint.effects import effects
from spider.hint.explain.cause import followed
from spider.hint.styles import EXPERT
from spider.hint.trace import Trace
from spider.kernel.protocol import JUDGE, LOOK_AHEAD
from spider.search.gains import Gains
from spider.search.slices import Search, finish
from spider.search.tasks import Found


class Outlook(NamedTuple):
    """The best variation that is known from a table, and the win chance that it leaves."""

    chance: float
    variation: Line
    """It ends in `DEAL` if a row is all that is left."""
    announced: int
    """The hint would show this many of its moves, and then search again."""

    def after_first(self) -> "Outlook":
        return Outlook(self.chance, self.variation[1:], self.announced - 1)

    def preceded_by(self, move: Move) -> "Outlook":
        return Outlook(self.chance, (move, *self.variation), self.announced + 1)


class Judge:
    """A judge remembers its searches, so a game can be judged again as it grows."""

    def __init__(self) -> None:
        self._known: dict[Table, Outlook] = {}

    def best(self, table: Table) -> Search[Outlook]:
        if table not in self._known:
            self._known[table] = yield from experts_outlook(table)
        return self._known[table]

    def after(self, table: Table, move: Move, best: Outlook) -> Search[Outlook]:
        """Find the best variation that begins with this move. `best` is the table's own outlook."""
        if move == DEAL:
            return Outlook(standing(table, dealing=True), (DEAL,), 1)
        moved = table.shift(move)
        if back := next((each.move for each in effects(moved) if each.after == table), None):
            return best.preceded_by(back).preceded_by(move)
        if is_blind(moved) and moved not in self._known:
            self._known[moved] = yield from _past_a_flip(moved, best.chance)
        found = yield from self.best(moved)
        # One search may miss what another found, so the best variation is tried here too.
        tried = followed(table, best.variation, move)
        if is_blind(moved) or Gains.between(moved, tried.end).is_progress(table.rows):
            found = max(found, Outlook(standing(tried.end), tried.line[1:], 0))
        return found.preceded_by(move)


def experts_outlook(table: Table, earlier: tuple[Table, ...] = ()) -> Search[Outlook]:
    if table.won:
        return Outlook(1.0, (), 0)
    choice = yield from choose(table, earlier, EXPERT)
    is_a_row = not choice.line or choice.line[-1] == DEAL
    return Outlook(
        choice.chance, choice.line if is_a_row else choice.found[0].variation, len(choice.line)
    )


def standing(table: Table, *, dealing: bool = False) -> float:
    """Give the win chance of a table as it stands, with no further move before new cards show."""
    [found] = finish(task_in_style(JUDGE, table, EXPERT, dealing=dealing).running()).found
    return _chance(table, found)


def value_of(table: Table, variation: Line) -> float:
    trace = Trace(table, variation)
    return standing(trace.end, dealing=trace.deals)


def is_blind(table: Table) -> bool:
    """Whether a card has been uncovered, and not yet seen."""
    return any(column.uncovered for column in table.columns)


def _past_a_flip(table: Table, chance: float) -> Search[Outlook]:
    task = task_in_style(LOOK_AHEAD, table, as_needed(EXPERT, chance))
    [found] = (yield from task.running()).found
    return Outlook(_chance(table, found), found.variation, 0)


def _chance(table: Table, found: Found) -> float:
    return 1.0 if found.clears else calibrated(found.logit, table.suits, table.rows, "deep")

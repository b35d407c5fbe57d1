"""The best that can be made of a table, before a move and after it, with the cards in sight.

Both are found by the expert's search and valued by the same network, so their difference is what
the move gave up. A card that the move uncovers stays face down: what it turns out to be is luck.
"""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from spider.chance.calibration import calibrated
from spider.coach.guessing import could_follow
from spider.engine.circles import can_go_back
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.choice import choose
from spider.hint.estimate import estimating
from spider.hint.explain.cause import followed
from spider.hint.styles import SHORT_PLAN, Style, task_in_style
from spider.hint.trace import Trace
from spider.kernel.protocol import JUDGE, LOOK_AHEAD
from spider.search.gains import Gains
from spider.search.slices import Search, finish
from spider.search.tasks import Found

FAR = Style(20_000, 160, expert=True)
"""This search stands in for the expert's. It comes close to the expert's win chance, in a small
part of the time."""
NEAR = Style(4000, 100, expert=True, depth=SHORT_PLAN)
"""This judges as well as the expert, and sees only as far as a person can."""
ROWS_GUESSED = 64
"""The mean win chance over this many rows is within two points or so of the mean over all."""


class Outlook(NamedTuple):
    """The best variation that is known from a table, and the win chance that it leaves."""

    chance: float
    variation: Line
    """It ends in `DEAL` if a row is all that is left."""

    def after_first(self) -> "Outlook":
        return Outlook(self.chance, self.variation[1:])

    def preceded_by(self, move: Move) -> "Outlook":
        return Outlook(self.chance, (move, *self.variation))


class Judged(NamedTuple):
    best: Outlook
    played: Outlook
    """This is the best variation that begins with the move that was played."""

    @property
    def loss(self) -> float:
        return max(0, self.best.chance - self.played.chance)


class Judge:
    """A judge remembers its searches, so a game can be judged again as it grows."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._known: dict[Table, Outlook] = {}

    def best(self, table: Table) -> Search[Outlook]:
        if table not in self._known:
            search = self._past_a_flip if is_blind(table) else self._outlook
            self._known[table] = yield from search(table)
        return self._known[table]

    def weigh(self, table: Table, move: Move, best: Outlook) -> Search[Judged]:
        """Set a move against `best`, which is the table's own outlook."""
        if best.variation[:1] == (move,):
            return Judged(best, best)
        if move == DEAL:
            better = Trace(table, best.variation)
            is_due = better.deals or not Gains.between(table, better.end).is_progress(table.rows)
            chance = standing(table, dealing=True) if is_due else (yield from _dealt_early(table))
            return Judged(best, Outlook(chance, (DEAL,)))
        moved = table.shift(move)
        if can_go_back(table, move, moved):
            back = Move(move.target, move.source, move.cards)
            return Judged(best, best.preceded_by(back).preceded_by(move))
        found = yield from self.best(moved)
        if found.chance < best.chance:
            # One search may miss what another found, so the best variation is tried here too.
            tried = followed(table, best.variation, move)
            if is_blind(moved) or Gains.between(moved, tried.end).is_progress(table.rows):
                found = max(found, Outlook(standing(tried.end), tried.line[1:]))
        return Judged(best, found.preceded_by(move))

    def _outlook(self, table: Table) -> Search[Outlook]:
        if table.won:
            return Outlook(1.0, ())
        choice = yield from choose(table, (), self._style)
        is_a_row = not choice.line or choice.line[-1] == DEAL
        return Outlook(choice.chance, choice.line if is_a_row else choice.found[0].variation)

    def _past_a_flip(self, table: Table) -> Search[Outlook]:
        [found] = (yield from task_in_style(LOOK_AHEAD, table, self._style).running()).found
        return Outlook(_chance(table, found), found.variation)


def weighing_near(table: Table, move: Move, far: Outlook) -> Search[Judged]:
    """Set a move against the best short plan. The expert's own, `far`, counts if it is short."""
    near = Judge(NEAR)
    best = yield from near.best(table)
    options = [each for each in (best, far) if 0 < len(each.variation) <= SHORT_PLAN]
    if not options:
        return Judged(best, best)
    return (yield from near.weigh(table, move, max(options)))


def standing(table: Table, *, dealing: bool = False) -> float:
    """Give the win chance of a table as it stands, with no further move before new cards show."""
    [found] = finish(task_in_style(JUDGE, table, NEAR, dealing=dealing).running()).found
    return _chance(table, found)


def _dealt_early(table: Table) -> Search[float]:
    """Give the win chance of a row that is dealt while there is still progress to make.

    The network learned from a player who never does that, so it would count the progress as made.
    """
    chances = []
    for each in could_follow(table, DEAL, ROWS_GUESSED):
        chances.append(_estimate(each))
        yield 0
    return fmean(chances)


@lru_cache(6 * ROWS_GUESSED)
def _estimate(table: Table) -> float:
    """A review judges each row twice."""
    return finish(estimating(table))


def value_of(table: Table, variation: Line) -> float:
    trace = Trace(table, variation)
    return standing(trace.end, dealing=trace.deals)


def is_blind(table: Table) -> bool:
    """Whether a card has been uncovered, and not yet seen."""
    return any(column.uncovered for column in table.columns)


def _chance(table: Table, found: Found) -> float:
    return 1.0 if found.clears else calibrated(found.logit, table.suits, table.rows, "deep")

"""Whether a move was a mistake that could be seen.

A move is judged by the best table that could still be reached after it, not by the table that it
leaves, so a set-up loses nothing. The win chance alone is too noisy to blame a move on: there must
also be a concrete gain that was in sight and was lost.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from spider.coach.kinds import Kind, kind_of
from spider.coach.prospects import IN_SIGHT, best_prospect, prospect_of_dealing
from spider.engine.moves import DEAL, Line, Move
from spider.engine.table import Table
from spider.hint.candidates import chance_behind
from spider.hint.choice import choose, still_reachable
from spider.hint.effects import effects_along
from spider.hint.styles import EXPERT, STANDARD, Style
from spider.search.gains import Gains
from spider.search.slices import Search

CLEARLY = 220
"""A mistake lowers the score by at least this much, which is about a twentieth of a logit."""
LEAST_COST = 0.05
"""A move that costs less is no mistake, as play-outs too often show it to be as good."""
DROP_SHARE = 0.7
"""The cost is a mix of two noisy measures: the fall in the win chance, and that in the score."""


class Mistake(NamedTuple):
    at: int
    """How many moves were played before it."""
    better: Line
    cost: float
    kind: Kind
    missed: Gains
    """This is what the better variation gains beyond the best that was left after the move."""
    variation: Line
    """The variation begins with the better line."""


def criticise(
    table: Table, played: Sequence[Move], at: int, chance: float, drop: float
) -> Search[Mistake | None]:
    """Say whether a move was a mistake.

    `played` is the move, and those that followed it before a new card showed. `drop` is how far the
    win chance fell with it, luck aside.
    """
    move = played[0]
    offered = yield from best_prospect(table, table, IN_SIGHT)
    if offered.line[:1] in ((), (move,)) or not 0 < chance < 1:
        return None
    if move == DEAL:
        left = prospect_of_dealing(table)
    else:
        # What the player went on to make of it counts, even if a search would not have found that.
        reached = effects_along(table, played)
        left = yield from best_prospect(table, reached[0].after)
        if len(reached) > 1:
            left = max(left, (yield from best_prospect(table, reached[-1].after)))
    missed, behind = offered.gains.beyond(left.gains), offered.score - left.score
    by_score = chance - chance_behind(chance, behind)
    cost = round(DROP_SHARE * drop + (1 - DROP_SHARE) * by_score, 4)
    if behind < CLEARLY or cost < LEAST_COST or not is_concrete(missed):
        return None
    kind = kind_of(table, move, offered.variation, missed)
    return Mistake(at, offered.line, cost, kind, missed, offered.variation)


def is_concrete(missed: Gains) -> bool:
    if missed.runs:
        return missed.runs > 0
    return missed.flips > 0 or (missed.flips == 0 and (missed.links > 0 or missed.gaps > 0))


def a_hint_would_show(tables: Sequence[Table], line: Sequence[Move], at: int) -> Search[bool]:
    """Whether either hint would show this move, asked here or followed since the last new card."""
    first = at
    while first and line[first - 1] != DEAL and tables[first - 1].hidden == tables[at].hidden:
        first -= 1
    for style in (STANDARD, EXPERT):
        # A device that has no memory for the expert's search could not have shown its line.
        with suppress(MemoryError):
            if (yield from _would_show(style, tables, line, first, at)):
                return True
    return False


def _would_show(
    style: Style, tables: Sequence[Table], line: Sequence[Move], start: int, at: int
) -> Search[bool]:
    while start <= at:
        earlier = still_reachable(tables[start], tables[:start])
        shown = (yield from choose(tables[start], earlier, style)).line[: at + 1 - start]
        if shown and shown == tuple(line[start : start + len(shown)]):
            start += len(shown)
        elif start < at:
            start = at
        else:
            return False
    return True

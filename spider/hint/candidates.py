"""Where each first move leads. `spider/kernel/rivals.py` says how they are weighed."""

from math import exp
from typing import NamedTuple

from spider.chance.calibration import calibrated
from spider.engine.moves import Line, Move
from spider.hint.choice import Choice
from spider.hint.styles import TRUST
from spider.search.gains import Gains
from spider.search.tasks import Found

REAL_SHARE = 0.5
"""The best of several estimates flatters itself: about this much of its lead is real."""


class Candidate(NamedTuple):
    first_move: Move
    line: Line
    """Up to the first card that it turns over."""
    chance: float
    gains: Gains
    """Of the whole way."""
    way: Line
    """The line, and the moves after its flip that hold whatever shows."""
    behind: int = 0
    """How far its score is below the chosen one's."""


class Weighed(NamedTuple):
    candidates: tuple[Candidate, ...]
    """One for each first move that leads to progress, the chosen one first."""
    rivals: tuple[Candidate, ...]
    """Those that had a search of their own, best first."""


def weighed(choice: Choice) -> Weighed:
    if not choice.found:
        return Weighed((), ())
    best, *others = choice.found
    others.sort(key=lambda each: -each.score)
    chosen = Candidate(choice.line[0], choice.line, choice.chance, best.gains, best.way)
    candidates = [_candidate(choice, each) for each in others]
    rivals = (each for each, found in zip(candidates, others, strict=True) if found.is_rival)
    return Weighed((chosen, *candidates), tuple(rivals))


def chance_behind(chance: float, behind: int) -> float:
    """The win chance of a line whose score is this far below that of one with this chance."""
    odds = chance / (1 - chance) * exp(-REAL_SHARE * max(0, behind) / TRUST)
    return round(odds / (1 + odds), 4)


def _candidate(choice: Choice, found: Found) -> Candidate:
    table, behind = choice.table, choice.found[0].score - found.score
    if choice.chance < 1:
        chance = chance_behind(choice.chance, behind)
    else:
        chance = 1.0 if found.clears else calibrated(found.logit, table.suits, table.rows, "quick")
    return Candidate(found.way[0], found.line, chance, found.gains, found.way, behind)

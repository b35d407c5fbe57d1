"""Where each first move leads. `spider/kernel/rivals.py` says how they are weighed."""

from math import exp
from typing import NamedTuple

from spider.chance.calibration import calibrated
from spider.engine.moves import DEAL, Line, Move
from spider.hint.choice import Choice
from spider.hint.styles import TRUST, Style, task_in_style
from spider.kernel.protocol import JUDGE
from spider.search.gains import Gains
from spider.search.slices import Search
from spider.search.tasks import Found

REAL_SHARE = 0.5
"""The best of several estimates flatters itself: about this much of its lead is real."""


class Candidate(NamedTuple):
    first_move: Move
    line: Line
    """The line ends at the first card that it turns over."""
    chance: float
    gains: Gains
    """The gains are those of the whole variation."""
    variation: Line
    """The variation begins with the line."""
    behind: int = 0
    """The candidate's score is this far below the chosen one's."""


class Weighed(NamedTuple):
    candidates: tuple[Candidate, ...]
    """Each first move that leads to progress has a candidate, and the chosen one is first."""
    rivals: tuple[Candidate, ...]
    """The rivals are the candidates that had a search of their own, best first."""


def weighed(choice: Choice) -> Weighed:
    if not choice.found:
        return Weighed((), ())
    best, *others = choice.found
    others.sort(key=lambda each: -each.score)
    chosen = Candidate(choice.line[0], choice.line, choice.chance, best.gains, best.variation)
    candidates = [_candidate(choice, each) for each in others]
    rivals = (each for each, found in zip(candidates, others, strict=True) if found.is_rival)
    return Weighed((chosen, *candidates), tuple(rivals))


def dealing_at_once(choice: Choice, style: Style) -> Search[Candidate]:
    """Weigh the rival of a line that only tidies, so that the player can see what that is worth."""
    [found] = (yield from task_in_style(JUDGE, choice.table, style, dealing=True).running()).found
    return _candidate(choice, found._replace(variation=(DEAL,), announced=1))


def chance_behind(chance: float, behind: int) -> float:
    """Give the win chance of a line whose score is this far below that of a line with this
    chance."""
    odds = chance / (1 - chance) * exp(-REAL_SHARE * max(0, behind) / TRUST)
    return round(odds / (1 + odds), 4)


def _candidate(choice: Choice, found: Found) -> Candidate:
    table, behind = choice.table, choice.found[0].score - found.score
    if choice.chance < 1:
        chance = chance_behind(choice.chance, behind)
    else:
        chance = 1.0 if found.clears else calibrated(found.logit, table.suits, table.rows, "quick")
    return Candidate(found.variation[0], found.line, chance, found.gains, found.variation, behind)

"""The real difference between the chosen line and a rival."""

from collections.abc import Iterator
from itertools import pairwise

from spider.engine.moves import Journey
from spider.engine.table import Table
from spider.hint import facts
from spider.hint.candidates import Candidate
from spider.hint.effects import effects_along
from spider.hint.facts import MEASURES, Fact
from spider.kernel.protocol import TOO_CLOSE

A_HUNCH = 0.015
"""A smaller lead in win chance, with no plain difference to show for it, is none."""


def difference(table: Table, chosen: Candidate, other: Candidate) -> Iterator[Fact]:
    rival = table.journey(other.first_move)
    mine, theirs = (effects_along(table, each.variation)[-1].after for each in (chosen, other))
    if sorted(mine.columns) == sorted(theirs.columns):
        yield facts.SameTable(rival)
        return
    lead = chosen.gains.beyond(other.gains)._asdict()
    short = next((measure for measure in MEASURES if lead[measure] > 0), None)
    more = next((measure for measure in MEASURES if lead[measure] < 0), None)
    reason = (
        facts.FallsShort(rival, short, lead[short]) if short else next(_finer(rival, mine, theirs))
    )
    is_plain = isinstance(reason, facts.FallsShort | facts.DigsDeeper)
    is_a_hunch = not is_plain and chosen.chance - other.chance < A_HUNCH
    if other.behind < TOO_CLOSE or is_a_hunch:
        yield facts.TooClose(rival)
        return
    yield reason
    if more:
        yield facts.GainsMore(rival, more, -lead[more])
    yield facts.Chances(chosen.chance, other.chance)


def _finer(rival: Journey, mine: Table, theirs: Table) -> Iterator[Fact]:
    """What is worse about a table that has gained no less."""
    dug = [
        [column.hidden for column in each.columns if column.uncovered] for each in (mine, theirs)
    ]
    if len(dug[0]) == len(dug[1]) == 1 and dug[1] > dug[0]:
        yield facts.DigsDeeper(rival, dug[1][0], dug[0][0])
    if (by := _disorder(theirs) - _disorder(mine)) > 0:
        yield facts.MoreDisorder(rival, by)
    if (fitting := theirs.unseen_with_a_home) < mine.unseen_with_a_home:
        yield facts.FewerHomes(rival, fitting, mine.unseen_with_a_home)
    # A run that the rival has finished is gone from its table, and is no shorter for that.
    if theirs.cleared == mine.cleared and (longest := _longest_run(theirs)) < _longest_run(mine):
        yield facts.ShorterRun(rival, longest, _longest_run(mine))
    yield facts.JudgedWorse(rival)


def _disorder(table: Table) -> int:
    pairs = (pair for column in table.columns for pair in pairwise(column.cards))
    return sum(not over.fits(under) for under, over in pairs)


def _longest_run(table: Table) -> int:
    return max(column.run for column in table.columns)

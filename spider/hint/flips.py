"""Choosing between close lines by what each leaves for the card that it turns over.

A search takes that card for a blocker, so it cannot see that one line keeps more answers to it than
another. Here a short search is made for each rank that the card could have.
"""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from math import log
from operator import attrgetter
from statistics import fmean

from spider.chance.calibration import SUREST, calibrated
from spider.engine.cards import Card
from spider.engine.table import Table
from spider.hint.styles import SHORT_PLAN, Style, task_in_style
from spider.kernel.protocol import TRY_CARDS
from spider.search.packing import pack_cards
from spider.search.slices import Search
from spider.search.tasks import Found

FURTHEST_BEHIND = 600
"""A rival whose score is further behind than this is seldom the better line, and a review might
mark it."""
SAY = 0.75
"""The short searches have this share of the new score. The long one saw further, and has the
rest."""


def by_their_flips(table: Table, found: Sequence[Found], style: Style) -> Search[Sequence[Found]]:
    """Score the chosen line and its close rivals again, and put the best of them first. The style
    is that of the search for each card."""
    chosen = found[0]
    longest = max(SHORT_PLAN, chosen.announced)
    lowest = chosen.score - FURTHEST_BEHIND
    rivals = (each for each in found if each.is_rival and each.score > lowest)
    close = [chosen, *(each for each in rivals if each.announced <= longest)]
    ends = {each: reduce(Table.shift, each.line, table) for each in close}
    ends = {each: end for each, end in ends.items() if len(_uncovered(end)) == 1}
    if chosen not in ends or len(set(ends.values())) < 2:
        return found

    cards, logits = _one_of_each_rank(table), {}
    for end in dict.fromkeys(ends.values()):
        chance = yield from _mean_chance(end, cards, style)
        logits[end] = log(chance / (1 - chance))
    scores = {
        each: round((1 - SAY) * each.score + SAY * style.trust * logits[end])
        for each, end in ends.items()
    }
    best = max(scores, key=scores.__getitem__)
    # The best takes over the chosen line's figures, which the calibration was fitted to.
    first = best._replace(score=chosen.score, logit=chosen.logit, is_rival=False)
    others = (
        each._replace(score=chosen.score + scores[each] - scores[best], is_rival=True)
        if each in scores
        else each
        for each in found
        if each != best
    )
    return [first, *others]


def _uncovered(table: Table) -> list[int]:
    return [at for at, column in enumerate(table.columns) if column.uncovered]


def _one_of_each_rank(table: Table) -> Counter[Card]:
    """Count the unseen cards of each rank under one of them. The suits take turns."""
    ranks = [[*cards] for _, cards in groupby(sorted(table.unseen.elements()), attrgetter("rank"))]
    return Counter({cards[at % len(cards)]: len(cards) for at, cards in enumerate(ranks)})


def _mean_chance(end: Table, cards: Counter[Card], style: Style) -> Search[float]:
    """Give the win chance of a table with a card to turn over, across the cards it could be."""
    [at] = _uncovered(end)
    table = end.turn_over(at, min(cards))
    place = sum(len(column.cards) for column in end.columns[:at])
    task = task_in_style(TRY_CARDS, table, style, place=place, cards=(*pack_cards((*cards,)),))
    chances = (
        SUREST if each.clears else calibrated(each.logit, end.suits, end.rows, "quick")
        for each in (yield from task.running()).found
    )
    return fmean(chances, cards.values())

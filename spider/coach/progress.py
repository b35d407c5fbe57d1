"""What the reviews of many games add up to."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from spider.coach.accuracy import Accuracy, Losses
from spider.coach.kinds import Kind
from spider.coach.review import Review
from spider.loft.record import LARGEST_NOTED, Record, are_within

NOTE = "judged"
RECENT, SPAN = 30, 10
"""Progress looks at `RECENT` games, and accuracy is that of the latest `SPAN` of them."""


class Summary(NamedTuple):
    """What a record keeps of its review."""

    mistakes: int
    losses: Losses
    costs: Counter[Kind]
    """Each kind of mistake cost this much win chance, in percent."""


class Progress(NamedTuple):
    games: list[Losses]
    """The latest reviewed games, oldest first."""
    costs: Counter[Kind]

    @property
    def accuracy(self) -> Accuracy | None:
        return Losses.sum_of(self.games[-SPAN:]).accuracy

    @property
    def earlier_accuracy(self) -> Accuracy | None:
        return Losses.sum_of(self.games[:-SPAN]).accuracy

    @property
    def costliest(self) -> Kind | None:
        return max(self.costs, key=self.costs.__getitem__, default=None)


def note_of(review: Review) -> dict[str, object]:
    costs = Counter[str]()
    for mistake in review.mistakes:
        costs[mistake.kind.value] += round(100 * mistake.cost)
    mistakes = sum(not each.is_slip for each in review.mistakes)
    return {NOTE: [mistakes, *Losses.of(review), dict(costs)]}


def summary_of(record: Record) -> Summary | None:
    """Read a review's summary from a record. A note that is missing or impossible gives None."""
    match record.notes.get(NOTE):
        case [mistakes, moves, total, squares, dict(costs)] if are_within(
            [mistakes, moves, total, squares, *costs.values()], 0, LARGEST_NOTED
        ):
            known = Counter({kind: costs[kind] for kind in Kind if kind in costs})
            return Summary(mistakes, Losses(moves, total, squares), known)
    return None


def mistakes_in(record: Record) -> int | None:
    """Count a game's mistakes. A review by release 2.0 serves until the game is judged afresh."""
    if summary := summary_of(record):
        return summary.mistakes
    match record.notes.get("review"):
        case [*_, int(mistakes), dict()] if are_within([mistakes], 0, LARGEST_NOTED):
            return mistakes
    return None


def progress(latest_first: Iterable[Record]) -> Progress:
    reviewed = list(islice(filter(None, map(summary_of, latest_first)), RECENT))
    costs = sum((each.costs for each in reviewed if each.mistakes), Counter[Kind]())
    del costs[Kind.WEAKER_PLAN]
    games = [each.losses for each in reversed(reviewed)]
    return Progress(games, costs)

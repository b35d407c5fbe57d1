"""What the reviews of many games add up to."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from spider.coach.figures import Figures
from spider.coach.kinds import Kind
from spider.coach.review import Review
from spider.loft.record import LARGEST_NOTED, Record, are_within

NOTE = "review"
"""This note of a record holds the review's figures, and then the kind of each mistake."""
RECENT = 30


class Progress(NamedTuple):
    lost: list[int]
    """The points that mistakes cost in each of the latest reviewed games, oldest first."""
    commonest: Kind | None


def note_of(review: Review) -> dict[str, object]:
    kinds = Counter(mistake.kind.value for mistake in review.mistakes)
    return {NOTE: [*Figures.of(review), dict(kinds)]}


def figures_of(record: Record) -> tuple[Figures, Counter[Kind]] | None:
    """Read a review's figures from a record's notes. A note that is missing or impossible gives
    None."""
    match record.notes.get(NOTE):
        case [start, luck, marked, hinted, end, count, dict(kinds)] if (
            are_within([start, end], 0, 100)
            and are_within([luck, hinted], -LARGEST_NOTED, LARGEST_NOTED)
            and are_within([marked, count, *kinds.values()], 0, LARGEST_NOTED)
        ):
            known = {kind: kinds[kind] for kind in Kind if kind in kinds}
            return Figures(start, luck, marked, hinted, end, count), Counter(known)
    return None


def progress(latest_first: Iterable[Record]) -> Progress:
    reviewed = list(islice(filter(None, map(figures_of, latest_first)), RECENT))
    kinds = sum((kinds for _, kinds in reviewed), Counter[Kind]())
    lost = [figures.marked for figures, _ in reversed(reviewed)]
    return Progress(lost, max(kinds, key=kinds.__getitem__, default=None))

"""What the reviews of many games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, takewhile
from math import sqrt
from typing import NamedTuple

from spider.chance.calibration import judge_id
from spider.coach.accuracy import Accuracy, Losses
from spider.coach.habits import HABITS, as_habit, costs_of, tally
from spider.coach.mistakes import MISTAKE
from spider.coach.review import Review
from spider.hint.principles import Principle
from spider.loft.record import LARGEST_NOTED, Record, are_within

_ANY_JUDGE = ("coached", "judged")
"""A summary's note has a name that begins with one of these."""
RECENT, SPAN = 30, 10
"""Progress looks at `RECENT` games, and its figures are those of the latest `SPAN` of them."""
CLEAN_GAMES = 3
"""A focus is mastered when it has come up in this many games in a row, and cost next to nothing."""


class Summary(NamedTuple):
    """What a record keeps of its review."""

    mistakes: int
    losses: Losses
    costs: Counter[Principle]
    """Each habit cost this much win chance, in percent."""
    focus: Principle | None = None
    """The player was working on this habit."""
    occasions: int = 0
    """That habit came up this often."""

    @classmethod
    def of(cls, review: Review, focus: Principle | None) -> "Summary":
        mistakes = sum(each.is_plain for each in review.mistakes)
        came = tally(review, focus).came if focus else 0
        return cls(mistakes, Losses.of(review), costs_of(review), focus, came)

    @property
    def note(self) -> dict[str, object]:
        costs = {habit.value: cost for habit, cost in self.costs.items()}
        return {
            _note_name(): [
                self.mistakes,
                *self.losses,
                costs,
                str(self.focus or ""),
                self.occasions,
            ]
        }


class Progress(NamedTuple):
    games: list[Summary]
    """The latest reviewed games, oldest first."""

    @property
    def accuracy(self) -> Accuracy | None:
        return Losses.sum_of(each.losses for each in self.games[-SPAN:]).accuracy

    @property
    def earlier_accuracy(self) -> Accuracy | None:
        return Losses.sum_of(each.losses for each in self.games[:-SPAN]).accuracy

    def cost(self, habit: Principle) -> float:
        """Give what a habit costs a game of late, in percent."""
        return _mean([each.costs[habit] for each in self.games[-SPAN:]])

    def trend(self, habit: Principle) -> int:
        """Compare a habit's cost in the later half of the games with that in the earlier. Give -1
        or 1 if it has fallen or risen by more than chance would explain, and otherwise 0."""
        costs = [each.costs[habit] for each in self.games]
        halves = costs[: len(costs) // 2], costs[len(costs) // 2 :]
        if len(halves[0]) < CLEAN_GAMES:
            return 0
        change = _mean(halves[1]) - _mean(halves[0])
        if abs(change) <= 2 * sqrt(sum(_variance(half) / len(half) for half in halves)):
            return 0
        return 1 if change > 0 else -1

    def has_mastered(self, focus: Principle) -> bool:
        focused = takewhile(lambda each: each.focus is focus, reversed(self.games))
        latest = list(islice((each for each in focused if each.occasions), CLEAN_GAMES))
        return len(latest) == CLEAN_GAMES and all(e.costs[focus] < 100 * MISTAKE for e in latest)

    def next_focus(self, focus: Principle | None) -> Principle | None:
        """A focus stays until it is mastered. The habit that costs most then takes its place,
        unless it has come to less than one mistake."""
        if focus and not self.has_mastered(focus):
            return focus
        lately = sum((each.costs for each in self.games[-SPAN:]), Counter[Principle]())
        others = (each for each in HABITS if each is not focus and lately[each] >= 100 * MISTAKE)
        return max(others, key=self.cost, default=None)


def costliest_habit(review: Review) -> Principle | None:
    """Give the focus that this one game would lead to."""
    return Progress([Summary(0, Losses(), costs_of(review))]).next_focus(None)


def summary_of(record: Record) -> Summary | None:
    """Read a review's summary from a record. A note that is missing or impossible gives None."""
    match record.notes.get(_note_name()):
        case [mistakes, moves, total, squares, dict(costs), focus, came] if are_within(
            [mistakes, moves, total, squares, came, *costs.values()], 0, LARGEST_NOTED
        ):
            known = Counter({habit: costs[habit] for habit in HABITS if habit in costs})
            return Summary(mistakes, Losses(moves, total, squares), known, as_habit(focus), came)
    return None


def mistakes_in(record: Record) -> int | None:
    """Count a game's mistakes. An earlier judge's count serves until it is judged afresh."""
    if summary := summary_of(record):
        return summary.mistakes
    earlier = (note for name, note in record.notes.items() if name.startswith(_ANY_JUDGE))
    match next(earlier, None), record.notes.get("review"):
        case ([count, *_], _) | (_, [*_, count, dict()]) if are_within([count], 0, LARGEST_NOTED):
            return int(count)
    return None


def progress(latest_first: Iterable[Record]) -> Progress:
    return Progress(list(islice(filter(None, map(summary_of, latest_first)), RECENT))[::-1])


def _note_name() -> str:
    """Each judge has a note of its own. Games that another one judged are judged afresh or left
    out, so that a change of judge never looks like a change in the player."""
    return f"coached-{judge_id()}"


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0


def _variance(values: Sequence[float]) -> float:
    return sum((each - _mean(values)) ** 2 for each in values) / (len(values) - 1)

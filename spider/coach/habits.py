"""Habits: the principles that a player can keep as one check at the table.

`bench.habits` measures how much more a pupil wins who is corrected on each alone. Building
in suit is no habit, as that correction wins no more, even for a pupil who ignores suits.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from spider.coach.mistakes import Mistake
from spider.coach.review import Review
from spider.engine.moves import DEAL, Move
from spider.engine.table import Table
from spider.hint.explain.payoffs import is_nearly_empty
from spider.hint.kinds import PRINCIPLES, Kind
from spider.hint.principles import Principle


def _has_moves_that_clash(table: Table, _: Move) -> bool:
    """Whether one move would cover the card that another needs, to land on or to lift."""
    moves = [move for move in table.moves() if move != DEAL and table.columns[move.target].cards]
    return any(a.source != b.source and a.target in b[:2] for a in moves for b in moves)


def _has_a_column_to_empty(table: Table, _: Move) -> bool:
    return any(map(is_nearly_empty, table.columns))


HABITS: dict[Principle, Callable[[Table, Move], bool]] = {
    # Each habit, with whether a move at a table is an occasion for it.
    Principle.FLIP_ORDER: _has_moves_that_clash,
    Principle.SORT_THROUGH_A_GAP: lambda table, _: bool(table.gaps),
    Principle.MAKE_A_GAP: _has_a_column_to_empty,
    Principle.FINISH_A_RUN: lambda table, _: bool(table.whole_suits),
    Principle.BEFORE_A_ROW: lambda _, move: move == DEAL,
}
_PART_OF = {
    Principle.FLIP_FIRST: Principle.FLIP_ORDER,
    Principle.KINGS: Principle.SORT_THROUGH_A_GAP,
    Principle.FILL_THE_GAPS: Principle.SORT_THROUGH_A_GAP,
    Principle.WHERE_TO_DIG: Principle.MAKE_A_GAP,
}


class Tally(NamedTuple):
    """How a habit went in one game. The moves between two new cards are one occasion."""

    came: int
    kept: int


class Focus(NamedTuple):
    """The habit that a player is working on."""

    changes: int = 0
    """This comes first, so that of two copies the later is the greater."""
    habit: str = ""

    def turned_to(self, habit: Principle | None) -> "Focus":
        return Focus(self.changes + 1, habit or "")


def habit_of(kind: Kind) -> Principle | None:
    """Give the habit that guards against a kind of mistake. Not every kind has one."""
    principle = _PART_OF.get(PRINCIPLES[kind], PRINCIPLES[kind])
    return None if kind is Kind.WEAKER_PLAN else as_habit(principle)


def as_habit(name: object) -> Principle | None:
    return next((habit for habit in HABITS if habit == name), None)


def lapses(review: Review, habit: Principle) -> list[Mistake]:
    """List the player's own mistakes and slips that a habit guards against, worst first."""
    return [each for each in review.mistakes if not each.deep and habit_of(each.kind) is habit]


def costs_of(review: Review) -> Counter[Principle]:
    """Add up what each habit cost, in points of win chance."""
    costs = {habit: sum(each.cost for each in lapses(review, habit)) for habit in HABITS}
    return +Counter({habit: round(100 * cost) for habit, cost in costs.items()})


def tally(review: Review, habit: Principle) -> Tally:
    lapsed, is_occasion = {each.at for each in lapses(review, habit)}, HABITS[habit]
    missed = [moves for moves in review.stretches if not lapsed.isdisjoint(moves)]
    kept = sum(
        any(
            not review.hinted[at] and is_occasion(review.tables[at], review.line[at])
            for at in moves
        )
        for moves in review.stretches
        if moves not in missed
    )
    return Tally(kept + len(missed), kept)

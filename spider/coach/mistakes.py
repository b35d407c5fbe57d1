"""From the falls in a game's win chance to the mistakes that a player can study."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spider.coach.corrections import Correction
from spider.engine.moves import Line
from spider.engine.table import Table
from spider.hint.kinds import Kind

MISTAKE, SLIP = 0.05, 0.02
"""A loss of `MISTAKE` or more in win chance is a mistake. A smaller loss of `SLIP` or more is a
slip."""
TRIFLE = 0.005
"""A move that loses less than this is part of no mistake."""
APART = 3
"""Two losing moves that are this many moves apart, or more, are two mistakes."""


class Mistake(NamedTuple):
    at: int
    """How many moves were played before it."""
    played: Line
    """The moves that the one error ran over."""
    correction: Correction
    before: float
    after: float
    """The win chance fell from `before` to this."""
    cost: float
    """The correction would have kept this much of that fall."""
    by_hint: bool
    """Help showed the move, so it is not the player's own."""

    @property
    def table(self) -> Table:
        return self.correction.table

    @property
    def deep(self) -> bool:
        return self.correction.deep

    @property
    def is_slip(self) -> bool:
        return self.cost < MISTAKE

    @property
    def is_plain(self) -> bool:
        """Whether it is a real mistake of the player's own, which they could have seen."""
        return not (self.is_slip or self.deep or self.by_hint)

    @property
    def kind(self) -> Kind:
        return self.correction.kind


def spans(losses: Sequence[float], ends: Sequence[bool]) -> Iterator[range]:
    """Group the moves that lost something. No group goes on past a move that `ends` marks.

    With losses of 4, 0, 3, 0, 0 and 6 points, the groups are moves 0 to 2, and move 5. With 4, 0
    and 10 they are move 0 and move 2, as a small loss is not where a large error began.
    """
    group: list[int] = []
    for at, loss in enumerate(losses):
        if loss >= TRIFLE:
            group.append(at)
        if group and (ends[at] or at + 1 - group[-1] >= APART or at + 1 == len(losses)):
            yield from _split(group, losses)
            group = []


def _split(group: list[int], losses: Sequence[float]) -> Iterator[range]:
    if group:
        worst = max(losses[at] for at in group)
        start = next(at for at in group if 2 * losses[at] >= worst)
        yield from _split([at for at in group if at < start], losses)
        yield range(start, group[-1] + 1)

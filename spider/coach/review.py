"""Was it me or the cards?"""

from collections.abc import Iterator
from typing import NamedTuple

from spider.coach.critic import Mistake, a_hint_would_show, criticise
from spider.coach.luck import luck
from spider.engine.game import Game
from spider.engine.moves import DEAL, Line
from spider.hint.effects import effects_along
from spider.hint.estimate import estimating
from spider.hint.order import direct_moves
from spider.search.gains import Gains
from spider.search.slices import Search
from spider.solver.findings import Findings, LastWin

SUSPECT = 0.015
"""A move with which the win chance fell by less is not looked into."""
MOST_FINDS = 2
SET_UP = range(3, 13)
"""A find has this many moves. More than that between two new cards is wandering, not a plan."""


class Find(NamedTuple):
    """A set-up that the player found alone."""

    at: int
    line: Line
    gains: Gains


class Review:
    """A review's figures fill in as `judging` and then `solving` are run."""

    def __init__(self, game: Game) -> None:
        self.game = game.copy()
        self.tables, self.line = self.game.tables, self.game.line
        self.chances: list[float] = []
        """Each table has its win chance here."""
        self.swings: list[float] = []
        """The luck of each move."""
        self.mistakes: list[Mistake] = []
        """The worst mistake comes first."""
        self.finds: list[Find] = []
        self.hinted = {at for at in range(len(self.line)) if self.game.was_shown(at)}
        """The moves that a hint showed, or was found to agree with."""
        self.judged = False
        self.last_win: LastWin | None = None

    @property
    def luck(self) -> float:
        return sum(self.swings)

    @property
    def errors(self) -> float:
        """The errors are all that the moves gave up: `chances[0] + luck - errors ==
        chances[-1]`."""
        return sum(map(self.drop, range(len(self.swings))))

    @property
    def marked_cost(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes)

    @property
    def hinted_cost(self) -> float:
        return sum(self.drop(at) for at in self.hinted if at < len(self.swings))

    @property
    def progress(self) -> float:
        """The share of the work that is done. The chart is about a quarter of it."""
        return (len(self.chances) + 3 * len(self.swings)) / (4 * len(self.tables))

    def mistake_at(self, at: int) -> Mistake | None:
        return next((mistake for mistake in self.mistakes if mistake.at == at), None)

    def drop(self, at: int) -> float:
        return self.chances[at] + self.swings[at] - self.chances[at + 1]

    def judging(self) -> Search[None]:
        """Work out the chances, the luck and the marks. If this is dropped, the next call goes
        on."""
        for table in self.tables[len(self.chances) :]:
            self.chances.append((yield from estimating(table)))
        for at in range(len(self.swings), len(self.line)):
            before, after = self.tables[at : at + 2]
            chances = self.chances[at], self.chances[at + 1]
            swing = yield from luck(before, self.line[at], after, chances)
            if at not in self.hinted and (drop := chances[0] + swing - chances[1]) >= SUSPECT:
                yield from self._look_into(at, drop)
            self.swings.append(swing)
        self.finds = sorted(self._finds(), key=_merit, reverse=True)[:MOST_FINDS]
        self.judged = True

    def solving(self, findings: Findings) -> Search[None]:
        if self.game.won:
            self.last_win = LastWin(len(self.line), proved=False)
        else:
            self.last_win = yield from findings.last_win(self.tables)

    def _look_into(self, at: int, drop: float) -> Search[None]:
        played = self.line[at : self._next_sight(at)]
        mistake = yield from criticise(self.tables[at], played, at, self.chances[at], drop)
        if not mistake:
            return
        if (yield from a_hint_would_show(self.tables, self.line, at)):
            self.hinted.add(at)
        else:
            self.mistakes = sorted([*self.mistakes, mistake], key=lambda each: -each.cost)

    def _next_sight(self, at: int) -> int:
        """Count the moves that have been played when a new card next shows, or the game ends."""
        for index in range(at, len(self.line)):
            if (
                self.line[index] == DEAL
                or self.tables[index + 1].hidden < self.tables[index].hidden
            ):
                return index + 1
        return len(self.line)

    def _finds(self) -> Iterator[Find]:
        start, spoiled = 0, self.hinted | {mistake.at for mistake in self.mistakes}
        while start < len(self.line):
            end = self._next_sight(start)
            effects = effects_along(self.tables[start], self.line[start:end])
            if len(effects) in SET_UP and spoiled.isdisjoint(range(start, end)):
                gains = Gains.between(self.tables[start], effects[-1].after)
                indirect = any(each.move not in direct_moves(each.before, ()) for each in effects)
                sound = sum(map(self.drop, range(start, end))) < SUSPECT and self.chances[start] < 1
                if indirect and sound and (gains.runs or gains.flips or gains.links > 2):
                    yield Find(start, tuple(each.move for each in effects), gains)
            start = end


def _merit(find: Find) -> int:
    return 4 * find.gains.runs + 2 * find.gains.flips + find.gains.links + find.gains.gaps

"""Was it me or the cards?

1. A quick estimate of every table gives a first chart.
2. Each move is judged: the best outlook before it, and the best that begins with it.
3. What could be reached from a table could be reached from those before it, until a new card shows.
   So each chance is raised to the next one, and the chart rises only by luck.
4. The falls that are left are grouped into mistakes.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from spider.coach.finds import Find, best_finds
from spider.coach.judge import Judge, Outlook, experts_outlook
from spider.coach.mistakes import SLIP, TRIFLE, Mistake, key_first, spans
from spider.engine.game import Game
from spider.engine.moves import DEAL
from spider.hint.choice import still_reachable
from spider.hint.estimate import estimating
from spider.hint.explain.cause import cause_of
from spider.search.slices import Search
from spider.solver.findings import Findings, LastWin

WORTH_STUDY = 0.15
"""A game whose moves lost this much has its largest loss marked, however small that is."""


class Judged(NamedTuple):
    best: Outlook
    played: Outlook
    """This is the best variation that begins with the move that was played."""
    is_experts: bool
    """The expert would have played every move since the last new card."""

    @property
    def is_best(self) -> bool:
        return self.played.chance >= self.best.chance


class Chart(NamedTuple):
    chances: list[float]
    """Each table has its win chance here."""
    kept: list[float]
    """Each move left this chance, before any card that it turned up was seen."""

    @property
    def losses(self) -> list[float]:
        return [before - kept for before, kept in zip(self.chances, self.kept, strict=False)]

    @property
    def swings(self) -> list[float]:
        """The luck of each move."""
        return [after - kept for kept, after in zip(self.kept, self.chances[1:], strict=True)]


class Review:
    """A review's figures fill in as `judging` and then `solving` are run."""

    def __init__(self, game: Game, judge: Judge | None = None, since: int = 0) -> None:
        """Review the moves after the first `since`. Places in the review count from there."""
        self.game = game.copy()
        self.tables, self.line = self.game.tables[since:], self.game.line[since:]
        self.hinted = [self.game.was_shown(at) for at in range(since, len(game.line))]
        self.reveals = [
            move == DEAL or after.hidden < before.hidden
            for move, (before, after) in zip(self.line, pairwise(self.tables), strict=True)
        ]
        self.judged = False
        self.marks: list[Mistake] = []
        """The mistakes and slips, worst first. Those of the hint come after the player's own."""
        self.finds: list[Find] = []
        self.last_win: LastWin | None = None
        self._judge = judge or Judge()
        self._estimates: list[float] = []
        self._moves: list[Judged] = []
        self._end: Outlook | None = None

    @property
    def chart(self) -> Chart:
        """The chart as far as it is known. A quick estimate stands in for what is not judged."""
        chances = [each.best.chance for each in self._moves] + self._estimates[len(self._moves) :]
        if self._end:
            chances[-1] = self._end.chance
        kept = [each.played.chance for each in self._moves] + chances[len(self._moves) : -1]
        for at in reversed(range(len(kept))):
            if not self.reveals[at]:
                kept[at] = chances[at + 1]
            # The best line may turn out to be a dead end, and then there was nothing to lose.
            is_futile = not kept[at] and at < len(self._moves) and self._moves[at].is_best
            chances[at] = 0 if is_futile else max(chances[at], kept[at])
        return Chart(chances, kept)

    @property
    def mistakes(self) -> list[Mistake]:
        return [mark for mark in self.marks if not mark.by_hint]

    @property
    def progress(self) -> float:
        return len(self._moves) / len(self.tables)

    def mark_at(self, at: int) -> Mistake | None:
        return next((mark for mark in self.marks if mark.at == at), None)

    def best_at(self, at: int) -> Outlook | None:
        """Give the best variation that is known from a table, once that has been judged."""
        if at >= len(self._moves):
            return self._end if at == len(self.line) else None
        return max(self._moves[at][:2])

    def judging(self) -> Search[None]:
        """Work out the chart and the marks. If this is dropped, the next call goes on."""
        for table in self.tables[len(self._estimates) :]:
            self._estimates.append((yield from estimating(table)))
        for at in range(len(self._moves), len(self.line)):
            self._moves.append((yield from self._judged(at)))
        self._end = yield from self._best(len(self.line))
        self.marks = self._marks(chart := self.chart)
        self.finds = best_finds(self.tables, self.line, self._sound_stretches(chart))
        self.judged = True

    def solving(self, findings: Findings) -> Search[None]:
        if self.game.won:
            self.last_win = LastWin(len(self.line), proved=False)
        else:
            self.last_win = yield from findings.last_win(self.tables)

    def _inherited(self, at: int) -> Outlook | None:
        """Give what judging the last move found out about this table."""
        return self._moves[at - 1].played.after_first() if at and not self.reveals[at - 1] else None

    def _best(self, at: int) -> Search[Outlook]:
        known = self._inherited(at)
        if known and known.announced > 0:
            return known
        found = yield from self._judge.best(self.tables[at])
        if not (known and found.variation) or found.chance >= known.chance:
            return found
        # Two searches differ a little by chance. That is no loss of the player's.
        return known if known.variation else found._replace(chance=known.chance)

    def _judged(self, at: int) -> Search[Judged]:
        table, move, best = self.tables[at], self.line[at], (yield from self._best(at))
        known = self._inherited(at)
        is_experts = not known or self._moves[at - 1].is_experts
        if is_experts and known and known.announced <= 0:
            # Here the hint searches again, and keeps clear of the tables that it came by.
            shown = yield from experts_outlook(table, still_reachable(table, self.tables[:at]))
            if shown.variation[:1] == (move,):
                return Judged(best, shown._replace(chance=max(best, shown).chance), True)
        if best.variation[:1] == (move,):
            return Judged(best, best, is_experts)
        return Judged(best, (yield from self._judge.after(table, move, best)), False)

    def _marks(self, chart: Chart) -> list[Mistake]:
        losses, hinted = chart.losses, self.hinted
        changes = [one != other for one, other in pairwise(hinted)] + [True]
        ends = [any(pair) for pair in zip(self.reveals, changes, strict=False)]
        by_cost = sorted(spans(losses, ends), key=lambda span: -sum(losses[at] for at in span))
        costly = [span for span in by_cost if sum(losses[at] for at in span) >= SLIP]
        chosen = costly or by_cost[: sum(losses) >= WORTH_STUDY]
        marks = (self._mistake(span, chart) for span in chosen)
        return sorted((mark for mark in marks if mark), key=lambda mark: mark.by_hint)

    def _mistake(self, span: range, chart: Chart) -> Mistake | None:
        at, last = span[0], span[-1]
        table, better = self.tables[at], self._moves[at].best.variation
        if not better:
            return None
        better = key_first(table, better, self.line[at])
        worse = (*self.line[at:last], *self._moves[last].played.variation)
        return Mistake(
            at,
            table,
            tuple(self.line[at : last + 1]),
            better,
            chart.chances[at],
            chart.kept[last],
            cause_of(table, better, worse),
            self.hinted[at],
        )

    def _sound_stretches(self, chart: Chart) -> Iterator[range]:
        ends = [at + 1 for at, reveals in enumerate(self.reveals) if reveals]
        for start, end in pairwise([0, *ends, len(self.line)]):
            is_sound = end > start and chart.chances[start] - chart.kept[end - 1] < TRIFLE
            if is_sound and SLIP < chart.chances[start] < 1 and not any(self.hinted[start:end]):
                yield range(start, end)

"""Was it me or the cards?

1. Each move is judged as the expert would: the best outlook before it, and the best that begins
   with it.
2. What could be reached from a table could be reached from those before it, until a new card shows.
   So each chance is raised to the next one, and the chart rises only by luck.
3. Each fall is judged again by a player who sees only a short plan ahead. What both agree was lost
   is grouped into mistakes. What only the expert would have kept is deep.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from spider.coach.corrections import Correction
from spider.coach.finds import Find, best_finds
from spider.coach.judge import FAR, Judge, Judged, Outlook, weighing_near
from spider.coach.mistakes import MISTAKE, SLIP, TRIFLE, Mistake, spans
from spider.engine.game import Game
from spider.engine.moves import DEAL
from spider.search.slices import Search
from spider.solver.findings import Findings, LastWin

WORTH_STUDY = 0.1
"""A game whose moves lost this much has its largest loss marked, however small that is."""
REAL_SHARE = {1: 0.9, 2: 0.9, 4: 0.87}
"""The best of many estimates flatters itself, so by suit count only this share of a loss is real.
The rest would come back as good luck with the next card. `bench.review` shows that luck."""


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
        """The player's mistakes, then their slips, the hint's and the deep ones. In each group the
        largest fall comes first."""
        self.finds: list[Find] = []
        self.last_win: LastWin | None = None
        self._judge = judge or Judge(FAR)
        self._moves: list[Judged] = []
        self._near: dict[int, Judged] = {}
        """The moves that lost something, as a short plan would judge them."""
        self._end: Outlook | None = None

    @property
    def chart(self) -> Chart:
        """The chart as far as it is known."""
        chances = [each.best.chance for each in self._moves]
        chances += [self._end.chance] if self._end else []
        kept = [each.played.chance for each in self._moves][: max(0, len(chances) - 1)]
        for at in reversed(range(len(kept))):
            if not self.reveals[at]:
                kept[at] = chances[at + 1]
            # The best line may turn out to be a dead end, and then there was nothing to lose.
            is_futile = not kept[at] and not self._moves[at].loss
            chances[at] = 0 if is_futile else max(chances[at], kept[at])
        self._take_off_flattery(chart := Chart(chances, kept))
        return chart

    @property
    def mistakes(self) -> list[Mistake]:
        return [mark for mark in self.marks if not mark.by_hint]

    @property
    def progress(self) -> float:
        return len(self._moves) / len(self.tables)

    @property
    def stretches(self) -> list[range]:
        """The moves from each new card to the next."""
        ends = [at + 1 for at, reveals in enumerate(self.reveals) if reveals]
        return [range(*pair) for pair in pairwise([0, *ends, len(self.line)]) if pair[0] < pair[1]]

    def mark_at(self, at: int) -> Mistake | None:
        return next((mark for mark in self.marks if mark.at == at), None)

    def judging(self) -> Search[None]:
        """Work out the chart and the marks. If this is dropped, the next call goes on."""
        for at in range(len(self._moves), len(self.line)):
            best = yield from self._best(at)
            self._moves.append((yield from self._judge.weigh(self.tables[at], self.line[at], best)))
        self._end = yield from self._best(len(self.line))
        chart = self.chart
        for at, loss in enumerate(chart.losses):
            if loss >= TRIFLE and at not in self._near:
                far = self._moves[at].best
                self._near[at] = yield from weighing_near(self.tables[at], self.line[at], far)
        self.marks = self._marks(chart)
        self.finds = best_finds(self.tables, self.line, self._sound_stretches(chart))
        self.judged = True

    def solving(self, findings: Findings) -> Search[None]:
        self.last_win = yield from findings.last_win(self.tables)

    def _best(self, at: int) -> Search[Outlook]:
        """Give the best outlook from a table. If the move before it showed no new card, reuse the
        variation that was found when that move was judged."""
        if not at or self.reveals[at - 1]:
            return (yield from self._judge.best(self.tables[at]))
        if (known := self._moves[at - 1].played.after_first()).variation:
            return known
        found = yield from self._judge.best(self.tables[at])
        # Two searches differ a little by chance. That is no loss of the player's.
        return found._replace(chance=max(found.chance, known.chance)) if found.variation else found

    def _take_off_flattery(self, chart: Chart) -> None:
        """Scale down the losses of each stretch that ends in a new card."""
        share = REAL_SHARE[self.game.suits]
        for moves in self.stretches:
            if moves[-1] < len(chart.kept) and self.reveals[moves[-1]]:
                start = chart.chances[moves[0]]
                for at in moves:
                    chart.chances[at] = start - share * (start - chart.chances[at])
                    chart.kept[at] = start - share * (start - chart.kept[at])

    def _marks(self, chart: Chart) -> list[Mistake]:
        losses = chart.losses
        seen = [
            min(loss, self._near[at].loss) if at in self._near else 0
            for at, loss in enumerate(losses)
        ]
        short = self._grouped(seen, self._near, chart)
        marked = {at for each in short if each.cost >= SLIP for at in _places(each)}
        rest = [0 if at in marked else loss for at, loss in enumerate(losses)]
        deep = [
            each for each in self._grouped(rest, dict(enumerate(self._moves)), chart) if each.deep
        ]
        deep = [each for each in deep if marked.isdisjoint(_places(each))]
        marks = [each for each in short if each.cost >= SLIP]
        marks += [each for each in deep if each.cost >= MISTAKE]
        if not marks and sum(losses) >= WORTH_STUDY:
            marks = (short or deep)[:1]
        marks = [each._replace(correction=each.correction.without_detours()) for each in marks]
        return sorted(marks, key=lambda m: (m.deep, m.by_hint, m.is_slip, m.after - m.before))

    def _grouped(
        self, losses: list[float], judged: Mapping[int, Judged], chart: Chart
    ) -> list[Mistake]:
        """Make a mistake of each group of losing moves, the worst first."""
        changes = [one != other for one, other in pairwise(self.hinted)] + [True]
        ends = [any(pair) for pair in zip(self.reveals, changes, strict=False)]
        mistakes = []
        for span in spans(losses, ends):
            at, last = span[0], span[-1]
            better, played = judged[at].best.variation, tuple(self.line[at : last + 1])
            if better[:1] not in ((), played[:1]):
                worse = (*played[:-1], *judged[last].played.variation)
                correction = Correction(self.tables[at], better, worse)
                fall, cost = (chart.chances[at], chart.kept[last]), sum(losses[at : last + 1])
                mistakes.append(Mistake(at, played, correction, *fall, cost, self.hinted[at]))
        return sorted(mistakes, key=lambda each: -each.cost)

    def _sound_stretches(self, chart: Chart) -> Iterator[range]:
        for moves in self.stretches:
            chance, is_own = chart.chances[moves[0]], not any(self.hinted[at] for at in moves)
            if chance - chart.kept[moves[-1]] < TRIFLE and SLIP < chance < 1 and is_own:
                yield moves


def _places(mistake: Mistake) -> range:
    return range(mistake.at, mistake.at + len(mistake.played))

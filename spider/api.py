"""The hint, the win chance, puzzles and the review for programs, run to their end and worded."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from spider.coach.mining import LEVELS, mining
from spider.coach.progress import costliest_habit
from spider.coach.review import Review
from spider.engine.errors import IllegalError, MalformedError, Rule, Typo, expect
from spider.engine.game import Game
from spider.engine.links import write_link
from spider.engine.moves import Line
from spider.engine.setup import SetUp
from spider.engine.table import Table
from spider.hint.advice import Advice, advising
from spider.hint.candidates import Candidate
from spider.hint.estimate import estimating
from spider.hint.kinds import Kind
from spider.loft.history import latest_first
from spider.saves.backup import read_backup
from spider.saves.profile import replay
from spider.search.slices import finish
from spider.solver.findings import Findings
from spider.text import hint as text
from spider.text import puzzles as puzzle_text
from spider.text import review as review_text
from spider.text.habits import CHECKS


@dataclass(frozen=True)
class Hint:
    line: Line
    """The line holds the moves still to play. It is empty when nothing helps."""
    tag: str
    reason: str
    risk: str = field(repr=False)
    chance: float
    rivals: tuple[Candidate, ...] = field(repr=False)
    """The rivals are the other first moves that were searched, best first. A hint has them only
    where its line starts."""
    advice: Advice = field(repr=False, compare=False)
    """The facts behind the sentences."""


def advise(
    table: Table,
    earlier: Sequence[Table] = (),
    previous: Hint | None = None,
    *,
    expert: bool = False,
) -> Hint:
    """The hint for a table.

    `earlier` is the line of play that led here, oldest first. While the player follows the line
    of the `previous` hint, the hint keeps to it and searches nothing.
    """
    expect(table, Table)
    for each in earlier:
        expect(each, Table)
    expect(previous, Hint, type(None))
    plan = previous.advice.step.plan if previous else None
    advice = finish(advising(table, earlier, plan, expert=expert))
    return Hint(
        advice.line,
        text.tag(advice),
        text.said(advice.reason),
        text.why(advice.idea(advice.telling_rival)),
        advice.step.plan.chance,
        tuple(rival.candidate for rival in advice.rivals),
        advice,
    )


def chance(table: Table) -> float:
    """Estimate how often the expert hint would go on to win from this table, from 0 to 1."""
    expect(table, Table)
    return finish(estimating(table))


@dataclass(frozen=True)
class Mistake:
    at: int
    """How many moves were played before it."""
    plan: Line
    """The better moves, played with the cards in sight."""
    better: Line
    """The plan up to its first flip, which is as far as it can be played in the game."""
    deep: bool
    """Only a plan of more than six moves would have kept the loss."""
    cost: float
    kind: Kind
    reason: str


@dataclass(frozen=True)
class Reviewed:
    chances: tuple[float, ...] = field(repr=False)
    """Each of the game's tables has its win chance here."""
    luck: float
    errors: float
    """The errors are all that the moves gave up: `chances[0] + luck - errors == chances[-1]`."""
    mistakes: tuple[Mistake, ...]
    """The worst mistake comes first, slips are included, and deep ones come last."""
    takeaway: str | None
    """The one thing for next time: the check for the habit that cost most in this game."""
    _game: Game = field(repr=False, compare=False)

    @cached_property
    def last_win(self) -> int | None:
        """The most moves after which the solver found a win. It is looked for when first read, as
        in a lost game that takes longer than all the rest."""
        return finish(Findings(self._game.layout).last_win(self._game.tables)).at


@dataclass(frozen=True)
class Puzzle:
    table: Table
    solution: Line
    """It is played with the cards in sight: one that it uncovers stays face down."""
    goal: str
    idea: str


def puzzle(suits: int, level: int, seed: int) -> Puzzle:
    """Make a puzzle from a real game, at level 1 to 5. The same arguments give the same one."""
    for each in (suits, level, seed):
        expect(each, int)
    if level not in LEVELS:
        raise MalformedError(Typo.LEVEL, most=len(LEVELS))
    made = finish(mining(suits, level, seed))
    return Puzzle(made.table, made.solution, puzzle_text.goal(made.goal), puzzle_text.idea(made))


def link(subject: Game | Table) -> str:
    """Give what follows the site's address, to open a game or a position on the board."""
    expect(subject, Game, Table)
    return write_link(subject.told if isinstance(subject, Game) else SetUp.of(subject))


def backup_games(content: bytes | str) -> tuple[Game, ...]:
    """Give the games of a backup file whose moves are kept, the latest first. One that was left
    unfinished comes as given up, and one that is still in progress does not come."""
    expect(content, bytes, str)
    backup = read_backup(content.encode() if isinstance(content, str) else content)
    in_progress = {saved.id for saved in backup.games if not saved.game.over}
    records = (each for each in latest_first(backup.records) if each.id not in in_progress)
    games = tuple(saved.game for saved in map(replay, records) if saved)
    for game in games:
        if not game.over:
            game.give_up()
    return games


def review(game: Game) -> Reviewed:
    """Work out whether a game that is won or given up was decided by the player or by the cards."""
    expect(game, Game)
    if not game.over:
        raise IllegalError(Rule.NOT_OVER)
    found = Review(game)
    finish(found.judging())
    chart = found.chart
    worst_first = sorted(found.mistakes, key=lambda each: (each.deep, -each.cost))
    mistakes = tuple(
        Mistake(
            each.at, it.plan, it.up_to_a_flip, it.deep, each.cost, it.kind, review_text.reason(each)
        )
        for each, it in ((each, each.correction) for each in worst_first)
    )
    habit = costliest_habit(found)
    takeaway = str(CHECKS[habit]()) if habit else None
    figures = tuple(chart.chances), sum(chart.swings), sum(chart.losses)
    return Reviewed(*figures, mistakes, takeaway, found.game)

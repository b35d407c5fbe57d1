"""What a player said of its chances in many games, and how they ended, adjusted for luck.

The luck of a game averages to nothing, so a result less the luck that followed a table has the same
mean as the result. It varies far less, and so a third of the games give the same margin.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from spider.chance.calibration import Calibration
from spider.coach.following import follow, next_choice
from spider.engine.game import Game
from spider.hint.choice import Choice, choose
from spider.hint.styles import EXPERT, QUICK, Style
from spider.search.slices import finish
from training.luck import luck
from training.players import begin_weakly
from training.pool import new_pool

TRIES = 40
"""This many deals are looked at for each weak start that a tenth wants. The rarest do not fill
up."""
BATCH = 10


class Forecast(NamedTuple):
    rows: int
    chance: float
    """What the game says of the table."""
    logits: dict[Calibration, int]
    """The network's answers after the win chance's search, and after the player's own. A search
    that saw the game to its end has none."""
    outcome: float
    """The game's result, less the luck from here on."""


class Played(NamedTuple):
    suits: int
    forecasts: list[Forecast]
    """There is a forecast wherever a line starts. The first is for the opening, or a weak player's
    table."""
    won: bool
    moves: int
    lines: list[int]
    """The length of each line that was chosen."""


def forecast_games(
    suits: int, numbers: Sequence[int], style: Style = EXPERT, *, weak_start: bool = False
) -> list[Played]:
    with new_pool() as pool:
        playing = partial(forecast_game, suits, style, weak_start)
        return list(pool.map(playing, numbers, chunksize=BATCH))


def forecast_game(suits: int, style: Style, weak_start: bool, number: int) -> Played:
    game = begin_weakly(suits, number) if weak_start else Game(suits, number)
    forecasts, luck_so_far, quick = [], 0.0, _quick_choice(game)
    lines = []
    while choice := finish(next_choice(game, style)):
        lines.append(len(choice.line))
        logits = {
            each.calibration: each.found[0].logit for each in (quick, choice) if 0 < each.chance < 1
        }
        forecasts.append(Forecast(game.table.rows, quick.chance, logits, luck_so_far))
        follow(game, choice)
        if not game.won:
            (before, after), quick = game.tables[-2:], _quick_choice(game)
            luck_so_far += finish(luck(before, game.line[-1], after, (choice.chance, quick.chance)))
    end = (1.0 if game.won else 0.0) - luck_so_far
    forecasts = [each._replace(outcome=end + each.outcome) for each in forecasts]
    return Played(suits, forecasts, game.won, game.moves, lines)


def weak_starts(suits: int, first: int, each: int, tries: int = TRIES) -> list[int]:
    """Find deals that a weak player leaves open, this many in each tenth of the scale.

    Taken as they come, nearly all would be as good as won or lost.
    """
    taken, numbers, tried = Counter[int](), [], range(first, first + tries * each)
    with new_pool() as pool:
        chances = pool.map(partial(_chance_left, suits), tried, chunksize=BATCH)
        for number, chance in zip(tried, chances, strict=True):
            if 0 < chance < 1 and taken[int(10 * chance)] < each:
                taken[int(10 * chance)] += 1
                numbers.append(number)
    return numbers


def _chance_left(suits: int, number: int) -> float:
    return _quick_choice(begin_weakly(suits, number)).chance


def _quick_choice(game: Game) -> Choice:
    return finish(choose(game.table, (), QUICK))

"""What the expert said in many games, and how they ended."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from spider.chance.calibration import calibrated
from spider.coach.following import follow, next_choice
from spider.engine.game import Game
from spider.hint.choice import Choice, choose
from spider.hint.styles import EXPERT, QUICK
from spider.search.slices import finish
from training.players import play_weakly
from training.pool import new_pool

SURE_LOSS, SURE_WIN = -(1 << 30), 1 << 30
TRIES = 100
"""Deals looked at for each weak start wanted in a tenth. The rarest tenths do not fill up."""
BATCH = 20

Scale = Callable[[int, int, int], float]
"""A chance for the network's answer, at a suit count and a number of rows."""


class Forecast(NamedTuple):
    """The network's answers after the win chance's short search, and after the expert's own."""

    suits: int
    rows: int
    quick: int
    deep: int


class Played(NamedTuple):
    forecasts: list[Forecast]
    """One wherever a line starts. The first is for the opening, or for a weak player's table."""
    won: bool
    moves: int


def said(logit: int, suits: int, rows: int) -> float:
    """The win chance that the game shows, when its short search ends with this answer."""
    if logit in (SURE_LOSS, SURE_WIN):
        return float(logit == SURE_WIN)
    return calibrated(logit, suits, rows, "quick")


def weak_starts(suits: int, first: int, each: int, scale: Scale) -> list[int]:
    """Deals that a weak player leaves open, this many in each tenth of the scale.

    Taken as they come, nearly all would be as good as won or lost."""
    taken, numbers, tried = Counter[int](), [], range(first, first + TRIES * each)
    with new_pool() as pool:
        standings = pool.map(partial(_weak_standing, suits), tried, chunksize=BATCH)
        for number, (logit, rows) in zip(tried, standings, strict=True):
            if SURE_LOSS < logit < SURE_WIN:
                tenth = min(9, int(10 * scale(logit, suits, rows)))
                taken[tenth] += 1
                if taken[tenth] <= each:
                    numbers.append(number)
    return numbers


def forecast_games(suits: int, numbers: Sequence[int], *, weak_start: bool) -> list[Played]:
    with new_pool() as pool:
        return list(pool.map(partial(_forecast, suits, weak_start), numbers, chunksize=BATCH))


def _begun_weakly(suits: int, number: int) -> Game:
    game, chance = Game(suits, number), Random(number)
    # With fewer suits it takes longer, and more slips, to spoil a game.
    moves, slips = chance.randrange(5, 40 + 120 // suits), chance.uniform(0, 0.6 / suits**0.5)
    play_weakly(game, QUICK, moves, slips, chance)
    return game


def _weak_standing(suits: int, number: int) -> tuple[int, int]:
    game = _begun_weakly(suits, number)
    return _quick_logit(game), game.table.rows


def _forecast(suits: int, weak_start: bool, number: int) -> Played:
    game, forecasts = _begun_weakly(suits, number) if weak_start else Game(suits, number), []
    while not game.won:
        choice = finish(next_choice(game, EXPERT))
        forecasts.append(Forecast(suits, game.table.rows, _quick_logit(game), _logit(choice)))
        if not choice:
            break
        follow(game, choice)
    return Played(forecasts, game.won, game.moves)


def _quick_logit(game: Game) -> int:
    return SURE_WIN if game.won else _logit(finish(choose(game.table, (), QUICK)))


def _logit(choice: Choice | None) -> int:
    if not (choice and choice.line):
        return SURE_LOSS
    return SURE_WIN if choice.found[0].clears else choice.found[0].logit

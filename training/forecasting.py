"""What the expert said in many games, and how they ended."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

import numpy as np

from spider.chance.calibration import calibrated
from spider.engine.table import Table
from spider.hint.styles import EXPERT, QUICK
from training.fast import play
from training.fast.forecasts import FORECAST, SURE_LOSS, SURE_WIN, logit_for, play_and_forecast
from training.fast.game import is_won
from training.fast.state import Box, Record
from training.players import deal, shipped_network, shipped_player, show

MOST_FORECASTS = 400
BATCH = 50
TRIES = 100
"""Deals looked at for each weak start wanted in a tenth. The rarest tenths do not fill up."""

Scale = Callable[[int, int, int], float]
"""A chance for the network's answer, at a suit count and a number of rows."""


class Played(NamedTuple):
    forecasts: Record
    """The first is for the opening, or for the table that a weak player left."""
    won: bool
    moves: int


def said(logit: int, suits: int, rows: int) -> float:
    """The win chance that the game shows, when its short search ends with this answer."""
    if logit in (SURE_LOSS, SURE_WIN):
        return float(logit == SURE_WIN)
    return calibrated(logit, suits, rows, "quick")


def chance_of(table: Table) -> float:
    """The same as `spider.chance`, many times as quickly."""
    player = _estimator(table.suits)
    show(player, table)
    return float(table.won) or said(logit_for(player, shipped_network()), table.suits, table.rows)


@cache
def _estimator(suits: int) -> Box:
    return shipped_player(suits, QUICK)


def _begin_weakly(player: Box, suits: int, number: int) -> None:
    chance = np.random.default_rng(number)
    play.seed(number)
    deal(player, suits, number)
    # With fewer suits it takes longer, and more slips, to spoil a game.
    moves, slips = chance.integers(5, 40 + 120 // suits), chance.uniform(0, 0.6 / suits**0.5)
    play.play_weakly(player, shipped_network(), int(moves), slips)


def weak_starts(suits: int, first: int, each: int, scale: Scale) -> list[int]:
    """Deals that a weak player leaves open, this many in each tenth of the scale.

    Taken as they come, nearly all would be as good as won or lost."""
    player, taken, numbers = _estimator(suits), Counter[int](), []
    for number in range(first, first + TRIES * each):
        _begin_weakly(player, suits, number)
        player["earlier_count"] = 0
        logit = logit_for(player, shipped_network())
        if SURE_LOSS < logit < SURE_WIN:
            tenth = min(9, int(10 * scale(logit, suits, int(player["table"]["rows"][0]))))
            taken[tenth] += 1
            if taken[tenth] <= each:
                numbers.append(number)
    return numbers


def forecast_games(suits: int, numbers: Sequence[int], *, weak_start: bool) -> list[Played]:
    network, begin = shipped_network(), _begin_weakly if weak_start else deal

    def batch(start: int) -> list[Played]:
        player, games = shipped_player(suits, EXPERT), []
        for number in numbers[start : start + BATCH]:
            begin(player, suits, number)
            forecasts = np.zeros(MOST_FORECASTS, FORECAST)
            count = play_and_forecast(player, network, forecasts)
            games.append(
                Played(forecasts[:count], is_won(player["table"][0]), int(player["moves"][0]))
            )
        return games

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [game for games in pool.map(batch, range(0, len(numbers), BATCH)) for game in games]

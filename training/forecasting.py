"""What the expert said in many games, and how they ended."""

import os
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


def forecast_games(suits: int, numbers: range, *, weak_start: bool) -> list[Played]:
    network = shipped_network()

    def batch(start: int) -> list[Played]:
        player, games = shipped_player(suits, EXPERT), []
        for number in numbers[start : start + BATCH]:
            chance, forecasts = np.random.default_rng(number), np.zeros(MOST_FORECASTS, FORECAST)
            play.seed(number)
            deal(player, suits, number)
            if weak_start:
                # With fewer suits it takes longer, and more slips, to spoil a game.
                moves, slips = (
                    chance.integers(5, 40 + 120 // suits),
                    chance.uniform(0, 0.6 / suits**0.5),
                )
                play.play_weakly(player, network, int(moves), slips)
            count = play_and_forecast(player, network, forecasts)
            games.append(
                Played(forecasts[:count], is_won(player["table"][0]), int(player["moves"][0]))
            )
        return games

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [game for games in pool.map(batch, range(0, len(numbers), BATCH)) for game in games]

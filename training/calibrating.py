"""Fitting the straight lines that make the network's answers come true for the expert."""

from math import exp

import numpy as np
import torch
from torch.nn import functional

from spider.engine.cards import SUIT_COUNTS
from spider.kernel.inputs import LOGIT, OUTPUTS, output_for
from training.forecasting import SURE_WIN, Played, forecast_games, weak_starts
from training.players import TRAINING_DEALS

GAMES = {1: (300, 300), 2: (500, 220), 4: (600, 220)}
"""From the opening, and from a weak player's tables in each tenth of the scale."""
LIKENESS = 30
"""How hard each suit count's lines are pulled together. Alone, each has too few games."""
FIRST_TABLE = 4
"""What a game's first table counts for. It is the only one that a weak player made, and the expert
finds more in those than the short search does."""


def calibration() -> dict[str, list[list[int]]]:
    games = []
    for suits, (own, each) in GAMES.items():
        weak = weak_starts(suits, TRAINING_DEALS[own], each, _uncalibrated)
        games += forecast_games(suits, TRAINING_DEALS[:own], weak_start=False)
        games += forecast_games(suits, weak, weak_start=True)
        print(f"Played the expert's games at suit count {suits}", flush=True)
    return {look: fit_lines(games, look) for look in ("quick", "deep")}


def _uncalibrated(logit: int, *_: int) -> float:
    return 1 / (1 + exp(-logit / LOGIT))


def fit_lines(games: list[Played], look: str) -> list[list[int]]:
    """A slope and a shift for each of the network's outputs."""
    forecasts = [forecast for game in games for forecast in game.forecasts]
    answers = np.array([getattr(forecast, look) for forecast in forecasts])
    outputs = np.array([output_for(forecast.suits, forecast.rows) for forecast in forecasts])
    won = np.concatenate([np.full(len(game.forecasts), float(game.won)) for game in games])
    first = np.concatenate([np.arange(len(game.forecasts)) == 0 for game in games])
    unsure = abs(answers) < SURE_WIN
    logits, output = torch.tensor(answers[unsure]), torch.tensor(outputs[unsure])
    weights = torch.tensor(np.where(first[unsure], FIRST_TABLE, 1.0))
    lines = torch.tensor([[1.0, 0.0]] * OUTPUTS, dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.LBFGS([lines], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        said = lines[output, 0] * logits / LOGIT + lines[output, 1]
        misses = functional.binary_cross_entropy_with_logits(
            said, torch.tensor(won[unsure]), weights, reduction="sum"
        )
        total = misses + LIKENESS * lines.view(len(SUIT_COUNTS), -1, 2).diff(dim=1).square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return [[round(LOGIT * value) for value in line] for line in lines.tolist()]

"""Fitting the lines that make the network's answers come true for the expert."""

from typing import get_args

import torch
from torch.nn import functional

from spider.chance import network
from spider.chance.calibration import Calibration
from spider.engine.cards import SUIT_COUNTS
from spider.kernel.inputs import LOGIT, OUTPUTS, output_for
from training.forecasting import Played, forecast_games, weak_starts
from training.players import TRAINING_DEALS
from training.shipping import ship

PASSES = (
    {1: (20, 10), 2: (30, 8), 4: (40, 6)},
    {1: (100, 90), 2: (200, 60), 4: (200, 40)},
)
"""The games from the opening, and from a weak player's tables in each tenth of the scale. Luck and
the expert's budgets depend on the calibration, so a short pass first makes a rough one."""
UNCORRECTED = [1.0, 1.0, 0.0]
SMOOTHING = 30
"""The lines of one suit count are pulled together this hard. Alone, each has too few games."""
FIRST_TABLE = 4
"""A game's first table counts this many times. It is the only one that a weak player made, and the
expert finds more in those than the short search does."""


def calibrate() -> None:
    games: list[Played] = []
    _ship_lines(games)
    for at, counts in enumerate(PASSES):
        for suits, (own, each) in counts.items():
            deals = TRAINING_DEALS[100_000 * at :]
            games += forecast_games(suits, deals[:own])
            games += forecast_games(suits, weak_starts(suits, deals[own], each), weak_start=True)
            print(f"Played {len(games)} of the expert's games", flush=True)
        _ship_lines(games)


def _ship_lines(games: list[Played]) -> None:
    lines = {calibration: fit_lines(games, calibration) for calibration in get_args(Calibration)}
    ship("calibration", {"layout": network.LAYOUT_HASH, **lines})


def fit_lines(games: list[Played], calibration: Calibration) -> list[list[int]]:
    """Fit, for each of the network's outputs, a slope below even odds, one above them, and a
    shift."""
    cases = [
        (
            output_for(game.suits, forecast.rows),
            forecast.logits[calibration] / LOGIT,
            forecast.outcome,
            1 if at else FIRST_TABLE,
        )
        for game in games
        for at, forecast in enumerate(game.forecasts)
        if calibration in forecast.logits
    ]
    outputs, logits, outcomes, weights = torch.tensor(cases, dtype=torch.float64).view(-1, 4).T
    parts = torch.stack([logits.clamp(max=0), logits.clamp(min=0), torch.ones_like(logits)], 1)
    start = torch.tensor([UNCORRECTED] * OUTPUTS, dtype=torch.float64)
    lines = start.clone().requires_grad_()
    optimiser = torch.optim.LBFGS([lines], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        said = (lines[outputs.long()] * parts).sum(1)
        # An outcome less its luck can lie outside 0 to 1, so without the last term a line that few
        # games bear on could run off without end.
        total = (
            functional.binary_cross_entropy_with_logits(said, outcomes, weights, reduction="sum")
            + SMOOTHING * lines.view(len(SUIT_COUNTS), -1, 3).diff(dim=1).square().sum()
            + (lines - start).square().sum()
        )
        total.backward()
        return total

    optimiser.step(loss)
    return [[round(LOGIT * value) for value in line] for line in lines.tolist()]

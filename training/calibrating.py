"""Fitting the lines that make the network's answers come true for the expert."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from spider.chance import network
from spider.chance.calibration import Calibration
from spider.engine.cards import SUIT_COUNTS
from spider.hint.styles import EXPERT
from spider.kernel.inputs import LOGIT, OUTPUTS, output_for
from training.checkpoints import Checkpoint
from training.forecasting import Played, forecast_games, weak_starts
from training.players import TRAINING_DEALS
from training.shipping import ship

Array = NDArray[np.float64]


class Pass(NamedTuple):
    own: int
    """The expert plays this many games from the opening, at each suit count."""
    weak: int
    """It takes this many over from a weak player in each tenth of the scale, at four suits."""
    budget: int = EXPERT.budget


PASSES = (Pass(own=40, weak=6, budget=20_000), Pass(own=250, weak=60))
"""Luck and the expert's budgets depend on the calibration, so a short pass first makes a rough
one."""
MORE_WEAK = {1: 3, 2: 2, 4: 1}
"""With fewer suits the expert's own games are seldom close, and all games are quicker."""
NEWTONS_STEPS = 30
UNCORRECTED = [1.0, 1.0, 0.0]
SMOOTHING = 30
"""The lines of one suit count are pulled together this hard. Alone, each has too few games."""
FIRST_TABLE = {1: 20, 2: 4, 4: 4}
"""By suit count, a game's first table counts this many times. It is the only one that a weak player
made, and the expert finds more in those than the short search does."""


def calibrate(checkpoint: Checkpoint, passes: Sequence[Pass]) -> None:
    played: dict[tuple[int, int], list[Played]] = checkpoint.resume(dict)
    games: list[Played] = []
    _ship_lines(games)
    for at, each in enumerate(passes):
        games, deals = [], TRAINING_DEALS[100_000 * at :]
        for suits in SUIT_COUNTS:
            if (at, suits) not in played:
                played[at, suits] = _games(suits, deals, each)
                checkpoint.keep(played)
            games += played[at, suits]
            print(f"Pass {at + 1}: played {len(games)} of the expert's games", flush=True)
        _ship_lines(games)


def _games(suits: int, deals: range, size: Pass) -> list[Played]:
    style = EXPERT._replace(budget=size.budget)
    starts = weak_starts(suits, deals[size.own], MORE_WEAK[suits] * size.weak)
    return [
        *forecast_games(suits, deals[: size.own], style),
        *forecast_games(suits, starts, style, weak_start=True),
    ]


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
            1 if at else FIRST_TABLE[game.suits],
        )
        for game in games
        for at, forecast in enumerate(game.forecasts)
        if calibration in forecast.logits
    ]
    outputs, logits, outcomes, weights = np.array(cases).reshape(-1, 4).T
    parts = np.zeros((len(cases), OUTPUTS, len(UNCORRECTED)))
    parts[np.arange(len(cases)), outputs.astype(int)] = np.c_[
        logits.clip(max=0), logits.clip(min=0), np.ones_like(logits)
    ]
    lines = _regression(parts.reshape(len(cases), OUTPUTS * len(UNCORRECTED)), outcomes, weights)
    return [
        [round(LOGIT * value) for value in line] for line in lines.reshape(OUTPUTS, -1).tolist()
    ]


def _regression(parts: Array, outcomes: Array, weights: Array) -> Array:
    """Fit a logistic regression by Newton's method. An outcome less its luck can lie outside 0 to
    1, which the usual libraries refuse."""
    start = np.tile(UNCORRECTED, OUTPUTS)
    steps = np.diff(np.eye(OUTPUTS // len(SUIT_COUNTS)), axis=0)
    apart = np.kron(np.eye(len(SUIT_COUNTS)), np.kron(steps.T @ steps, np.eye(len(UNCORRECTED))))
    # Without the pull to the start, a line that few games bear on could run off without end.
    penalty, lines = 2 * (SMOOTHING * apart + np.eye(len(start))), start
    for _ in range(NEWTONS_STEPS):
        said = (1 + np.tanh(parts @ lines / 2)) / 2
        slope = parts.T @ (weights * (said - outcomes)) + penalty @ (lines - start)
        bend = parts.T * (weights * said * (1 - said)) @ parts + penalty
        lines = lines - np.linalg.solve(bend, slope) / 2
    return lines

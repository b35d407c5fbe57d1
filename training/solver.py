"""Tuning the solver's weights, from where they stand."""

import numpy as np

from spider import Game, data
from spider.search.slices import finish
from spider.search.weights import Layers, blend
from spider.solver.verdict import beam
from training.players import TRAINING_DEALS
from training.tuning import Floats, Tuning, nudges, to_array, to_layers

PAIRS, RATE = 5000, 0.015
BEAMS = ((1, 2), (2, 4), (4, 10), (4, 10))
"""Suit counts and widths, in turn. Narrow beams fail often enough to teach something."""
COUNTING = (
    "turned",
    "suit_run",
    "homes",
    "unseen_homes",
    "wanted",
    "top_unseen",
    "top_in_suit",
    "fitting",
)
"""The solver knows the cards, so these terms, which count unseen ones, tell it nothing."""


def tuned_solver(seed: int) -> Layers:
    start, chance = data.load("solver"), np.random.default_rng(seed)
    tuning = Tuning.of(start)
    free = to_array(
        {
            layer: {n: [n not in COUNTING] * len(row) for n, row in rows.items()}
            for layer, rows in start.items()
        }
    )
    for pair in range(1, PAIRS + 1):
        tried, number = (
            free * nudges(chance, 1),
            int(chance.integers(TRAINING_DEALS.start, TRAINING_DEALS.stop)),
        )
        lead = _reward(tuning.weights + tried[0], number) - _reward(
            tuning.weights - tried[0], number
        )
        tuning.step(tried, np.array([lead]), RATE, min(1, 5 / pair))
        if pair % 500 == 0:
            print(f"Pair {pair} of {PAIRS}", flush=True)
    return to_layers(tuning.average)


def _reward(weights: Floats, number: int) -> float:
    suits, width = BEAMS[number % len(BEAMS)]
    game = Game(suits, number)
    answer = finish(beam(game.layout, game.table, width, blend(to_layers(weights))).running())
    return 1 - (len(answer.found[0].variation) - 150) / 200 if answer.found else 0

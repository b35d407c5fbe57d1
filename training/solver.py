"""Tuning the solver's weights by play (SPSA), from a plain count of what a table has achieved.

Every weight is nudged at random. One deal is solved with the nudge added and again with it taken
away, and the weights move towards the side that did better.
"""

from functools import partial

import numpy as np

from spider import Game
from spider.kernel.cards import KING
from spider.kernel.terms import PLACES, TERMS
from spider.search.slices import finish
from spider.search.weights import Layers
from spider.solver.verdict import beam
from training.descent import Floats, Sharing
from training.layers import LAYERS, PLACES_OF, SHARES, to_layers
from training.players import TRAINING_DEALS
from training.pool import new_pool

LINK, FLIP, GAP, BREAK = 100, 200, 300, 100
"""What each is worth to begin with."""
TUNED = (
    *("length", "king_run", "foot", "break", "head", "covered", "hidden", "top", "top_head"),
    *("top_length", "breaks", "disorder", "king_disorder", "descent", "gaps", "variety", "cleared"),
)
"""The other terms count unseen cards, which the solver knows, or are efforts, which it has none
of."""
NUDGES = {"always": 6, "per_row": 3, "no_stock": 3}
"""The size of a nudge to each part of a weight, in each layer that the solver has."""
BEAMS = ((1, 2), (2, 3), (4, 6), (4, 6))
"""Suit counts and widths, in turn. Narrow beams fail often enough to teach something."""
BATCHES, PAIRS, RATE = 8, 32, 0.03
_SHARING = Sharing(PLACES)


def tuned_solver(seed: int, rounds: int) -> Layers:
    weights = _plain_count()
    with new_pool() as pool:
        for done in range(rounds):
            seeds = ([seed, done, batch] for batch in range(BATCHES))
            steps, rewards = zip(*pool.map(partial(_try_nudges, weights), seeds), strict=True)
            weights = weights + RATE * (1 - done / rounds) * np.sum(steps, 0)
            if done % 100 == 0:
                print(f"Round {done} of {rounds}: reward {np.mean(rewards):.2f}", flush=True)
    return to_layers(weights)


def _plain_count() -> Floats:
    weights = np.zeros((len(LAYERS), TERMS), np.float32)
    for name, worth in {
        "length": LINK,
        "hidden": -FLIP,
        "gaps": GAP,
        "cleared": KING * LINK,
    }.items():
        weights[0, PLACES_OF[name]] = worth * np.indices(PLACES[name])[0].ravel()
    weights[0, PLACES_OF["break"]] = -BREAK
    return weights


def _try_nudges(weights: Floats, seed: list[int]) -> tuple[Floats, float]:
    """Give the sum of some nudges, each times its lead, and the mean reward."""
    chance, step, total = np.random.default_rng(seed), np.zeros_like(weights), 0.0
    sizes = np.zeros_like(weights)
    for name in TUNED:
        sizes[:, PLACES_OF[name]] = [[NUDGES.get(layer, 0)] for layer in LAYERS]
    for pair in range(PAIRS):
        noise = chance.standard_normal((_SHARING.parts, len(LAYERS)), np.float32)
        nudge, (suits, width) = sizes * _SHARING.weights(noise).T, BEAMS[pair % len(BEAMS)]
        game = Game(suits, int(chance.integers(TRAINING_DEALS.start, TRAINING_DEALS.stop)))
        more, less = (_reward(game, width, weights + sign * nudge) for sign in (1, -1))
        step, total = step + (more - less) * nudge, total + more + less
    return step, total / (2 * PAIRS)


def _reward(game: Game, width: int, weights: Floats) -> float:
    stages = (SHARES @ weights / 100).astype(np.int16).tobytes()
    answer = finish(beam(game.layout, game.table, width, stages).running())
    return 1 - (len(answer.found[0].variation) - 150) / 200 if answer.found else 0

"""One batch of self-play: samples for the network, and a verdict on each nudge of the weights."""

from math import exp
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spider.coach.following import follow, next_choice
from spider.engine.game import Game
from spider.engine.layout import FACE_DOWN
from spider.hint.styles import Style
from spider.kernel.inputs import LOGIT, output_for
from spider.search.slices import finish
from spider.search.tasks import kernel
from training.players import TRAINING_DEALS, play_weakly, with_weights
from training.tuning import Floats, nudges

KEPT_INPUTS = 320
"""Only a table with nearly every card face up and out of order has more."""
SAMPLE = np.dtype(
    [
        ("inputs", np.int16, KEPT_INPUTS),
        ("count", np.int16),
        ("output", np.int16),
        ("target", np.float32),
    ]
)
"""A table that a player chose, as the network sees it, and the win chance to learn for it."""
Samples = NDArray[np.void]

SHORTLIST, NOISE = 12, 100
TRUST = 1500
"""Half of what the finished network gets."""
WEAK_STARTS = {1: 0.6, 2: 0.25, 4: 0.1}
"""The share of games that a weak player begins, so that the network meets such tables too."""


class Stage(NamedTuple):
    rounds: int
    budget: int
    """Tables in a search."""
    later: float
    """The lambda of TD. A low one has less noise, but needs a network that is about right."""
    learning_rate: float
    tuning_rate: float
    averaging: float
    """The network that plays is a running average of the one that learns, which jitters."""


class Batch(NamedTuple):
    suits: int
    samples: Samples
    tried: Floats
    leads: Floats
    won: list[bool]
    """For each game that had no weak start."""


def play_batch(
    suits: int, pairs: int, stage: Stage, weights: Floats, network: bytes, seed: list[int]
) -> Batch:
    chance = np.random.default_rng(seed)
    learning = Style(
        stage.budget, SHORTLIST, expert=True, network=network, trust=TRUST, noise=NOISE
    )
    style, samples = with_weights(learning, weights), []
    tried, leads, won = nudges(chance, pairs), np.zeros(pairs), []
    for pair in range(pairs):
        number = int(chance.integers(TRAINING_DEALS.start, TRAINING_DEALS.stop))
        weak_moves = int(chance.integers(120)) * (chance.random() < WEAK_STARTS[suits])
        begun = Game(suits, number)
        play_weakly(begun, style, weak_moves, chance.uniform(0, 0.5), Random(number))
        for side in (1, -1):
            game = begun.copy()
            nudged = with_weights(style._replace(seed=number), weights + side * tried[pair])
            samples.append(_play_and_record(game, nudged, stage.later))
            leads[pair] += side * _reward(game)
            won += [] if weak_moves else [game.won]
    return Batch(suits, np.concatenate(samples), tried, leads, won)


def _play_and_record(game: Game, style: Style, later: float) -> Samples:
    """`later` is how much of a target comes from later in the game than the next choice."""
    chosen = []
    while choice := finish(next_choice(game, style)):
        output = output_for(game.suits, game.table.rows)
        chosen.append((kernel().last_inputs()[:KEPT_INPUTS], output, choice.found[0].logit))
        follow(game, choice)

    samples, target = np.zeros(len(chosen), SAMPLE), float(game.won)
    for at, (inputs, output, logit) in reversed(list(enumerate(chosen))):
        samples[at] = inputs + [0] * (KEPT_INPUTS - len(inputs)), len(inputs), output, target
        target = later * target + (1 - later) / (1 + exp(-logit / LOGIT))
    return samples


def _reward(game: Game) -> float:
    """A short win is a little better. A loss earns something for the cards that it turned over."""
    if game.won:
        return 1 - (game.moves - 150) / 2000
    return (1 - game.table.hidden / FACE_DOWN) ** 2 / 3

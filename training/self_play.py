"""One batch of self-play, and all that is learned from it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spider.coach.following import follow, next_choice
from spider.engine.game import Game
from spider.hint.styles import Style
from spider.kernel.inputs import GROUPS, LOGIT, output_for
from spider.search.slices import finish
from spider.search.tasks import kernel
from training import imitating, steering
from training.players import ORDINARY, TRAINING_DEALS, begin_weakly
from training.tuning import Floats

KEPT_INPUTS = 384
"""Only a table with nearly every card face up and out of order has more."""
_INPUTS = np.dtype([("count", "<i2"), ("ends", "<i2", GROUPS), ("on", "<i2", KEPT_INPUTS)])
SAMPLE = np.dtype([("inputs", _INPUTS), ("output", "<i2"), ("result", "<f4")])
"""A table that a player chose, as the network sees it. Only a game's last sample has a result,
and the others have NaN."""
Samples = NDArray[np.void]

WEAK_STARTS = {1: 0.85, 2: 0.35, 4: 0.15}
"""The share of games that a weak player begins, so that the network meets such tables too."""
IN_DOUBT = 3 * LOGIT
"""Efforts are tuned only on tables with a chance between 5% and 95%."""
GAMES_PER_RECORD = 4
"""Recording a shortlist takes time, and the quick evaluation needs few."""


class Batch(NamedTuple):
    suits: int
    samples: Samples
    weights_slope: Floats
    efforts_slope: Floats
    """These two say which way the quick evaluation's weights, and the efforts, should move."""
    won: list[bool]
    """Each game that had no weak start has its result here."""


def play_batch(suits: int, games: int, style: Style, seed: list[int]) -> Batch:
    """Play some games in a style that holds the weights, the efforts and the network as they
    stand."""
    chance = np.random.default_rng(seed)
    weak = ORDINARY._replace(weights=style.weights, network=style.network, efforts=style.efforts)
    samples, won, tables, weights_slope = [], [], [], imitating.no_slope()
    for at in range(games):
        number = int(chance.integers(TRAINING_DEALS.start, TRAINING_DEALS.stop))
        is_weak = chance.random() < WEAK_STARTS[suits]
        game = begin_weakly(suits, number, weak) if is_weak else Game(suits, number)
        player, chosen = style._replace(seed=number, records=at % GAMES_PER_RECORD == 0), []
        while choice := finish(next_choice(game, player)):
            inputs = np.frombuffer(kernel().read("inputs"), _INPUTS, count=1)[0]
            if player.records:
                weights_slope += imitating.slope(choice, player)
            if len(choice.line) > 1 and abs(choice.found[0].logit) < IN_DOUBT:
                tables.append(choice.table)
            chosen.append((inputs, output_for(suits, game.table.rows), np.nan))
            follow(game, choice)
        samples.append(np.array(chosen, SAMPLE))
        samples[-1]["result"][-1:] = game.won
        won += [] if is_weak else [game.won]
    efforts_slope = steering.slope(tables, style, chance)
    return Batch(suits, np.concatenate(samples), weights_slope, efforts_slope, won)

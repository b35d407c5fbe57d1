"""One batch of self-play, and all that is learned from it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spider.engine.game import Game
from spider.hint.styles import Style, task_in_style
from spider.kernel.inputs import DEALING, FRESH
from spider.kernel.protocol import CHOOSE
from spider.kernel.space import Space
from spider.search.packing import pack_hidden
from training import native
from training.compiled.playing import Match, Step
from training.descent import Floats
from training.fitting import SAMPLE, Samples
from training.players import ORDINARY, TRAINING_DEALS, begin_weakly

STEP = np.dtype(Step)
Steps = NDArray[np.void]

WEAK_STARTS = {1: 0.5, 2: 0.25, 4: 0.08}
"""The share of games that a weak player begins, so that the network meets such tables too."""
UNDECIDED, PLAYED_OUT = (0.01, 0.997), 0.2
"""A game stops when its win chance leaves this range. This share go on, to keep that honest."""
TD_LAMBDA = 0.75
"""This share of a target comes from beyond the next choice. Less has less noise, but more bias."""
FRESH_FLIPS = 0.25
"""The share that is learned of the tables after a flip. They serve only to measure luck."""
GAMES_STUDIED = 2
"""The search learns from as many of a batch's lines as this many games have."""

_SPACE, _MATCH = native.new(Space), native.new(Match)


class Batch(NamedTuple):
    suits: int
    samples: Samples
    slopes: Floats
    """The slopes along the weights of the search, for each of its stages."""
    results: list[float]
    """Each game that had no weak start has its result here, less its luck."""


def play_batch(suits: int, games: int, style: Style, seed: list[int]) -> Batch:
    """Play some games in a style that holds the weights, the efforts and the network as they
    stand."""
    chance = np.random.default_rng(seed)
    weak = ORDINARY._replace(weights=style.weights, network=style.network)
    numbers = chance.integers(TRAINING_DEALS.start, TRAINING_DEALS.stop, games).tolist()
    starts = [
        begin_weakly(suits, each, weak)
        if chance.random() < WEAK_STARTS[suits]
        else Game(suits, each)
        for each in numbers
    ]
    load(style, max(1, games // GAMES_STUDIED))
    played, wanted, results = [], [], []
    for game in starts:
        if not game.won:
            limits = (0, 1) if chance.random() < PLAYED_OUT else UNDECIDED
            steps, result = play(game, style._replace(seed=game.number), limits)
            played.append(steps)
            wanted += targets(steps, result)
            results += [] if game.line else [result - float(steps["luck"].sum())]
    steps = np.frombuffer(b"".join(each.tobytes() for each in played), STEP)
    slopes = np.array(_MATCH.slopes, np.float32)
    return Batch(suits, _samples(steps, wanted, chance), slopes, results)


def load(style: Style, studied: int = 1 << 30) -> None:
    assert style.weights and style.network
    native.write(_SPACE, "stages", style.weights)
    native.write(_MATCH, "network", style.network)
    native.field(_MATCH, "slopes")[:], _MATCH.studied = 0, studied


def play(game: Game, style: Style, limits: tuple[float, float]) -> tuple[Steps, float]:
    """Play on from a game's table with the weights that were loaded, and give the result too."""
    _play(game, style, limits, measures_luck=True)
    recorded = native.field(_MATCH, "steps")[: _MATCH.count * STEP.itemsize]
    return recorded.copy().view(STEP), _MATCH.result


def wins(game: Game, style: Style, hopeless: float) -> bool:
    return _play(game, style, (hopeless, 1), measures_luck=False) and _MATCH.result == 1


def _play(game: Game, style: Style, limits: tuple[float, float], *, measures_luck: bool) -> bool:
    native.write(_SPACE, "request", task_in_style(CHOOSE, game.table, style).request)
    native.write(_MATCH, "hidden", pack_hidden(*game.layout))
    (_MATCH.lowest, _MATCH.highest), _MATCH.measures_luck = limits, measures_luck
    return native.call("play", _SPACE, _MATCH)


def targets(steps: Steps, result: float) -> list[float]:
    """Work out the win chance to learn for each step, by TD(lambda), less the luck that
    followed."""
    wanted, later = [], result
    for moment, chance, luck in reversed(steps[["moment", "chance", "luck"]].tolist()):
        wanted.append(later)
        later = later - luck if moment == FRESH else TD_LAMBDA * later + (1 - TD_LAMBDA) * chance
    return wanted[::-1]


def _samples(steps: Steps, wanted: list[float], chance: np.random.Generator) -> Samples:
    samples = np.zeros(len(steps), SAMPLE)
    samples["table"], samples["moment"], samples["target"] = steps["table"], steps["moment"], wanted
    follows_a_flip = (steps["moment"] == FRESH) & (np.roll(steps["moment"], 1) != DEALING)
    return samples.compress(~follows_a_flip | (chance.random(len(steps)) < FRESH_FLIPS))

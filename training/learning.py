"""Rounds of self-play and fitting, with a checkpoint to resume from."""

import json
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from spider.chance import network
from spider.engine.cards import SUIT_COUNTS
from spider.hint.styles import Style
from spider.search.weights import EFFORTS, Layers, blend
from training.checkpoints import Checkpoint
from training.fitting import Learner
from training.pool import new_pool
from training.self_play import Batch, play_batch
from training.tuning import Floats, to_array, to_layers

START = Path(__file__).parent / "start"


class Stage(NamedTuple):
    budget: int
    shortlist: int


SCHEDULE = [Stage(1500, 32)] * 300 + [Stage(6000, 64)] * 60
"""The network needs many games more than it needs good ones, so most have a short search."""
BATCHES, GAMES = (4, 2, 4, 2, 4, 2, 4, 1, 4, 2, 4, 2, 4, 1, 4, 2), 32
"""The suit count of each batch in a round, and the games in one."""
NOISE = 100
REMEMBERED, REPLAYED = 0.8, 4
"""Each round the network learns from this many rounds' worth of batches, which are drawn from this
share of all that were played, the latest."""
NETWORK_RATE, WEIGHTS_RATE, EFFORTS_RATE = 1e-3, 5, 2.5e-4
"""Each rate falls to nothing over the schedule."""
WEIGHTS_DECAY = 0.003
"""The decay pulls the weights back to their start, which keeps those of rare terms sound."""
ROUNDS_PER_CHECKPOINT = 20


class Search:
    """What steers the search at one suit count: the quick evaluation, and the efforts."""

    def __init__(self, suits: int) -> None:
        self._start = to_array(json.loads((START / f"hint-{suits}.json").read_text()))
        self._change = torch.zeros(self._start.shape, dtype=torch.float64)
        self._optimiser = torch.optim.Adam(
            [self._change], betas=(0.7, 0.95), eps=0.3, weight_decay=WEIGHTS_DECAY, maximize=True
        )
        efforts = json.loads((START / "efforts.json").read_text())
        self._efforts: Floats = np.array([efforts[name] for name in EFFORTS], float)

    @property
    def weights(self) -> Layers:
        return to_layers(self._start + self._change.numpy())

    @property
    def efforts(self) -> dict[str, int]:
        return dict(zip(EFFORTS, map(round, self._efforts.tolist()), strict=True))

    def learn(self, batches: list[Batch], pace: float) -> None:
        self._optimiser.param_groups[0]["lr"] = pace * WEIGHTS_RATE
        self._change.grad = torch.from_numpy(np.sum([each.weights_slope for each in batches], 0))
        self._optimiser.step()
        self._efforts += pace * EFFORTS_RATE * np.sum([each.efforts_slope for each in batches], 0)


@dataclass
class Run:
    seed: int
    learner: Learner
    searches: dict[int, Search]
    rounds_done: int = 0

    @classmethod
    def begin(cls, seed: int) -> "Run":
        learner = Learner(network.from_file((START / "network.bin").read_bytes()))
        return cls(seed, learner, {suits: Search(suits) for suits in SUIT_COUNTS})


def learn(seed: int) -> Run:
    torch.set_num_threads(1)
    checkpoint = Checkpoint("hint", seed)
    run = checkpoint.resume(lambda: Run.begin(seed))
    played: list[Batch] = []
    with new_pool() as pool:
        while run.rounds_done < len(SCHEDULE):
            batches, loss = _play_round(run, pool, checkpoint.folder)
            played += batches
            if run.rounds_done % ROUNDS_PER_CHECKPOINT == 0:
                won = (
                    [w for each in played if each.suits == n for w in each.won] for n in SUIT_COUNTS
                )
                shares = " ".join(f"{np.mean(games):.1%}" for games in won)
                print(f"Round {run.rounds_done}: won {shares}, loss {loss:.4f}", flush=True)
                checkpoint.keep(run)
                played = []
    return run


def _play_round(run: Run, pool: Executor, folder: Path) -> tuple[list[Batch], float]:
    """Play one round. The network learns from the earlier rounds meanwhile."""
    stage, seed = SCHEDULE[run.rounds_done], [run.seed, run.rounds_done]
    pace, stored = 1 - run.rounds_done / len(SCHEDULE), run.rounds_done * len(BATCHES)
    base = Style(*stage, expert=True, network=run.learner.in_integers(), noise=NOISE)
    styles = {
        suits: base._replace(weights=blend(each.weights), efforts=tuple(each.efforts.values()))
        for suits, each in run.searches.items()
    }
    playing = [
        pool.submit(play_batch, suits, GAMES, styles[suits], [*seed, 1 + at])
        for at, suits in enumerate(BATCHES)
    ]
    loss = 0.0
    if stored:
        chance = np.random.default_rng(seed)
        # While there are few games, to go through them so often would only learn them by heart.
        count = min(REPLAYED * len(BATCHES), stored // 4)
        picks = chance.integers(int(stored * (1 - REMEMBERED)), stored, count)
        samples = np.concatenate([np.load(folder / f"{pick}.npy") for pick in picks])
        loss = run.learner.fit(samples, pace * NETWORK_RATE, chance)
    batches = [each.result() for each in playing]
    for at, batch in enumerate(batches):
        np.save(folder / f"{stored + at}.npy", batch.samples)
    for suits, search in run.searches.items():
        search.learn([each for each in batches if each.suits == suits], pace)
    run.rounds_done += 1
    return batches, loss

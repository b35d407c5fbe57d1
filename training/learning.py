"""Rounds of self-play and fitting, with a checkpoint to resume from."""

import json
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch

from spider.engine.cards import SUIT_COUNTS
from training import checkpoints
from training.fitting import Learner
from training.pool import new_pool
from training.self_play import SAMPLE, Samples, Stage, play_batch
from training.tuning import Tuning

START = Path(__file__).parent / "start"


STAGES = (
    Stage(80, 1500, 0.8, 1e-3, 0.01, 0.01),
    Stage(220, 3000, 0.8, 6e-4, 0.008, 0.01),
    Stage(60, 3000, 0.5, 3e-4, 0.004, 0.003),
    Stage(20, 6000, 0.5, 1.5e-4, 0.003, 0.002),
)
BATCHES = ((4, 150), (4, 150), (2, 120), (1, 30))
"""The suit count and the pairs of games of each batch in a round."""
REMEMBERED, PASSES = 600_000, 2
"""The samples that fitting draws from, and how often each is drawn on average."""
ROUNDS_PER_CHECKPOINT = 10


@dataclass
class Run:
    seed: int
    learner: Learner
    tunings: dict[int, Tuning]
    rounds_done: int = 0
    samples: Samples = field(default_factory=lambda: np.zeros(0, SAMPLE))
    fresh: int = 0
    """How many of the samples came from the last round."""

    @classmethod
    def begin(cls, seed: int) -> "Run":
        starts = {n: json.loads((START / f"hint-{n}.json").read_text()) for n in SUIT_COUNTS}
        return cls(seed, Learner(seed), {n: Tuning.of(start) for n, start in starts.items()})


def learn(checkpoint: Path, seed: int) -> Run:
    torch.set_num_threads(1)
    run = checkpoints.resume(checkpoint, lambda: Run.begin(seed))
    schedule = [stage for stage in STAGES for _ in range(stage.rounds)]
    won: dict[int, list[bool]] = {suits: [] for suits in SUIT_COUNTS}
    with new_pool() as pool:
        for stage in schedule[run.rounds_done :]:
            loss = _play_round(run, stage, pool, won)
            if run.rounds_done % ROUNDS_PER_CHECKPOINT == 0:
                shares = " ".join(f"{np.mean(games):.1%}" for games in won.values())
                print(
                    f"Round {run.rounds_done} of {len(schedule)}: won {shares}, loss {loss:.4f}",
                    flush=True,
                )
                won = {suits: [] for suits in SUIT_COUNTS}
                checkpoints.keep(checkpoint, run)
    return run


def _play_round(run: Run, stage: Stage, pool: Executor, won: dict[int, list[bool]]) -> float:
    """The network learns from the last round while this one is played."""
    network, seed = run.learner.in_integers(), [run.seed, run.rounds_done]
    picks = np.random.default_rng(seed).integers(len(run.samples) or 1, size=PASSES * run.fresh)
    playing = [
        pool.submit(
            play_batch, suits, pairs, stage, run.tunings[suits].weights, network, [*seed, 1 + at]
        )
        for at, (suits, pairs) in enumerate(BATCHES)
    ]
    loss = (
        run.learner.fit(run.samples, picks, stage.learning_rate, stage.averaging)
        if run.fresh
        else 0
    )
    batches = [each.result() for each in playing]
    for batch in batches:
        run.tunings[batch.suits].step(batch.tried, batch.leads, stage.tuning_rate, 0.015)
        won[batch.suits] += batch.won
    run.fresh = sum(len(batch.samples) for batch in batches)
    run.samples = np.concatenate(
        [run.samples[run.fresh - REMEMBERED :], *(batch.samples for batch in batches)]
    )
    run.rounds_done += 1
    return loss

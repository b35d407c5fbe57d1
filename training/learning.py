"""Rounds of self-play and fitting, from random weights, with a checkpoint to resume from."""

import statistics
import time
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spider.engine.cards import SUIT_COUNTS
from spider.hint.styles import Style
from spider.search.weights import blend
from training.checkpoints import Checkpoint
from training.fitting import SAMPLE, Learner, Samples
from training.pool import new_pool
from training.searching import Search
from training.self_play import play_batch


class Stage(NamedTuple):
    rounds: int
    games: int
    """The games in each batch."""
    budget: int
    shortlist: int
    steps: int
    samples: int
    """In each round the network takes this many steps, each on this many samples."""


SCHEDULE = (
    Stage(rounds=150, games=6, budget=600, shortlist=12, steps=16, samples=1024),
    Stage(rounds=600, games=24, budget=1500, shortlist=16, steps=24, samples=3072),
    Stage(rounds=1000, games=64, budget=4000, shortlist=32, steps=32, samples=6144),
    Stage(rounds=700, games=32, budget=12_000, shortlist=64, steps=32, samples=4096),
)
"""At first the network needs many games more than it needs good ones."""
BATCHES = (4, 4, 4, 4, 4, 4, 4, 4, 4, 2, 2, 2, 2, 1, 1, 1)
"""The suit count of each batch in a round. The longest come first, so that none is left to wait
for."""
NOISE = 100
REMEMBERED, MOST_REMEMBERED, DRAWN_FROM = 0.25, 250, 32
"""Samples are drawn from some of the latest rounds: this share of them all, but no more than
this."""
NETWORK_RATE, NETWORK_DECAY, SEARCH_RATE = 4e-3, 1 / 300, 6
"""Each falls to nothing over the schedule, and falls with the age of the weights as well."""
NETWORK_AGEING, SEARCH_AGEING = 50, 300
"""The weights' age is one, and one more for each time that this many rounds have passed."""
REPORTS, ROUNDS_PER_CHECKPOINT = 49, 5


@dataclass
class Run:
    seed: int
    learner: Learner
    searches: dict[int, Search]
    rounds_done: int = 0
    games: int = 0
    seconds: float = 0
    curve: list[str] = field(default_factory=list)
    """A line for each report so far."""
    results: dict[int, list[float]] = field(default_factory=dict)
    """Those of the games since the last report, by suit count."""

    @classmethod
    def begin(cls, seed: int) -> "Run":
        learner = Learner(np.random.default_rng(seed))
        return cls(seed, learner, {suits: Search() for suits in SUIT_COUNTS})


def learn(checkpoint: Checkpoint, seed: int, schedule: Sequence[Stage]) -> Run:
    run = checkpoint.resume(lambda: Run.begin(seed))
    stages = [stage for stage in schedule for _ in range(stage.rounds)]
    print("Won in self-play at 1, 2 and 4 suits, adjusted for luck", *run.curve, sep="\n")
    with new_pool() as pool:
        while run.rounds_done < len(stages):
            began = time.monotonic()
            _play_round(run, stages, pool, checkpoint.folder)
            run.seconds += time.monotonic() - began
            if run.rounds_done * REPORTS // len(stages) > len(run.curve):
                _report(run, stages)
            if run.rounds_done % ROUNDS_PER_CHECKPOINT == 0 or run.rounds_done == len(stages):
                checkpoint.keep(run)
                for file in checkpoint.folder.glob("*.npy"):
                    if int(file.stem) < _remembered(run.rounds_done).start:
                        file.unlink()
    return run


def _play_round(run: Run, stages: Sequence[Stage], pool: Executor, folder: Path) -> None:
    """Play one round. The network learns from the earlier rounds meanwhile."""
    done, stage = run.rounds_done, stages[run.rounds_done]
    pace, seed = 1 - done / len(stages), [run.seed, done]
    base = Style(stage.budget, stage.shortlist, True, network=run.learner.network(), noise=NOISE)
    styles = {n: base._replace(weights=blend(each.weights)) for n, each in run.searches.items()}
    playing = [
        pool.submit(play_batch, suits, stage.games, styles[suits], [*seed, 1 + at])
        for at, suits in enumerate(BATCHES)
    ]
    if done:
        age = 1 + done / NETWORK_AGEING
        samples = _drawn(folder, done, stage.steps * stage.samples, np.random.default_rng(seed))
        for some in np.array_split(samples, stage.steps):
            run.learner.fit(some, pace * NETWORK_RATE / age**0.5, pace * NETWORK_DECAY / age)
    batches = [each.result() for each in playing]
    np.save(
        folder / f"{done}.npy", np.concatenate([each.samples for each in batches], dtype=SAMPLE)
    )
    for suits, search in run.searches.items():
        own = [each for each in batches if each.suits == suits]
        rate = pace * SEARCH_RATE / (1 + done / SEARCH_AGEING)
        search.learn(np.sum([each.slopes for each in own], 0), rate)
        run.results.setdefault(suits, []).extend(result for each in own for result in each.results)
    run.rounds_done += 1
    run.games += stage.games * len(BATCHES)


def _remembered(done: int) -> range:
    return range(done - min(MOST_REMEMBERED, 1 + int(REMEMBERED * done)), done)


def _drawn(folder: Path, done: int, count: int, chance: np.random.Generator) -> Samples:
    rounds = (
        np.load(folder / f"{at}.npy", "r") for at in chance.choice(_remembered(done), DRAWN_FROM)
    )
    some = [each[chance.integers(len(each), size=count // DRAWN_FROM)] for each in rounds]
    samples: Samples = np.concatenate(some, dtype=SAMPLE)
    return samples[chance.permutation(len(samples))]


def _report(run: Run, stages: Sequence[Stage]) -> None:
    shares = (
        f"{statistics.mean(each):6.1%} ± {196 * statistics.pstdev(each) / len(each) ** 0.5:.1f}"
        for each in (results or [0] for results in run.results.values())
    )
    run.curve.append(
        f"Round {run.rounds_done:4} of {len(stages)}, {timedelta(seconds=round(run.seconds))}, "
        f"{run.games:9,} games, budget {stages[run.rounds_done - 1].budget:6,}: {' '.join(shares)}"
    )
    print(run.curve[-1], flush=True)
    run.results = {}

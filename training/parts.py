"""The parts of `spider/data`. Each is made from the rules, a seed, and the parts before it."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from spider import data
from spider.chance import network
from spider.engine.cards import SUIT_COUNTS
from training import accuracy, calibrating, grading, learning, native, puzzles
from training.checkpoints import Checkpoint
from training.shipping import ship
from training.solver import tuned_solver


class Job(NamedTuple):
    """A seed, and how much work each part gets."""

    seed: int = 1
    schedule: tuple[learning.Stage, ...] = learning.SCHEDULE
    passes: tuple[calibrating.Pass, ...] = calibrating.PASSES
    solver_rounds: int = 1200
    reviews: int = 300
    mined_games: int = 600
    grades: grading.Size = grading.Size()


TRIAL = Job(
    schedule=(learning.Stage(rounds=20, games=3, budget=400, shortlist=8, steps=8, samples=256),),
    passes=(calibrating.Pass(own=2, weak=0, budget=1000),),
    solver_rounds=1,
    reviews=1,
    mined_games=4,
    grades=grading.Size(deals=1, looked_at=20, plays=4),
)
"""This goes through every part in about a minute. Its player is a poor one."""


def _kernel(_: Job) -> None:
    # Compiling changes numba and the kernel's modules for good, so it has a process of its own.
    command = [sys.executable, "-m", "training.compiling", str(data.FOLDER / "kernel.wasm")]
    with ThreadPoolExecutor() as beside:
        beside.submit(native.object_file)
        subprocess.run(command, check=True)


def _player(job: Job) -> None:
    run = learning.learn(Checkpoint("player", (job.seed, job.schedule)), job.seed, job.schedule)
    (data.FOLDER / "network.bin").write_bytes(network.as_file(run.learner.network()))
    for suits, search in run.searches.items():
        ship(f"hint-{suits}", search.weights)


def _calibration(job: Job) -> None:
    calibrating.calibrate(_checkpoint("calibration", job.passes), job.passes)


def _solver(job: Job) -> None:
    checkpoint = Checkpoint("solver", (job.seed, job.solver_rounds))
    ship("solver", checkpoint.once(lambda: tuned_solver(job.seed, job.solver_rounds)))


def _accuracy(job: Job) -> None:
    checkpoint = _checkpoint("accuracy", job.reviews, "calibration.json")
    ship("accuracy", checkpoint.once(lambda: accuracy.ordinary_accuracies(job.reviews)))


def _puzzles(job: Job) -> None:
    checkpoint = _checkpoint("puzzles", job.mined_games)
    ship("puzzles", checkpoint.once(lambda: puzzles.mined_puzzles(job.mined_games)))


def _deals(job: Job) -> None:
    checkpoint = _checkpoint("deals", (job.seed, job.grades))
    ship("deals", grading.graded(checkpoint, job.seed, job.grades))


def _checkpoint(part: str, settings: object, *more: str) -> Checkpoint:
    """Give the checkpoint of a part that depends on the player."""
    names = "network.bin", *(f"hint-{suits}.json" for suits in SUIT_COUNTS), *more
    return Checkpoint(part, settings, [data.FOLDER / name for name in names])


PARTS: dict[str, Callable[[Job], None]] = {
    part.__name__.lstrip("_"): part
    for part in (_kernel, _player, _calibration, _solver, _accuracy, _puzzles, _deals)
}

"""Grading deals, by how often a player like ours wins them without peeking."""

from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from spider.chance import network
from spider.engine.cards import SUIT_COUNTS
from spider.engine.game import Game
from spider.hint.styles import SHORT_PLAN, Style
from spider.loft.grades import GRADES, Grade
from spider.search.weights import hint_weights
from training import self_play
from training.checkpoints import Checkpoint
from training.pool import new_pool

GRADER = Style(1000, 10, expert=False, depth=SHORT_PLAN, noise=600)
"""This player takes each gain as it comes, sees six moves ahead, and judges a little
erratically."""
FIRST_DEAL = 11_000_000
"""The graded deals lie past those of calibration, and far short of any daily's number."""
BANDS: dict[int, dict[Grade, tuple[float, float]]] = {
    1: {"easy": (1, 1), "medium": (0.65, 0.9), "hard": (0.02, 0.5)},
    2: {"easy": (0.9, 1), "medium": (0.45, 0.7), "hard": (0.02, 0.25)},
    4: {"easy": (0.45, 1), "medium": (0.18, 0.33), "hard": (0.02, 0.1)},
}
"""The least and greatest share of plays that are won, for each grade. A deal between two bands gets
neither."""
SLACK = 0.9
"""A deal is dropped once it is this many wins off the pace of every grade that is not yet full."""
HOPELESS = 0.002
"""A play is given up at this win chance."""
BATCH, BATCHES_AT_ONCE = 25, 8


class Size(NamedTuple):
    deals: int = 500
    """Each grade gets this many deals, unless `looked_at` are too few."""
    looked_at: int = 1_000_000
    plays: int = 40


@dataclass
class Grading:
    """How far the grading of one suit count has come."""

    looked_at: int = 0
    found: dict[Grade, list[int]] = field(default_factory=lambda: {grade: [] for grade in GRADES})

    def wanted(self, size: Size) -> list[Grade]:
        lacking = [grade for grade in GRADES if len(self.found[grade]) < size.deals]
        return lacking if self.looked_at < size.looked_at else []


def graded(checkpoint: Checkpoint, seed: int, size: Size) -> dict[str, dict[Grade, list[int]]]:
    gradings = checkpoint.resume(lambda: {suits: Grading() for suits in SUIT_COUNTS})
    with new_pool() as pool:
        for suits, grading in gradings.items():
            while grading.wanted(size):
                _grade_some(grading, suits, seed, size, pool)
                checkpoint.keep(gradings)
    return {
        str(suits): {grade: numbers[: size.deals] for grade, numbers in grading.found.items()}
        for suits, grading in gradings.items()
    }


def _grade_some(grading: Grading, suits: int, seed: int, size: Size, pool: Executor) -> None:
    end = min(size.looked_at, grading.looked_at + BATCH * BATCHES_AT_ONCE)
    numbers = range(FIRST_DEAL + grading.looked_at, FIRST_DEAL + end)
    grade = partial(grade_deal, suits, grading.wanted(size), seed, size.plays)
    for number, found in zip(numbers, pool.map(grade, numbers, chunksize=BATCH), strict=True):
        if found:
            grading.found[found].append(number)
    grading.looked_at = end
    counts = ", ".join(f"{len(each)} {name}" for name, each in grading.found.items())
    print(f"{suits}-suit, of {end:,} deals: {counts}", flush=True)


def grade_deal(suits: int, wanted: list[Grade], seed: int, plays: int, number: int) -> Grade | None:
    """Grade a deal by playing it many times. Each play has its own noise, so they differ."""
    bands, game, wins = BANDS[suits], Game(suits, number), 0
    self_play.load(GRADER._replace(weights=hint_weights(suits), network=network.shipped()))
    for played in range(1, plays + 1):
        wins += self_play.wins(game, GRADER._replace(seed=seed * plays + played), HOPELESS)
        paces = (bands[grade] for grade in wanted)
        if not any(low * played - SLACK <= wins <= high * played + SLACK for low, high in paces):
            return None
    return next((each for each in wanted if bands[each][0] <= wins / plays <= bands[each][1]), None)

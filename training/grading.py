"""Grading deals, by playing each many times without peeking."""

from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from spider import data
from spider.coach.following import play_out
from spider.engine.cards import SUIT_COUNTS
from spider.engine.game import Game
from spider.hint.styles import Style
from spider.loft.grades import GRADES, Grade
from spider.search.weights import blend
from training.checkpoints import Checkpoint
from training.pool import new_pool
from training.tuning import nudges, to_array, to_layers

DEALS_PER_GRADE = 500
FIRST_DEAL = 11_000_000
"""The graded deals lie past those of calibration, and far short of any daily's number."""
GRADERS = {1: Style(600, 6, False), 2: Style(1500, 10, False), 4: Style(3000, 12, False)}
"""About the shortest searches that still play well at each suit count."""
NOISE = 300
PLAYS = 20
BANDS: dict[int, dict[Grade, tuple[int, int]]] = {
    1: {"easy": (20, 20), "medium": (12, 17), "hard": (1, 9)},
    2: {"easy": (19, 20), "medium": (9, 13), "hard": (1, 5)},
    4: {"easy": (12, 20), "medium": (5, 8), "hard": (1, 2)},
}
"""The fewest and most wins of each grade. A deal between two bands gets neither."""
SLACK = 0.7
"""A deal is dropped once it is this many wins off the pace of every grade that is not yet full."""
HINT_DATA = ("spider/data/hint-*", "spider/data/efforts.json", "spider/data/network.bin")
BATCH, BATCHES_AT_ONCE = 50, 4


@dataclass
class Grading:
    """How far the grading of one suit count has come."""

    next_deal: int = FIRST_DEAL
    found: dict[Grade, list[int]] = field(default_factory=lambda: {grade: [] for grade in GRADES})

    @property
    def wanted(self) -> list[Grade]:
        return [grade for grade in GRADES if len(self.found[grade]) < DEALS_PER_GRADE]


def graded(seed: int) -> dict[str, dict[Grade, list[int]]]:
    checkpoint = Checkpoint("deals", seed, *HINT_DATA)
    gradings = checkpoint.resume(lambda: {suits: Grading() for suits in SUIT_COUNTS})
    with new_pool() as pool:
        for suits, grading in gradings.items():
            while grading.wanted:
                _grade_some(grading, suits, seed, pool)
                checkpoint.keep(gradings)
    return {
        str(suits): {grade: numbers[:DEALS_PER_GRADE] for grade, numbers in grading.found.items()}
        for suits, grading in gradings.items()
    }


def _grade_some(grading: Grading, suits: int, seed: int, pool: Executor) -> None:
    batches = range(grading.next_deal, grading.next_deal + BATCH * BATCHES_AT_ONCE, BATCH)
    for grades in pool.map(partial(_grade_batch, suits, grading.wanted, seed), batches):
        for number, grade in grades.items():
            grading.found[grade].append(number)
    grading.next_deal = batches.stop
    counts = ", ".join(f"{len(numbers)} {grade}" for grade, numbers in grading.found.items())
    print(f"{suits}-suit, to deal {batches.stop - 1}: {counts}", flush=True)


def _grade_batch(suits: int, wanted: list[Grade], seed: int, first: int) -> dict[int, Grade]:
    numbers = range(first, first + BATCH)
    grades = {number: grade_deal(suits, number, wanted, seed) for number in numbers}
    return {number: grade for number, grade in grades.items() if grade}


def grade_deal(suits: int, number: int, wanted: list[Grade], seed: int) -> Grade | None:
    """Grade a deal by playing it many times. Each play has its own weights and noise, so they
    differ."""
    chance, bands = np.random.default_rng([seed, suits, number]), BANDS[suits]
    weights, wins = to_array(data.load(f"hint-{suits}")), 0
    for plays, nudge in enumerate(nudges(chance, PLAYS), 1):
        noisy = GRADERS[suits]._replace(noise=NOISE, seed=int(chance.integers(1 << 31)))
        wins += play_out(
            Game(suits, number), noisy._replace(weights=blend(to_layers(weights + nudge)))
        )
        if not any(_keeps_pace(wins, plays, *bands[grade]) for grade in wanted):
            return None
    return next((each for each in wanted if bands[each][0] <= wins <= bands[each][1]), None)


def _keeps_pace(wins: int, plays: int, fewest: int, most: int) -> bool:
    return fewest * plays / PLAYS - SLACK <= wins <= most * plays / PLAYS + SLACK

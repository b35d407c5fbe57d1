"""The ordinary player's accuracy, which Statistics shows beside the player's own."""

from functools import partial

from spider.coach.accuracy import Losses
from spider.coach.review import Review
from spider.engine.cards import SUIT_COUNTS
from spider.search.slices import finish
from training.players import TRAINING_DEALS, ordinary_game
from training.pool import new_pool


def ordinary_accuracies(games: int) -> dict[str, int]:
    accuracies = {}
    with new_pool() as pool:
        for suits in SUIT_COUNTS:
            losses = pool.map(partial(_losses, suits), TRAINING_DEALS[:games])
            accuracy = Losses.sum_of(losses).accuracy
            assert accuracy
            accuracies[str(suits)] = round(accuracy.figure)
    return accuracies


def _losses(suits: int, number: int) -> Losses:
    review = Review(ordinary_game(suits, number))
    finish(review.judging())
    return Losses.of(review)

"""What a mistake really cost: a player who sees six moves ahead plays on from both lines, over the
same resampled cards."""

import random
import statistics
from typing import NamedTuple

from spider.coach.following import follow, next_choice
from spider.coach.judge import NEAR
from spider.coach.mistakes import Mistake
from spider.engine.game import Game
from spider.engine.moves import Line
from spider.search.slices import finish

BATCH, MOST_BATCHES = 40, 5
DECIDED = 0.01
"""A play-out stops when its win chance is this near to 0 or 1, and counts as that chance."""


class Cost(NamedTuple):
    """How much more often the better line won."""

    mean: float
    margin: float
    first: float
    """This is the mean of the first batch alone, which stopping early does not bias."""


def real_cost(mistake: Mistake) -> Cost:
    chance, unseen = random.Random(str(mistake.table)), sorted(mistake.table.unseen.elements())
    leads: list[float] = []
    for _ in range(MOST_BATCHES):
        for _ in range(BATCH):
            chance.shuffle(unseen)
            game = Game.from_cards(mistake.table, "".join(map(str, unseen)))
            leads.append(
                _play_out(game.copy(), mistake.correction.up_to_a_flip)
                - _play_out(game, mistake.played)
            )
        mean, margin = statistics.mean(leads), 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
        if abs(mean) >= margin:
            break
    return Cost(mean, margin, statistics.mean(leads[:BATCH]))


def _play_out(game: Game, line: Line) -> float:
    for move in line:
        game.play(move)
    # Like the review, the player may take a move back with another, if the rules allow that.
    del game.tables[:-1]
    while choice := finish(next_choice(game, NEAR)):
        if not DECIDED < choice.chance < 1 - DECIDED:
            return choice.chance
        follow(game, choice)
    return game.won

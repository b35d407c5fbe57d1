"""Whether the review and its accuracy are right, for an ordinary, a middling and an expert player.

python -m bench.review

A sample of the mistakes is checked by play-outs, which `playouts.py` describes. They are noisy, so
a mistake whose lead is within its margin is played out again, up to a limit.
"""

import math
import random
import statistics
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from bench.common import run_on_deals
from bench.playouts import real_cost
from spider.coach.accuracy import Losses
from spider.coach.mistakes import Mistake
from spider.coach.review import Review
from spider.hint.styles import Style
from spider.search.slices import finish
from training.players import PLAYERS, ordinary_game
from training.pool import new_pool

CHECKED = 100
"""This many mistakes are played out."""
LARGE = 0.1
DRAWS = 2000


class Reviewed(NamedTuple):
    lost: float
    luck: float
    rises: int
    """The chart rose this many times with no new card."""
    marks: list[Mistake]
    losses: Losses
    won: bool


def reviewed(suits: int, player: Style, number: int) -> Reviewed:
    review = Review(ordinary_game(suits, number, player))
    finish(review.judging())
    chart = review.chart
    steps = zip(pairwise(chart.chances), review.reveals, strict=True)
    rises = sum(after > before and not reveals for (before, after), reveals in steps)
    sums = sum(chart.losses), sum(chart.swings)
    return Reviewed(*sums, rises, review.marks, Losses.of(review), review.game.won)


def _report(name: str, games: list[Reviewed]) -> list[Mistake]:
    short = [mark for game in games for mark in game.marks if not mark.deep]
    mistakes, lost_games = [m for m in short if m.is_plain], [g for g in games if not g.won]
    lost, lucks = sum(game.lost for game in games), [100 * game.luck for game in games]
    margin = 1.96 * statistics.stdev(lucks) / len(games) ** 0.5
    open_short = sum(bool(game.marks) and not game.marks[0].deep for game in lost_games)
    figures = {
        "lost a game": f"{100 * lost / len(games):.0f} points",
        "of that on short marks": f"{sum(mark.cost for mark in short) / (lost or 1):.0%}",
        "lost games that open on one": f"{open_short} of {len(lost_games)}",
        "games that lost 20 with no mark": sum(g.lost >= 0.2 and not g.marks for g in games),
        "rises": sum(game.rises for game in games),
        "mistakes": len(mistakes),
        "marks with a cause": f"{sum(bool(m.correction.cause) for m in short)} of {len(short)}",
        "median plan": statistics.median([len(m.correction.plan) for m in short] or [0]),
        "luck": f"{statistics.mean(lucks):+.0f} ± {margin:.0f}",
        "accuracy": f"{_accuracy(games):.0f}",
    }
    print(f"  {name}, {len(games)} games:", ", ".join(f"{k} {v}" for k, v in figures.items()))
    return mistakes


def _accuracy(games: list[Reviewed]) -> float:
    accuracy = Losses.sum_of(game.losses for game in games).accuracy
    return accuracy.figure if accuracy else math.nan


def _in_order(played: list[list[Reviewed]]) -> float:
    """Draw ten of each player's games many times, and see how often their accuracies rise."""
    chance = random.Random(1)
    draws = ([_accuracy(chance.choices(games, k=10)) for games in played] for _ in range(DRAWS))
    return sum(all(low < high for low, high in pairwise(draw)) for draw in draws) / DRAWS


def measure(suits: int, numbers: range) -> None:
    print(f"{suits}-suit:")
    with new_pool() as pool:
        mistakes, played = [], []
        for name, player in PLAYERS.items():
            played.append(list(pool.map(partial(reviewed, suits, player), numbers)))
            mistakes += _report(name, played[-1])
        print(f"  ten games each put them in order: {_in_order(played):.0%} of draws", flush=True)
        wanted = min(len(mistakes), CHECKED)
        sample = random.Random(suits).sample(mistakes, wanted)
        checked = list(zip(sample, pool.map(real_cost, sample), strict=True))
    for name, least in (("mistakes", 0), ("those over ten points", LARGE)):
        real = [cost for mistake, cost in checked if mistake.cost > least]
        better, sure = sum(c.mean > 0 for c in real), sum(abs(c.mean) > c.margin for c in real)
        print(f"  {name}: the better plan won more in {better} of {len(real)}; {sure} were clear")
    ratio = sum(cost.first for _, cost in checked) / sum(each.cost for each in sample)
    misses = statistics.stdev(cost.first - ratio * each.cost for each, cost in checked)
    margin = 1.96 * misses / wanted**0.5 / statistics.mean(each.cost for each in sample)
    print(f"  real cost over stated: {ratio:.2f} ± {margin:.2f}", flush=True)


if __name__ == "__main__":
    run_on_deals(__doc__, 100, measure)

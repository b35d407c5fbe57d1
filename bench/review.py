"""Whether the review is right: its marks, its luck and its last win.

python -m bench.review

A move's real cost is found by playing both ways out many times, over the same resampled unseen
cards. The player that does so searches less than the expert, so its costs are near and not exact.
"""

import random
import statistics
from collections.abc import Sequence
from functools import partial
from itertools import cycle, pairwise
from typing import NamedTuple

from bench.common import run_on_deals
from spider import DEAL, Game, Move, Table, solve
from spider import chance as chance_of
from spider.coach.following import follow, next_choice, play_out
from spider.coach.luck import luck
from spider.coach.review import Review
from spider.engine.moves import Line
from spider.hint.effects import effects
from spider.hint.styles import QUICK
from spider.search.slices import finish
from spider.solver.findings import FULL_BUDGET, Findings
from training.pool import new_pool

PLAYERS = {suits: QUICK._replace(budget=n) for suits, n in ((1, 300), (2, 1000), (4, 6000))}
"""At four suits a short search wins too few games to tell what a move cost."""
SLIPS = (0.0, 0.1, 0.3)
"""How often each of the players makes a move at random in place of a line."""
PLAY_OUTS, MARKS_PER_GAME, SLIPS_PER_GAME = 60, 2, 2
BIG_SLIP = 0.12
LUCK_GAMES = 9
"""One game's luck is often 40 points, so its mean needs this many times as many games."""


class Checked(NamedTuple):
    marks: list[tuple[float, float]]
    """Each mark has its stated cost, and its real one."""
    big_slips: list[bool]
    """For each costly slip, this says whether it was marked."""
    missed_a_later_win: bool | None


def play(suits: int, number: int, slips: float) -> tuple[Game, dict[int, Line]]:
    """Play a game, and give with it, for each slip, the line that would have been played."""
    game, chance, planted = Game(suits, number), random.Random(number), {}
    while choice := finish(next_choice(game, PLAYERS[suits])):
        line = choice.line
        others = [
            e.move for e in effects(game.table) if e.after not in game.tables and e.move != line[0]
        ]
        others += [DEAL] * (DEAL in game.table.moves() and line[-1] != DEAL)
        if others and chance.random() < slips:
            planted[len(game.line)] = line
            game.play(chance.choice(others))
        else:
            follow(game, choice)
    if not game.won:
        game.give_up()
    return game, planted


def real_cost(
    table: Table, better: Sequence[Move], played: Move, play_outs: int, seed: int
) -> float:
    chance, unseen, lead = random.Random(seed), [*table.unseen.elements()], 0
    for _ in range(play_outs):
        chance.shuffle(unseen)
        for side, line in ((1, tuple(better)), (-1, (played,))):
            game = Game.from_cards(table, "".join(map(str, unseen)))
            for move in line:
                game.play(move)
            # Like the review, it may take a move back with another, if that is allowed.
            del game.tables[:-1]
            lead += side * play_out(game, PLAYERS[table.suits])
    return lead / play_outs


def check(suits: int, number: int, slips: float) -> Checked:
    game, planted = play(suits, number, slips)
    review, chance = Review(game), random.Random(number)
    finish(review.judging())

    def cost(at: int, better: Line, play_outs: int = PLAY_OUTS, seed: int = 0) -> float:
        return real_cost(game.tables[at], better, game.line[at], play_outs, seed)

    marks = chance.sample(review.mistakes, min(MARKS_PER_GAME, len(review.mistakes)))
    open_slips = [at for at in planted if review.chances[at] > BIG_SLIP]
    # A few play-outs pick the likely ones. Fresh ones then measure them, free of that choice.
    likely = [
        at for at in open_slips[:6] if cost(at, planted[at], PLAY_OUTS // 5, seed=1) > BIG_SLIP
    ]
    big = [at for at in likely[:SLIPS_PER_GAME] if cost(at, planted[at]) >= BIG_SLIP]
    return Checked(
        [(mark.cost, cost(mark.at, mark.better)) for mark in marks],
        [review.mistake_at(at) is not None for at in big],
        _misses_a_later_win(game, review) if number % 4 == 0 else None,
    )


def _misses_a_later_win(game: Game, review: Review) -> bool | None:
    if game.won:
        return None
    finish(review.solving(Findings(game.layout)))
    later = Game(game.suits, game.number)
    last = review.last_win.at if review.last_win and review.last_win.at is not None else -1
    for move in game.line[: last + 4]:
        later.play(move)
    return len(later.line) > last and solve(later, FULL_BUDGET).moves is not None


def luck_of(suits: int, number: int, slips: float) -> float:
    game = play(suits, number, slips)[0]
    steps = zip(
        game.line, pairwise(game.tables), pairwise(map(chance_of, game.tables)), strict=True
    )
    return sum(
        finish(luck(before, move, after, chances)) for move, (before, after), chances in steps
    )


def accuracy(suits: int, numbers: range) -> None:
    with new_pool() as pool:
        games = list(pool.map(partial(check, suits), numbers, cycle(SLIPS)))
        many = range(numbers.start, numbers.start + LUCK_GAMES * len(numbers))
        lucks = list(pool.map(partial(luck_of, suits), many, cycle(SLIPS)))
    marks = [mark for game in games for mark in game.marks]
    slips = [marked for game in games for marked in game.big_slips]
    later = [game.missed_a_later_win for game in games if game.missed_a_later_win is not None]
    stated, real = map(sum, zip((0.0, 0.0), *marks, strict=True))
    print(f"{suits}-suit, {len(games)} games:")
    print(f"  better line wins more: {sum(real > 0 for _, real in marks)} of {len(marks)} marks")
    print(f"  real cost over stated: {real / (stated or 1):.2f}")
    print(f"  big slips marked: {sum(slips)} of {len(slips)}")
    print(f"  a win four moves past the last: {sum(later)} of {len(later)} lost games")
    for at, rate in enumerate(SLIPS):
        points = [100 * each for each in lucks[at :: len(SLIPS)]]
        mean, margin = statistics.mean(points), 1.96 * statistics.stdev(points) / len(points) ** 0.5
        print(f"  mean luck with {rate:.0%} slips: {mean:+.1f} ± {margin:.1f}", flush=True)


if __name__ == "__main__":
    run_on_deals(__doc__, 150, accuracy)

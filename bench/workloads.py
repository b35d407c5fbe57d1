"""What `bench.speed` times. The page's worker runs this file too, so it imports only the game."""

import json
import time
from collections.abc import Callable
from functools import partial

import spider
from spider.coach.contest import Contest
from spider.search.slices import finish


def _review(suits: int, number: int, moves: str) -> None:
    game = spider.Game(suits, number)
    for move in moves.split():
        game.play(move)
    game.give_up()
    spider.review(game)


WORKLOADS: dict[str, Callable[..., object]] = {
    "advise": lambda table: spider.advise(table),
    "advise, expert": lambda table: spider.advise(table, expert=True),
    "chance": lambda table: spider.chance(table),
    "solve": lambda suits, number: spider.solve(spider.Game(suits, number)),
    "review": _review,
    **{f"puzzle, {n}-suit": partial(spider.puzzle, n) for n in (1, 2, 4)},
    "the expert's game": lambda suits, number: finish(Contest(suits, number).playing()),
}


def timed(request: str) -> float:
    """Give the milliseconds that one workload takes on one input."""
    name, *given = json.loads(request)
    if isinstance(given[0], str):
        given = [spider.Table.parse(given[0])]
    started = time.perf_counter()
    WORKLOADS[name](*given)
    return 1000 * (time.perf_counter() - started)

"""Tune a file of weights by self-play, going on from the weights that it holds.

    python -m bench.tune hint-2 --pairs 20000
    python -m bench.tune solver --pairs 5000

Each step nudges every weight at random, plays one deal with the nudge added and again with it
taken away, and moves towards the side that did better (SPSA). Neighbouring weights are nudged
alike, as a 7 is much like an 8. The file gets the running average.
"""

import argparse
import json
import random
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path

import spider.search
from spider import Game
from spider.engine.layout import FACE_DOWN
from spider.hint.planner import Planner
from spider.search.slices import finish
from spider.search.weights import Layers, Weights, blend
from spider.solver.beam import beam

TUNED = Path(spider.search.__file__).parent / "tuned"
FIRST_TUNING_DEAL = 10_000_000
"""The other benchmarks stay below this."""
HINT_BUDGET = 2000
SOLVER_BEAMS = ((1, 2), (2, 4), (4, 10), (4, 10))
"""Suit counts and widths, in turn. Narrow beams fail often enough to teach something."""

ROW_LENGTHS = {
    **dict.fromkeys(("foot", "head", "covered"), 13),
    **dict.fromkeys(("homes", "wanted", "stairs"), 5),
    "joint": 1,
    "joints": 10,
    "disorder": 8,
    "gaps": 4,
    "variety": 11,
}
"""Features that are small tables, laid out row after row."""
# The solver knows the cards, so counting unseen ones tells it nothing.
COUNTING = ("turned", "ready_run", "homes", "wanted", "top_unseen", "odds")

Vector = dict[tuple[str, str, int], float]


class Candidate(Planner):
    def __init__(self, game: Game, layers: Layers) -> None:
        super().__init__(game.table, game.tables[:-1], HINT_BUDGET)
        self.layers = layers

    def weights(self, *, dealing: bool = False) -> Weights:
        return blend(self.layers, self.table.rows, dealing=dealing)


def hint_reward(suits: int, layers: Layers, number: int) -> float:
    game = Game(suits, number)
    while not game.won and (moves := finish(Candidate(game, layers).plan()).moves):
        for move in moves:
            game.play(move)
    # Wins are rare at four suits, so a loss earns something for the cards that it turned over.
    return (
        1 - (game.moves - 150) / 2000 if game.won else (1 - game.table.hidden / FACE_DOWN) ** 2 / 2
    )


def solver_reward(layers: Layers, number: int) -> float:
    suits, width = SOLVER_BEAMS[number % len(SOLVER_BEAMS)]
    game = Game(suits, number)
    line = finish(beam(game.layout, game.table, width, layers))
    return 1 - (len(line) - 150) / 200 if line else 0


def nudge(layers: Layers, still: tuple[str, ...], chance: random.Random) -> Vector:
    """A random walk along each row of each feature, plus a shift of the whole row."""
    vector: Vector = {}
    for layer, features in layers.items():
        for feature, weights in features.items():
            size = {"move": 1, "cleared": 40, "gaps": 14, "joint": 20}.get(feature, 7)
            size *= feature not in still
            length = ROW_LENGTHS.get(feature, len(weights))
            for start in range(0, len(weights), length):
                steps = [chance.gauss(0, size) for _ in range(length)]
                walk = list(accumulate(steps))
                shift = chance.gauss(0, size) - (sum(walk) / length if length > 1 else 0)
                vector |= {(layer, feature, start + at): x + shift for at, x in enumerate(walk)}
    return vector


def moved(layers: Layers, offset: Callable[[tuple[str, str, int]], float]) -> Layers:
    return {
        layer: {
            feature: [round(w + offset((layer, feature, at))) for at, w in enumerate(weights)]
            for feature, weights in features.items()
        }
        for layer, features in layers.items()
    }


def write(path: Path, layers: Layers) -> None:
    """One feature a line."""
    blocks = [
        f'  "{layer}": {{\n'
        + ",\n".join(f'    "{name}": {json.dumps(row)}' for name, row in features.items())
        + "\n  }"
        for layer, features in layers.items()
    ]
    path.write_text("{\n" + ",\n".join(blocks) + "\n}\n")


def tune(name: str, pairs: int, rate: float, seed: int, out: Path) -> None:
    start = json.loads((TUNED / f"{name}.json").read_text())
    is_solver = name == "solver"
    reward = solver_reward if is_solver else partial(hint_reward, int(name[-1]))
    chance, rewards = random.Random(seed), []
    drift = dict.fromkeys(nudge(start, (), chance), 0.0)
    average = dict(drift)

    def play(step: Vector, side: int, number: int) -> float:
        return reward(moved(start, lambda key: drift[key] + side * step[key]), number)

    for pair in range(1, pairs + 1):
        step = nudge(start, COUNTING if is_solver else (), chance)
        number = chance.randrange(FIRST_TUNING_DEAL, 10 * FIRST_TUNING_DEAL)
        rewards += [play(step, 1, number), play(step, -1, number)]
        for key in drift:
            drift[key] += rate * (rewards[-2] - rewards[-1]) * step[key]
            average[key] += (drift[key] - average[key]) * min(1, 5 / pair)
        if pair % 500 == 0 or pair == pairs:
            write(out, moved(start, average.__getitem__))
            print(f"{pair} pairs: mean reward {sum(rewards) / len(rewards):.3f}", flush=True)
            rewards = []


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("name", choices=sorted(path.stem for path in TUNED.glob("*.json")))
    parser.add_argument("--pairs", type=int, default=5000, help="pairs of games to play")
    parser.add_argument(
        "--rate", type=float, default=0.015, help="the share of a nudge that a win moves by"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: the file itself")
    options = parser.parse_args()
    out = options.out or TUNED / f"{options.name}.json"
    tune(options.name, options.pairs, options.rate, options.seed, out)


if __name__ == "__main__":
    main()

"""Make the data that the game ships.

python -m training           the hint: self-play, then calibration
python -m training solver    the solver's weights
python -m training puzzles   the lessons' puzzles
python -m training deals     the easy, medium and hard deals

The hint and the deals take long. If they are stopped, the same command resumes them.
"""

import argparse
from pathlib import Path

from spider.data import FOLDER
from training.calibrating import calibration
from training.grading import graded
from training.learning import learn
from training.puzzles import mined_puzzles
from training.shipping import ship
from training.solver import tuned_solver
from training.tuning import to_layers


def hint(seed: int) -> None:
    run = learn(Path(f".training-{seed}.pickle"), seed)
    (FOLDER / "network.bin").write_bytes(run.learner.in_integers().tobytes())
    for suits, tuning in run.tunings.items():
        ship(f"hint-{suits}", to_layers(tuning.average))
    ship("calibration", calibration())


def solver(seed: int) -> None:
    ship("solver", tuned_solver(seed))


def puzzles(_: int) -> None:
    ship("puzzles", mined_puzzles())


def deals(seed: int) -> None:
    ship("deals", graded(Path(f".training-deals-{seed}.pickle"), seed))


PARTS = {"hint": hint, "solver": solver, "puzzles": puzzles, "deals": deals}

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("part", nargs="?", default="hint", choices=PARTS)
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()
PARTS[options.part](options.seed)

"""Make the data that the game ships.

python -m training           the hint: self-play, then calibration
python -m training kernel    the compiled kernel
python -m training solver    the solver's weights
python -m training puzzles   the lessons' puzzles
python -m training deals     the easy, medium and hard deals

The hint and the deals take long. If they are stopped, the same command resumes them.
"""

import argparse

from spider.chance import network
from spider.data import FOLDER
from training.accuracy import ordinary_accuracies
from training.grading import graded
from training.puzzles import mined_puzzles
from training.shipping import ship
from training.solver import tuned_solver
from training.stamp import stamp


def hint(seed: int) -> None:
    # Only this part needs PyTorch.
    from training.calibrating import calibrate
    from training.learning import learn

    run = learn(seed)
    (FOLDER / "network.bin").write_bytes(network.as_file(run.learner.in_integers()))
    for suits, search in run.searches.items():
        ship(f"hint-{suits}", search.weights)
    ship("efforts", {str(suits): search.efforts for suits, search in run.searches.items()})
    calibrate()


def kernel(_: int) -> None:
    # Importing this changes how numba works.
    from training.compiling import compiled_kernel

    size = (FOLDER / "kernel.wasm").write_bytes(compiled_kernel() + stamp())
    print(f"Wrote kernel.wasm, {size:,} bytes")


def solver(seed: int) -> None:
    ship("solver", tuned_solver(seed))


def puzzles(_: int) -> None:
    ship("puzzles", mined_puzzles())


def deals(seed: int) -> None:
    ship("deals", graded(seed))


def accuracy(_: int) -> None:
    ship("accuracy", ordinary_accuracies())


PARTS = {part.__name__: part for part in (hint, kernel, solver, puzzles, deals, accuracy)}

# The processes that play the games import this file too.
if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", nargs="?", default="hint", choices=PARTS)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    PARTS[options.part](options.seed)

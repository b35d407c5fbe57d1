"""Make every file in spider/data, from the rules and a seed.

That takes seven and a half hours on two cores. If it is stopped, the same command resumes it.
"""

import argparse
from pathlib import Path

from spider import data
from training.native import Native
from training.parts import PARTS, TRIAL, Job
from training.pool import play_with

TRIAL_FOLDER = Path(".training-trial")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="make only this part")
    parser.add_argument("--seed", type=int, default=Job().seed)
    parser.add_argument("--trial", action="store_true", help=f"a minute's run, into {TRIAL_FOLDER}")
    options = parser.parse_args()

    folder = TRIAL_FOLDER.absolute() if options.trial else data.FOLDER
    folder.mkdir(exist_ok=True)
    play_with(Native, folder)
    job = (TRIAL if options.trial else Job())._replace(seed=options.seed)
    for name in [options.part] if options.part else PARTS:
        print(f"Making the {name}", flush=True)
        PARTS[name](job)


# The processes that play the games import this file too.
if __name__ == "__main__":
    main()

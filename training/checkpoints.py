"""Long jobs keep their state in a file, and go on from it when they are started again."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

State = TypeVar("State")


def resume(checkpoint: Path, begin: Callable[[], State]) -> State:
    state: State = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else begin()
    return state


def keep(checkpoint: Path, state: object) -> None:
    unfinished = checkpoint.with_suffix(".new")
    unfinished.write_bytes(pickle.dumps(state))
    unfinished.replace(checkpoint)

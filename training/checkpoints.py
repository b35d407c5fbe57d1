"""Long jobs keep their state in a folder, and go on from it when they are started again."""

import pickle
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

State = TypeVar("State")

_ROOT = Path(__file__).parent.parent
_CODE = ("spider/**/*.py", "spider/data/kernel.wasm", "training/*.py", "training/start/*")


class Checkpoint:
    """A checkpoint's folder has in its name a hash of the code, and of any data that the job plays
    with. A job that has changed therefore starts afresh, and never mixes old work with new."""

    def __init__(self, job: str, seed: int, *data: str) -> None:
        files = (file for pattern in (*_CODE, *data) for file in sorted(_ROOT.glob(pattern)))
        digest = sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
        self.folder = Path(f".training-{job}-{seed}-{digest[:8]}")
        self.folder.mkdir(exist_ok=True)
        self._state = self.folder / "state.pickle"

    def resume(self, begin: Callable[[], State]) -> State:
        state: State = pickle.loads(self._state.read_bytes()) if self._state.exists() else begin()
        return state

    def keep(self, state: object) -> None:
        unfinished = self._state.with_suffix(".new")
        unfinished.write_bytes(pickle.dumps(state))
        unfinished.replace(self._state)

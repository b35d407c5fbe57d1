"""Long jobs keep their state in a folder, and go on from it when they are started again."""

import pickle
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

State = TypeVar("State")

_ROOT = Path(__file__).parent.parent
_PACKAGES = ("engine", "kernel", "search", "chance", "hint", "solver", "coach")
_CODE = (*(f"spider/{name}/**/*.py" for name in _PACKAGES), "training/**/*.py")


class Checkpoint:
    """A checkpoint's folder has in its name a hash of the code, the job's settings, and the data
    that it plays with. A job that has changed therefore starts afresh, and never mixes old work
    with new."""

    def __init__(self, job: str, settings: object, played_with: Iterable[Path] = ()) -> None:
        files = [*(file for pattern in _CODE for file in sorted(_ROOT.glob(pattern))), *played_with]
        digest = sha256(b"".join([repr(settings).encode(), *map(Path.read_bytes, files)]))
        self.folder = Path(f".training-{job}-{digest.hexdigest()[:8]}")
        self.folder.mkdir(exist_ok=True)
        self._state = self.folder / "state.pickle"

    def resume(self, begin: Callable[[], State]) -> State:
        state: State = pickle.loads(self._state.read_bytes()) if self._state.exists() else begin()
        return state

    def keep(self, state: object) -> None:
        unfinished = self._state.with_suffix(".new")
        unfinished.write_bytes(pickle.dumps(state))
        unfinished.replace(self._state)

    def once(self, work: Callable[[], State]) -> State:
        """Do a job that is short enough to start again, unless it has been finished."""
        self.keep(result := self.resume(work))
        return result

"""The files that `python -m training` makes."""

import json
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
LATE = "network.bin"
"""The one large file. The page fetches it after Python has started, and puts it in `arrived`."""

arrived: dict[str, bytes] = {}


def read(name: str) -> bytes:
    # Through the loader, as in the page this package is inside an archive.
    return arrived.get(name) or __spec__.loader.get_data(str(FOLDER / name))  # type: ignore[union-attr]


@cache
def load(name: str) -> Any:
    return json.loads(read(f"{name}.json"))

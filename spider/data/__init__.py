"""The files that `python -m training` makes."""

import json
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


def read(name: str) -> bytes:
    """The page's worker replaces this, as there the files come later and in one archive."""
    return (FOLDER / name).read_bytes()


@cache
def load(name: str) -> Any:
    return json.loads(read(f"{name}.json"))

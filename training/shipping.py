"""Writing the files in spider/data."""

import json
from collections.abc import Mapping

from spider import data


def ship(name: str, content: Mapping[str, object]) -> None:
    (data.FOLDER / f"{name}.json").write_text(_lines(content, "") + "\n", newline="\n")
    data.load.cache_clear()
    print(f"Wrote {name}.json", flush=True)


def _lines(value: object, indent: str) -> str:
    """Write JSON with a line for each key, so that a change is easy to read."""
    if not isinstance(value, Mapping):
        return json.dumps(value)
    inner = indent + "  "
    lines = (f"{inner}{json.dumps(str(key))}: {_lines(each, inner)}" for key, each in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"

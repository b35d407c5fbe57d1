"""The history as it is saved: each record is a row of its fields, on one of sixteen pages."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import compress
from typing import Any
from zlib import crc32

from spider.engine.cards import SUIT_COUNTS
from spider.engine.deals import LAST_DEAL
from spider.engine.errors import MalformedError
from spider.loft.daily import day_of
from spider.loft.record import WON, Record
from spider.saves.fields import (
    LARGEST,
    LAST_SECOND,
    VERSION,
    Damage,
    Json,
    field,
    in_seconds,
    surviving,
)

PAGES = tuple(f"history-{page}" for page in range(16))
"""The end of a game rewrites one page and not the whole history, and damage reaches no further."""

_KINDS = (str, int, int, bool, int, int, int, int, int, int, int, int, bool, str, dict)
_RANGES = {
    "number": (1, LAST_DEAL),
    "outcome": (0, WON),
    "stars": (0, 3),
    "score": (-LARGEST, LARGEST),
    **dict.fromkeys(("ended", "moves", "played_ms", "undos", "hints"), (0, LARGEST)),
}


def page_of(game_id: str) -> str:
    return PAGES[crc32(game_id.encode(errors="replace")) % len(PAGES)]


def write_records(records: Iterable[Record]) -> Json:
    return {"version": VERSION, "records": sorted(records, key=lambda record: record.id)}


def read_records(data: Json) -> list[Record]:
    return _records(field(data, "records", list))


def salvage_records(text: str) -> list[Record]:
    records = []
    for row in surviving(text, r'(?=\[\s*")'):
        with suppress(MalformedError):
            records += _records([row])
    return records


def _records(rows: list[Any]) -> list[Record]:
    """Check rows a column at a time, which for ten thousand rows is several times quicker."""
    if not rows:
        return []
    if set(map(type, rows)) != {list} or set(map(len, rows)) != {len(_KINDS)}:
        raise MalformedError(Damage.RECORD)
    columns = dict(zip(Record._fields, zip(*rows, strict=True), strict=True))
    if not (
        [set(map(type, column)) for column in columns.values()] == [{kind} for kind in _KINDS]
        and all(
            low <= min(columns[n]) and max(columns[n]) <= high for n, (low, high) in _RANGES.items()
        )
        and set(columns["suits"]) <= set(SUIT_COUNTS)
    ):
        raise MalformedError(Damage.RECORD)
    try:
        for number in compress(columns["number"], columns["daily"]):
            day_of(number)
    except ValueError as error:
        raise MalformedError(Damage.DATE) from error
    records = list(map(Record._make, rows))
    if max(columns["ended"]) > LAST_SECOND:
        return [record._replace(ended=in_seconds(record.ended)) for record in records]
    return records

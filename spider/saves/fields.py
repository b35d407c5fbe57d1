"""Reading JSON that anyone may have damaged: the result is what was asked for, or a refusal."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import Any, TypeVar

from spider.engine.errors import MalformedError

Json = dict[str, Any]
T = TypeVar("T")

VERSION = 2
LARGEST = 2**53  # The page's numbers are exact up to here.
LAST_SECOND = 2**37  # In the year 6325. As milliseconds it is in 1974.


class Damage(Enum):
    EMPTY = auto()
    TOO_LARGE = auto()
    GARBLED = auto()
    FOREIGN = auto()
    NEWER = auto()
    FIELD = auto()
    RANGE = auto()
    DATE = auto()
    DEAL = auto()
    ACTION = auto()
    SLOT = auto()
    SETTING = auto()
    RECORD = auto()


def parse(text: str | bytes) -> Json:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MalformedError(Damage.GARBLED) from error
    return versioned(data)


def versioned(data: object) -> Json:
    if not isinstance(data, dict) or "version" not in data:
        raise MalformedError(Damage.FOREIGN)
    if whole(data, "version", least=1) > VERSION:
        raise MalformedError(Damage.NEWER)
    return data


def field(data: Json, name: str, kind: type[T]) -> T:
    value = data.get(name)
    if type(value) is not kind:
        raise MalformedError(Damage.FIELD, name=name)
    return value


def whole(data: Json, name: str, least: int = 0) -> int:
    value = field(data, name, int)
    if not least <= value < LARGEST:
        raise MalformedError(Damage.RANGE, name=name)
    return value


def in_seconds(instant: int) -> int:
    """Give in seconds an instant that may have been written in milliseconds, or 0 if it is no
    date."""
    return next((each for each in (instant, instant // 1000) if each <= LAST_SECOND), 0)


def whole_or_none(data: Json, name: str, least: int = 0) -> int | None:
    return None if name in data and data[name] is None else whole(data, name, least)


def surviving(text: str, start: str) -> Iterator[Any]:
    """Find the JSON values in a damaged text that follow this pattern and are still whole."""
    for match in re.finditer(start, text):
        with suppress(ValueError, RecursionError):
            yield json.JSONDecoder().raw_decode(text, match.end())[0]

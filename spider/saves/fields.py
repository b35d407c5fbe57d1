"""Reading JSON that anyone may have damaged: the result is what was asked for, or a refusal."""

import json
from typing import Any, TypeVar

from spider.engine.errors import MalformedError

Json = dict[str, Any]
T = TypeVar("T")

VERSION = 1
_LARGEST = 2**53  # The page's numbers are exact up to here.


class NewerError(MalformedError):
    """A later release wrote this, and only a later release can read it."""


def parse(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MalformedError("it is cut short, garbled, or another kind of file") from error


def versioned(data: object) -> Json:
    if not isinstance(data, dict):
        raise MalformedError("it is not a Spider Loft save")
    if whole(data, "version", least=1) > VERSION:
        raise NewerError("it comes from a newer version of the game")
    return data


def field(data: Json, name: str, kind: type[T]) -> T:
    value = data.get(name)
    if type(value) is not kind:
        raise MalformedError(f"its “{name}” is missing or of the wrong kind")
    return value


def whole(data: Json, name: str, least: int = 0) -> int:
    value = field(data, name, int)
    if not least <= value < _LARGEST:
        raise MalformedError(f"its “{name}” is out of range")
    return value


def whole_or_none(data: Json, name: str, least: int = 0) -> int | None:
    return None if name in data and data[name] is None else whole(data, name, least)

"""Searches are generators, so that the page can run one in slices and drop it at any point."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Search = Generator[int, None, T]
"""A search yields how many tables it has looked at since it last yielded, and returns its
result."""


def finish(search: Search[T]) -> T:
    try:
        while True:
            next(search)
    except StopIteration as done:
        result: T = done.value
        return result

"""Keeping the last answer to a question that every request asks."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """A memo holds one value for as long as its subject stays the same.

    `memo.get(table, lambda: goes_in_circles(table))` searches only once until the table changes.
    """

    def __init__(self) -> None:
        self._held: tuple[object, T] | None = None

    def get(self, subject: object, make: Callable[[], T]) -> T:
        if not self._held or self._held[0] != subject:
            self._held = subject, make()
        return self._held[1]

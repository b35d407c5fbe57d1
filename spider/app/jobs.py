"""Searches that the page runs a slice at a time."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import Any, Generic, TypeVar

from spider.search.slices import Search

T = TypeVar("T")

SLICE = 0.01
"""The seconds of searching that each request gets, so that a move never waits long. Where a search
is cut has no bearing on its result."""

Clock = Callable[[], float]
"""A clock gives seconds, from any start."""


class Urgency(IntEnum):
    """Which background job runs first."""

    QUICK = auto()
    """The job is short, and its result changes the view."""
    WATCHED = auto()
    """The player is watching the job's progress."""
    AHEAD = auto()
    """The player is likely to ask for the job's result next."""
    IDLE = auto()
    """Nothing on the screen waits for the job."""


class Job(Generic[T]):
    """A search, and how far it has come. A job that is left alone can be taken up again."""

    def __init__(self, search: Search[T], *, needs_weights: bool = False) -> None:
        self.needs_weights = needs_weights
        self.tables, self.done, self._search = 0, False, search
        self.result: T | None = None
        self.out_of_memory = False
        """The device refused the search its memory, so the job is done and has no result."""

    def advance(self, clock: Clock) -> None:
        stop = clock() + SLICE
        try:
            while not self.done and clock() < stop:
                self.tables += next(self._search)
        except StopIteration as end:
            self.result, self.done = end.value, True
        except MemoryError:
            self.out_of_memory = self.done = True


Wanted = tuple[Urgency, Job[Any]]
"""A job that a feature wants done now."""

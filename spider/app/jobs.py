"""Searches that the page runs a slice at a time."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Generic, TypeVar

from spider.search.slices import Search

T = TypeVar("T")

SLICE = 0.01
"""Seconds of searching for each request, so that a move never waits long. Where a search is cut
has no bearing on its result."""

Clock = Callable[[], float]
"""Gives seconds, from any start."""


class Job(Generic[T]):
    result: T
    """Only once it is done."""

    def __init__(self, search: Search[T]) -> None:
        self.tables, self.done, self._search = 0, False, search
        self.starved = False
        """The device would not give it the memory, so it is done and has no result."""

    def advance(self, clock: Clock) -> None:
        stop = clock() + SLICE
        try:
            while not self.done and clock() < stop:
                self.tables += next(self._search)
        except StopIteration as end:
            self.result, self.done = end.value, True
        except MemoryError:
            self.starved = self.done = True


Wanted = Mapping[Hashable, Callable[[], Search[Any]]]


class Chores:
    """The searches that nobody is waiting for, most pressing first.

    Each has a key that says what it is about. They are listed afresh for every request, so one
    that is no longer wanted is dropped, and one that was interrupted goes on.
    """

    def __init__(self) -> None:
        self.jobs: dict[Hashable, Job[Any]] = {}

    def want(self, wanted: Wanted) -> None:
        self.jobs = {key: self.jobs.get(key) or Job(start()) for key, start in wanted.items()}

    def result(self, key: Hashable) -> Any:
        """What the chore with this key found, or None until it is done."""
        job = self.jobs.get(key)
        return job.result if job and job.done and not job.starved else None

    @property
    def next(self) -> Job[Any] | None:
        return next((job for job in self.jobs.values() if not job.done), None)

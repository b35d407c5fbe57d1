"""Searches that the page runs a slice at a time, and their one owner.

A job that fails is never run again by itself. It gets another try when the player presses
something while they are waiting for it. Nothing else retries, and no feature keeps a job.
"""

import sys
from collections.abc import Callable, Hashable, Iterable
from enum import Enum, IntEnum, auto
from typing import Any, Generic, TypeVar

from spider.engine.errors import MalformedError
from spider.search.slices import Search
from spider.search.tasks import NoKernelError

T = TypeVar("T")
AJob = TypeVar("AJob", bound="Job[Any]")

SLICE = 0.01
"""The seconds of searching that each request gets, so that a move never waits long. Where a search
is cut has no bearing on its result."""
FIRST_SLICE = 0.05
"""The press that begins a search gets this long. Most hints end within it, and the page then has
only their answer to draw."""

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


class State(Enum):
    WAITING = auto()
    """The job needs the network's weights, and they have yet to arrive."""
    RUNNING = auto()
    FAILED = auto()
    DONE = auto()


class Job(Generic[T]):
    """A search, and how far it has come. A job that is left alone can be taken up again."""

    def __init__(self, begin: Callable[[], Search[T]], *, needs_weights: bool = False) -> None:
        """`begin` makes the search. It is called again if the job is retried."""
        self.needs_weights, self._begin = needs_weights, begin
        self.tables, self.done = 0, False
        self.result: T | None = None
        self.error: Exception | None = None
        self._search: Search[T] | None = None

    def advance(self, clock: Clock, seconds: float) -> None:
        stop = clock() + seconds
        try:
            self._search = self._search or self._begin()
            while clock() < stop:
                self.tables += next(self._search)
        except StopIteration as end:
            self.result, self.done = end.value, True
        except Exception as error:
            self.error, self._search = error, None
            if not isinstance(error, MemoryError | NoKernelError | MalformedError):
                # A fault of ours must not stop the game, but it must not go unseen either.
                sys.excepthook(type(error), error, error.__traceback__)


Wanted = tuple[Urgency, Job[Any]]
"""A job that a feature wants done now."""


class Jobs:
    """This keeps the background jobs, and says which of them can run."""

    def __init__(self) -> None:
        self.has_weights = True
        """In the page the network's weights arrive after Python, as they are large."""
        self._kept: dict[Hashable, dict[Hashable, Any]] = {}

    def get(self, kind: Hashable, subject: Hashable, make: Callable[[], AJob]) -> AJob:
        """Give the job of this kind for this subject. A new one takes the place of the last of its
        kind, unless that failed: a failure is remembered, or the job would be made again."""
        if not (job := self.find(kind, subject)):
            failed = {old: each for old, each in self._kept.get(kind, {}).items() if each.error}
            self._kept[kind] = {**failed, subject: (job := make())}
        kept: AJob = job
        return kept

    def find(self, kind: Hashable, subject: Hashable) -> Any:
        """Give a job only if it exists, as drawing a view must start nothing."""
        return self._kept.get(kind, {}).get(subject)

    def state(self, job: Job[Any]) -> State:
        if job.done or job.error:
            return State.DONE if job.done else State.FAILED
        return State.WAITING if job.needs_weights and not self.has_weights else State.RUNNING

    def that_are(self, state: State, wanted: Iterable[Wanted]) -> list[Wanted]:
        return [(urgency, job) for urgency, job in wanted if self.state(job) is state]

    def retry(self, wanted: Iterable[Wanted]) -> None:
        """The player has pressed something, so each failed job that they wait for is run again."""
        for urgency, job in wanted:
            if urgency <= Urgency.WATCHED:
                job.error = None

"""Running the kernel's tasks, a slice at a time.

There is one kernel, with the memory for one task. A task that another has displaced starts again
when it is next asked to go on. That costs milliseconds, and gives the same answer.
"""

import threading
from collections.abc import Callable, Sequence
from ctypes import sizeof
from typing import Any, NamedTuple

from spider.engine.moves import Line
from spider.engine.table import Table
from spider.kernel import protocol, space, stores
from spider.kernel.network import Network
from spider.search.gains import Gains
from spider.search.hosts import STACK, Host, Wasmtime
from spider.search.packing import pack_table, unpack_line
from spider.search.slices import Search

SLICE = 10_000
"""A task pauses after this many tables, which take about a millisecond."""

# To mypy the kernel's structures are plain classes, so it does not know what `ctypes` adds to them.
_Space: Any = space.Space
_Request: Any = protocol.Request
_Answer: Any = protocol.Answer
_Solver: Any = protocol.Solver
_Candidate: Any = protocol.Candidate
_size: Callable[[Any], int] = sizeof

# The memory holds the stack, the network, the space, and then what only the solver is handed.
_NETWORK = STACK
_SPACE = _NETWORK + -(-_size(Network) // 64) * 64
_ANSWER = _SPACE + _Space.answer.offset
_CANDIDATES = _SPACE + _Space.candidates.offset
_REQUEST_HEAD = _Request.table.offset


class Found(NamedTuple):
    """A candidate, as it is read from the kernel. `protocol.Candidate` says what each field is."""

    variation: Line
    announced: int
    gains: Gains
    score: int
    logit: int
    clears: bool
    is_rival: bool

    @property
    def line(self) -> Line:
        return self.variation[: self.announced]


class Report(NamedTuple):
    """The answer, as it is read from the kernel. `protocol.Answer` says what each field is."""

    found: list[Found]
    swept: int
    link_for_a_gap: bool
    deals: bool
    complete: bool


class NoKernelError(Exception):
    """This device cannot start the kernel. The rules need none, so a game can still be played."""


class Kernel:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.running: object = None
        self._loaded: dict[int, bytes] = {}

    def load(self, address: int, weights: bytes) -> None:
        """Write weights into the kernel's memory, unless they are the last task's, as they are
        large."""
        if self._loaded.get(address) is not weights:
            self.host.write(address, weights)
            self._loaded[address] = weights


_new_host: Callable[[], Host] = Wasmtime
_of_this_thread = threading.local()


def run_on(new_host: Callable[[], Host]) -> None:
    """Choose what the kernel runs on. The host is made when the first task needs it."""
    global _new_host, _of_this_thread
    _new_host, _of_this_thread = new_host, threading.local()


def kernel() -> Kernel:
    if not hasattr(_of_this_thread, "kernel"):
        try:
            _of_this_thread.kernel = Kernel(_new_host())
        except Exception as error:  # Each host has errors of its own.
            raise NoKernelError(error) from error
    own: Kernel = _of_this_thread.kernel
    return own


class Task:
    def __init__(
        self,
        task: int,
        table: Table,
        weights: bytes,
        *,
        nodes: int,
        network: bytes | None = None,
        earlier: Sequence[Table] = (),
        hidden: bytes | None = None,
        **request: int | tuple[int, ...],
    ) -> None:
        """Prepare a task that stores at most `nodes` nodes. `request` has the other fields of a
        `protocol.Request`, and `earlier` begins with the latest table."""
        self._blocks = min(1 << ((nodes - 1) // stores.NODES).bit_length(), stores.MOST_BLOCKS)
        self._earlier = list(map(pack_table, earlier[: protocol.MOST_EARLIER]))
        fields = _Request(task, self._blocks, earlier=len(self._earlier), **request)
        self.request = bytes(fields)[:_REQUEST_HEAD] + pack_table(table)
        self._starts = 2 * protocol.DEALT_TO * fields.budget if task == protocol.BEAM else 0
        self._weights, self._network, self._hidden = weights, network, hidden
        self._at = 0
        self.tables = 0
        """The task has looked at this many tables. Any that it has had to look at again count
        once."""

    def running(self) -> Search[Report]:
        while True:
            before = self.tables
            answer = self.advance(SLICE)
            yield self.tables - before
            if answer:
                return answer

    def advance(self, tables: int) -> Report | None:
        """Look at about this many more tables, or a slice if that is fewer. None if it goes on."""
        own = kernel()
        host, end = own.host, _SPACE + _Space.blocks.offset + self._blocks * _size(stores.Block)
        if own.running is not self:
            self._begin(own, end)
        pause_at = min(self.tables + tables, self._at + SLICE)
        if self._hidden is None:
            ended = host.call("search", _SPACE, _NETWORK, pause_at)
        else:
            ended = host.call("solve", _SPACE, end, pause_at)
        answer: protocol.Answer = _Answer.from_buffer_copy(host.read(_ANSWER, _size(_Answer)))
        self._at, self.tables = answer.tables, max(self.tables, answer.tables)
        if not ended:
            return None
        own.running = None
        found = _read_candidates(host, answer.count)
        return Report(found, answer.swept, answer.link_for_a_gap, answer.deals, answer.complete)

    def _begin(self, own: Kernel, end: int) -> None:
        host, own.running, self._at = own.host, None, 0
        if not host.reserve(end + _Solver.starts.offset + self._starts * _size(protocol.Start)):
            raise MemoryError
        # The answer lies just after the request, and one of zeros is at stage 0.
        host.write(_SPACE, self.request.ljust(_CANDIDATES - _SPACE, b"\0"))
        own.load(_SPACE + _Space.stages.offset, self._weights)
        if self._network:
            own.load(_NETWORK, self._network)
        if self._earlier:
            host.write(_SPACE + _Space.earlier.offset, b"".join(self._earlier))
        if self._hidden is not None:
            host.write(end, self._hidden)
        own.running = self


def _read_candidates(host: Host, count: int) -> list[Found]:
    content, found = host.read(_CANDIDATES, count * _size(_Candidate)), []
    for at in range(0, len(content), _size(_Candidate)):
        each: protocol.Candidate = _Candidate.from_buffer_copy(content, at)
        gains = Gains(each.gains.flips, each.gains.links, each.gains.runs, each.gains.gaps)
        variation = unpack_line(each.variation)
        found.append(
            Found(
                variation, each.announced, gains, each.score, each.logit, each.clears, each.is_rival
            )
        )
    return found

"""What the kernel runs on: a memory, and its two entry points. The page has a host of its own."""

import sys
import weakref
from threading import current_thread, main_thread
from typing import Any, Protocol

from spider import data

STACK = 1 << 16
"""The compiled code's stack grows down from here. All memory above it is the caller's."""
PAGE = 1 << 16
MOST_MEMORY = 1 << 26
"""The largest task fits in this many bytes."""


class Host(Protocol):
    def reserve(self, size: int) -> bool:
        """Make the memory at least this large, and say whether the device allowed that."""

    def write(self, address: int, content: bytes) -> None: ...

    def read(self, address: int, size: int) -> bytes: ...

    def call(self, entry: str, space: int, other: int, pause_at: int) -> bool:
        """Call a function of `spider.kernel.entries` with the structures at these addresses."""


class Wasmtime:
    """This host runs the compiled kernel in CPython."""

    def __init__(self) -> None:
        import wasmtime  # Only here, as it takes a moment, and the page has none.

        def memory_within(address_space: int) -> tuple[wasmtime.Store, wasmtime.Memory]:
            config = wasmtime.Config()
            config.memory_reservation, config.memory_may_move = address_space, False
            # Its threads would not survive in a process that is forked from this one.
            config.parallel_compilation = False
            if sys.platform == "darwin":
                config.macos_use_mach_ports = False
            store = wasmtime.Store(wasmtime.Engine(config))
            return store, wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(1, None)))

        # With all 4 GB of addresses set aside the code checks no bounds, and is a quarter quicker.
        # A shared machine may not allow that many.
        try:
            store, self._memory = memory_within(1 << 32)
        except wasmtime.WasmtimeError:
            store, self._memory = memory_within(MOST_MEMORY)
        self._store = store
        stack = wasmtime.Global(store, wasmtime.GlobalType(wasmtime.ValType.i32(), True), STACK)
        module = wasmtime.Module(store.engine, data.read("kernel.wasm"))
        exports = wasmtime.Instance(store, module, [self._memory, stack]).exports(store)
        self._entries: dict[str, Any] = {each.name: exports[each.name] for each in module.exports}
        self._bytes = memoryview(b"")
        # Left to the very end of Python's exit, these would fail noisily. Another thread's may
        # still be in use then.
        for part in (store.engine, store):
            weakref.finalize(self, part.close).atexit = current_thread() is main_thread()

    def reserve(self, size: int) -> bool:
        if size > MOST_MEMORY:
            return False
        if size > len(self._bytes):
            self._memory.grow(self._store, -(-size // PAGE) - self._memory.size(self._store))
            self._bytes = memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")
        return True

    def write(self, address: int, content: bytes) -> None:
        self._bytes[address : address + len(content)] = content

    def read(self, address: int, size: int) -> bytes:
        return self._bytes[address : address + size].tobytes()

    def call(self, entry: str, space: int, other: int, pause_at: int) -> bool:
        return bool(self._entries[entry](self._store, space, other, pause_at))

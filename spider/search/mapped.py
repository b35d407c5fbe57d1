"""A memory in Python's own process, for the hosts that need no WebAssembly."""

import mmap

from spider.search.hosts import MOST_MEMORY


class Mapped:
    def __init__(self) -> None:
        self._memory, self._reserved = mmap.mmap(-1, MOST_MEMORY), 0

    def reserve(self, size: int) -> bool:
        self._reserved = size
        return size <= len(self._memory)

    def write(self, address: int, content: bytes) -> None:
        self._memory[address : address + len(content)] = content

    def read(self, address: int, size: int) -> bytes:
        return self._memory[address : address + size]

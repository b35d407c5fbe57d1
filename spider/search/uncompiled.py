"""A host that runs the kernel's source as plain Python, to test it and to debug it.

It is some hundreds of times as slow, and checks every index.
"""

import mmap
from typing import Any, get_type_hints

from spider.kernel import entries
from spider.search.hosts import MOST_MEMORY


class Uncompiled:
    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, MOST_MEMORY)
        self.structures: list[Any] = []
        """The space of the last call, and its network or hidden cards, to look into."""

    def reserve(self, size: int) -> bool:
        return size <= len(self._memory)

    def write(self, address: int, content: bytes) -> None:
        self._memory[address : address + len(content)] = content

    def read(self, address: int, size: int) -> bytes:
        return self._memory[address : address + size]

    def call(self, entry: str, space: int, other: int, pause_at: int) -> bool:
        function = getattr(entries, entry)
        places = zip(get_type_hints(function).values(), (space, other), strict=False)
        self.structures = [kind.from_buffer(self._memory, address) for kind, address in places]
        return bool(function(*self.structures, pause_at))

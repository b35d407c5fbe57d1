"""Giving each of many numbered things, such as a network's inputs, its place in one array.

A feature declares its shape once, and gets back the function that finds a place in it:

    tail = PLACES.add("tail", 13, 5)
    turn_on(space, tail(rank - 1, depth))

A value that is out of range would land on a neighbouring feature, where nothing would notice it. So
each is checked, unless the kernel is compiled.
"""

from collections.abc import Callable
from math import prod
from typing import overload


def within(value: int, size: int) -> int:
    """Give back a value that must be from 0 to `size - 1`. The compiler leaves the check out."""
    if not 0 <= value < size:
        raise IndexError(f"{value} is not from 0 to {size - 1}.")
    return value


class Places(dict[str, tuple[int, ...]]):
    """Places map each feature's name to the number of values that each of its parts can take."""

    @property
    def size(self) -> int:
        return sum(map(prod, self.values()))

    @overload
    def add(self, name: str, a: int, /) -> Callable[[int], int]: ...
    @overload
    def add(self, name: str, a: int, b: int, /) -> Callable[[int, int], int]: ...
    @overload
    def add(self, name: str, a: int, b: int, c: int, /) -> Callable[[int, int, int], int]: ...
    @overload
    def add(
        self, name: str, a: int, b: int, c: int, d: int, /
    ) -> Callable[[int, int, int, int], int]: ...

    def add(self, name: str, /, *sizes: int) -> Callable[..., int]:
        """Add a feature of up to four parts, with a place for each combination of their values."""
        start = self.size
        self[name] = sizes
        a, b, c, d = (*sizes, 0, 0, 0)[:4]

        # The compiler needs a fixed number of arguments.
        def of_one(i: int) -> int:
            return start + within(i, a)

        def of_two(i: int, j: int) -> int:
            return start + within(i, a) * b + within(j, b)

        def of_three(i: int, j: int, k: int) -> int:
            return start + (within(i, a) * b + within(j, b)) * c + within(k, c)

        def of_four(i: int, j: int, k: int, m: int) -> int:
            return start + ((within(i, a) * b + within(j, b)) * c + within(k, c)) * d + within(m, d)

        finders: list[Callable[..., int]] = [of_one, of_two, of_three, of_four]
        return finders[len(sizes) - 1]

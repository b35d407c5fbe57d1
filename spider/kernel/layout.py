"""Giving each of many numbered things, such as a network's inputs, its place in one array."""

from math import prod


class Layout(dict[str, tuple[int, ...]]):
    """A layout maps each feature's name to the number of values that each of its parts can take."""

    @property
    def size(self) -> int:
        return sum(map(prod, self.values()))

    def place(self, name: str, *sizes: int) -> int:
        """Add a feature, with a place for each combination of values, and return its first."""
        start = self.size
        self[name] = sizes
        return start

"""A host that runs the kernel's source as plain Python, to test it and to debug it.

It is some hundreds of times as slow, and checks every index. `ctypes` alone would let through a
negative one, and one into a block for which no memory was reserved.
"""

import ctypes
from collections.abc import Sequence
from functools import cache
from typing import Any

from spider.kernel import entries
from spider.kernel.network import Network
from spider.kernel.protocol import Request, Solver, Start
from spider.kernel.space import Space
from spider.search.mapped import Mapped


class Uncompiled(Mapped):
    structures: Sequence[Any] = ()
    """The space of the last call, and its network or hidden cards, to look into."""

    def call(self, entry: str, space: int, other: int, pause_at: int) -> bool:
        blocks = _checked(Request).from_buffer(self._memory, space).blocks
        handed = _checked(Network)
        if entry == "solve":
            room = self._reserved - other - _checked(Solver).starts.offset
            handed = _checked(Solver, room // ctypes.sizeof(_checked(Start)))
        self.structures = [
            _checked(Space, blocks).from_buffer(self._memory, space),
            handed.from_buffer(self._memory, other),
        ]
        return bool(getattr(entries, entry)(*self.structures, pause_at))


@cache
def _checked(kind: Any, last_length: int | None = None) -> Any:
    """Copy a `ctypes` type, with arrays that refuse a negative index. A structure that ends in an
    array may have that cut to `last_length`."""
    if issubclass(kind, ctypes.Array):
        return _array(_checked(kind._type_), kind._length_)
    if not issubclass(kind, ctypes.Structure):
        return kind
    fields = [(name, _checked(field)) for name, field, *_ in kind._fields_]
    if last_length is not None:
        name, last = fields.pop()
        fields.append((name, _array(last._type_, min(last_length, last._length_))))
    return type(kind.__name__, (ctypes.Structure,), {"_fields_": fields})


@cache
def _array(element: Any, length: int) -> Any:
    plain = element * length
    get, put = plain.__getitem__, plain.__setitem__

    # Past its end an array refuses by itself, so that is where a negative index is sent.
    def get_item(array: Any, index: int) -> Any:
        return get(array, index if index >= 0 else length)

    def set_item(array: Any, index: int, value: Any) -> None:
        put(array, index if index >= 0 else length, value)

    return type(plain.__name__, (plain,), {"__getitem__": get_item, "__setitem__": set_item})

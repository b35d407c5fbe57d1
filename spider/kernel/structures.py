"""Structures whose annotations say both what mypy checks and how they lie in memory.

    @structure
    class Line(Fields):
        length: Int16
        moves: Annotated[list[int], c_int16 * 500]

Uncompiled, these are `ctypes` structures. As in the compiled code, to assign one copies it, and a
value that is too large for its field wraps round. Every integer is signed, since numba makes a
float of a signed one added to an unsigned one.
"""

import ctypes
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, get_args

Bool = Annotated[bool, ctypes.c_bool]
Int8 = Annotated[int, ctypes.c_int8]
Int16 = Annotated[int, ctypes.c_int16]
Int32 = Annotated[int, ctypes.c_int32]
Int64 = Annotated[int, ctypes.c_int64]

# To mypy a `ctypes.Structure` has every attribute, so it would let a misspelt field pass.
if TYPE_CHECKING:
    Fields = object
else:
    Fields = ctypes.Structure

T = TypeVar("T")


def structure(kind: type[T]) -> type[T]:
    """Lay a class's annotated fields out in memory, in their order."""
    laid_out: Any = kind
    laid_out._fields_ = [
        (name, (get_args(annotation) or [annotation])[-1])
        for name, annotation in kind.__annotations__.items()
    ]
    return kind


def array(element: Any, *lengths: int) -> Any:
    """Give the layout of an array, for an annotation. With two lengths it is indexed as
    `a[i][j]`."""
    for length in reversed(lengths):
        element = element * length
    return element

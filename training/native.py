"""The kernel as this machine's own code, which gives the same answers as `kernel.wasm`, sooner."""

import ctypes
import mmap
import subprocess
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numpy as np
from numpy.typing import NDArray

from spider.search.mapped import Mapped
from training.stamp import stamp

_HERE = Path(__file__).parent
_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int32)


def _machine() -> llvm.TargetMachine:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target, features = llvm.Target.from_default_triple(), llvm.get_host_cpu_features().flatten()
    return target.create_target_machine(llvm.get_host_cpu_name(), features, opt=3, jit=True)


def object_file() -> Path:
    sources = (each.read_bytes() for each in sorted(_HERE.glob("compiled/*.py")))
    digest = sha256(b"".join([stamp(), llvm.get_host_cpu_name().encode(), *sources])).hexdigest()
    file = _HERE.parent / f".training-native-{digest[:8]}.o"
    if not file.exists():
        subprocess.run([sys.executable, "-m", __spec__.name, file], check=True, cwd=_HERE.parent)
    return file


@cache
def _engine() -> llvm.ExecutionEngine:
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
    engine.add_object_file(str(object_file()))
    engine.finalize_object()
    return engine


@cache
def entry(name: str) -> Any:
    return _ENTRY(_engine().get_function_address(name))


def new(kind: Any) -> Any:
    """Make a structure of zeros that begins on a page, so that its rows straddle no cache line."""
    return kind.from_buffer(mmap.mmap(-1, ctypes.sizeof(kind)))


def call(name: str, space: Any, other: Any, count: int = 0) -> bool:
    """Call a function of `training.compiled` with two structures."""
    return bool(entry(name)(ctypes.addressof(space), ctypes.addressof(other), count))


def field(structure: Any, name: str) -> NDArray[np.uint8]:
    """Give a view of the bytes of one field."""
    place = getattr(type(structure), name)
    return np.frombuffer(structure, np.uint8, place.size, place.offset)


def write(structure: Any, name: str, content: bytes) -> None:
    field(structure, name)[: len(content)] = np.frombuffer(content, np.uint8)


class Native(Mapped):
    def call(self, name: str, space: int, other: int, pause_at: int) -> bool:
        start = ctypes.addressof(ctypes.c_char.from_buffer(self._memory))
        return bool(entry(name)(start + space, start + other, pause_at))


if __name__ == "__main__":
    from training import compiling
    from training.compiled import playing, slopes

    Path(sys.argv[1]).write_bytes(
        compiling.compiled([*compiling.ENTRIES, playing.play, slopes.add_slopes], _machine())
    )

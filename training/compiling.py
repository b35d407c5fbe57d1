"""Compiling `spider/kernel` to WebAssembly, with numba and the LLVM that comes with it.

1. numba types each function by its annotations, with a record for each structure, and gives the
   LLVM code of each entry point. It has no runtime here, so nothing can allocate.
2. That code is made for this machine. It is given WebAssembly's target, and only then optimised.
3. The object file that LLVM writes is already a module that runs, so there is no linker. It imports
   its memory and its stack pointer, and nothing else.

`native.py` uses the first step too, and compiles for this machine.
"""

import dis
import inspect
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any, get_type_hints

# numba reads these when it is imported. Its own optimising would be for the wrong machine.
os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_OPT="0")

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.np import arrayobj

from spider.kernel import entries, places
from training.stamp import stamp

TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+bulk-memory,+sign-ext"
"""Pyodide needs these too. It does not need SIMD, which some processors lack, so neither may we."""
ENTRIES = (entries.search, entries.solve)
_PACKAGES = ("spider.kernel.", "training.compiled.")
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract"},  # Only training has floats.
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}


def compiled_kernel() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(features=FEATURES, opt=3)
    return compiled(ENTRIES, machine)


def compiled(exported: Sequence[Callable[..., bool]], machine: llvm.TargetMachine) -> bytes:
    """Give the object file of some entry points. A process can do this only once."""
    _simplify_addressing()
    functions, names = _Functions(), [entry.__name__ for entry in exported]
    module = llvm.parse_assembly("")
    for name, entry in zip(names, exported, strict=True):
        module.link_in(_entry_point(name, functions.compile(entry)))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in names:
            symbol.linkage = "internal"
            # numba ends each name with its options, in an order that changes from run to run.
            symbol.name = re.split(r"B\d+v\d+", symbol.name)[0]

    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    content: bytes = machine.emit_object(module)
    return content


class _Functions:
    """This puts a compiled function in the place of each of the kernel's, in every module."""

    def __init__(self) -> None:
        self._modules = [each for name, each in sys.modules.items() if name.startswith(_PACKAGES)]
        self._replace(places.within, _unchecked)

    def compile(self, function: Callable[..., Any]) -> Any:
        for step, following in pairwise(dis.get_instructions(function)):
            if step.opname == "LOAD_GLOBAL":
                used = function.__globals__.get(step.argval)
                # A function may be called through its module, as `inputs.head` is.
                if inspect.ismodule(used):
                    used = getattr(used, following.argval)
                if inspect.isfunction(used):
                    self.compile(used)
        *arguments, result = map(_numba_type, get_type_hints(function).values())
        made = numba.njit(result(*arguments), **_OPTIONS)(function)
        self._replace(function, made)
        return made

    def _replace(self, function: object, other: object) -> None:
        for scope in map(vars, self._modules):
            scope.update({name: other for name, each in scope.items() if each is function})


def _unchecked(value: int, _size: int) -> int:
    return value


@cache
def _numba_type(annotation: Any) -> Any:
    plain = {int: numba.int64, float: numba.float32, bool: numba.boolean, type(None): numba.void}
    return plain.get(annotation) or numba.from_dtype(_dtype(annotation))


def _dtype(kind: Any) -> Any:
    """Give a structure's dtype. numpy's own reading makes arrays of arrays, which numba does not
    take."""
    if hasattr(kind, "_fields_"):
        return np.dtype([(name, _dtype(field)) for name, field in kind._fields_], align=True)
    if hasattr(kind, "_length_"):
        element = _dtype(kind._type_)
        return np.dtype((element.base, (kind._length_, *element.shape)))
    return np.dtype(kind)


def _entry_point(name: str, made: Any) -> llvm.ModuleRef:
    """Make an exported function of two addresses and a count, which calls one that numba compiled.

    numba's functions take a place for their result and one for an exception, which none raises.
    """
    [result] = made.overloads.values()
    module = llvm.parse_assembly(
        _with_the_network_apart(_retargeted(result.library.get_llvm_str()))
    )
    inner = f'@"{result.fndesc.llvm_func_name}"'
    wrapper = f"""
        declare i32 {inner}(ptr, ptr, ptr, ptr, i64)
        define i32 @{name}(ptr noalias %space, ptr noalias %other, i32 %count) #0 {{
          %result = alloca i8
          %exception = alloca ptr
          %wide = sext i32 %count to i64
          call i32 {inner}(ptr %result, ptr %exception, ptr %space, ptr %other, i64 %wide)
          %ended = load i8, ptr %result
          %answer = zext i8 %ended to i32
          ret i32 %answer
        }}
        attributes #0 = {{ "wasm-export-name"="{name}" }}"""
    module.link_in(llvm.parse_assembly(wrapper))
    return module


def _retargeted(code: str) -> str:
    """Take this machine out of LLVM code, so that every machine makes the same bytes."""
    code = re.sub(r"^target .*$", "", code, flags=re.MULTILINE)
    # Arm aligns a variable of one byte to four, and x86 does not.
    return re.sub(r"(= alloca i(?:1|8)), align \d+", r"\1, align 1", code)


def _with_the_network_apart(code: str) -> str:
    """Tell LLVM that nothing writes to the network, so that it may read whole rows at once."""
    return re.sub(r"^(define .*) %arg\.network\b", r"\1 noalias %arg.network", code, flags=re.M)


def _simplify_addressing() -> None:
    """Spare the kernel two habits of numba's that keep LLVM from seeing through its indexing."""

    def pointer_add(builder: Any, pointer: Any, offset: Any, return_type: Any = None) -> Any:
        # numba adds to a 64-bit integer, which is no address here.
        offset = cgutils.intp_t(offset) if isinstance(offset, int) else offset
        address = builder.gep(builder.bitcast(pointer, ir.IntType(8).as_pointer()), [offset], True)
        return builder.bitcast(address, return_type or pointer.type)

    def integer_index(context: Any, builder: Any, kind: Any, index: Any, _size: Any) -> Any:
        # No index is negative, so none needs counting from the end.
        return context.cast(builder, index, kind, numba.intp)

    _replace_helper(cgutils, "pointer_add", pointer_add)
    _replace_helper(arrayobj, "fix_integer_index", integer_index)


def _replace_helper(module: ModuleType, name: str, helper: Callable[..., Any]) -> None:
    """Replace a private function of numba's. To set one that has gone would do nothing."""
    own = getattr(module, name, None)
    if not own or len(inspect.signature(own).parameters) != helper.__code__.co_argcount:
        raise RuntimeError(
            f"numba {numba.__version__} has no {module.__name__}.{name} with the arguments that "
            "the kernel's compiler expects. Find what has taken its place."
        )
    setattr(module, name, helper)


if __name__ == "__main__":
    size = Path(sys.argv[1]).write_bytes(compiled_kernel() + stamp())
    print(f"Wrote kernel.wasm, {size:,} bytes")

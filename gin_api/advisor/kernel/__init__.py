"""How a function becomes a compiled kernel, and how kernels call the game's plain functions."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias, cast

import numba
import numpy as np
from numba.core.cgutils import false_bit
from numba.extending import lower_builtin, type_callable
from numpy.typing import NDArray

from gin_api.advisor.kernel.cache import KernelCache
from gin_api.advisor.kernel.linking import Kernel
from gin_api.advisor.kernel.progress import announce_compiling
from gin_api.game.cards import bits, layoffs, solver  # noqa: F401 (they fill COMPILABLE)
from gin_api.game.compilable import COMPILABLE, Function
from gin_api.game.scoring import points  # noqa: F401

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = Any

# Kernels allocate nothing, so they do without reference counts on their arrays.
_OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

announce_compiling()


def _compile(function: Function, **options: Any) -> Function:
    compiled = Kernel(function, targetoptions=options | _OPTIONS)
    with suppress(RuntimeError):  # No writable folder: compile on every start instead.
        compiled._cache = KernelCache(function)
    return cast(Function, compiled)


def kernel(function: Function) -> Function:
    """Compile `function`. Nothing is bounds-checked: callers validate what they pass."""
    # Left to itself, LLVM keeps the calls, and passing their tuples doubles a simulation's time.
    return _compile(function, forceinline=True)


def long_kernel(function: Function) -> Function:
    """Compile a function that is too long to inline, and let other threads run while it does."""
    return _compile(function, nogil=True)


def _instruction(plain: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    type_callable(plain)(lambda _context: lambda _bits: numba.int64(numba.int64))
    lower_builtin(plain, numba.int64)(lambda _context, builder, _types, x: emit(builder, x[0]))


_instruction(bits.count_bits, lambda builder, x: builder.ctpop(x))
_instruction(bits.trailing_zeros, lambda builder, x: builder.cttz(x, false_bit))
_instruction(bits.leading_zeros, lambda builder, x: builder.ctlz(x, false_bit))

COMPILED = {plain: kernel(plain) for plain in COMPILABLE}
for _plain, _compiled in COMPILED.items():  # numba asks a value for its type, and so finds this.
    vars(_plain)["_numba_type_"] = numba.typeof(_compiled)

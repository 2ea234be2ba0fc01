"""How a function becomes a compiled kernel, and the processor's bit instructions."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.cgutils import false_bit
from numba.extending import intrinsic

from gin_api.game.kernel.cache import KernelCache
from gin_api.game.kernel.linking import Kernel
from gin_api.game.kernel.progress import announce_compiling

Function = TypeVar("Function", bound=Callable[..., Any])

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


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, _bits: Any) -> Any:
        def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0])

        return numba.int64(numba.int64), generate

    return cast(Callable[[int], int], intrinsic(typed))


# For use inside kernels only.
count_bits = _instruction(lambda builder, bits: builder.ctpop(bits))
trailing_zeros = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))
leading_zeros = _instruction(lambda builder, bits: builder.ctlz(bits, false_bit))

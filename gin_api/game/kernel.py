"""How a function becomes a compiled kernel, and the processor's bit instructions."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.cgutils import false_bit
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _fingerprint(folder: Path) -> str:
    """A digest of every kernel file that a kernel in `folder` can call into."""
    files = sorted({*Path(__file__).parent.glob("*.py"), *folder.glob("*.py")})
    sources = [source for file in files if b"@kernel" in (source := file.read_bytes())]
    return hashlib.sha256(b"".join(sources)).hexdigest()[:12]


def _compile(function: Function, **options: Any) -> Function:
    # numba misses a change to a callee in another file. It files its cache under the
    # qualified name, so a digest in that name rules out stale code.
    function.__qualname__ += "_" + _fingerprint(Path(function.__code__.co_filename).parent)
    # Kernels allocate nothing, so they do without reference counts on their arrays.
    options |= {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # No writable folder: compile on every start instead.
        return cast(Function, numba.njit(**options)(function))


def kernel(function: Function) -> Function:
    """Compile `function`. Nothing is bounds-checked: callers validate what they pass."""
    # Left to itself, LLVM keeps the calls, and passing their tuples doubles a simulation's time.
    return _compile(function, forceinline=True)


def long_kernel(function: Function) -> Function:
    """Compile a function that runs for milliseconds, and let other threads run meanwhile."""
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

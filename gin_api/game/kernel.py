"""How a function becomes a compiled kernel, and the processor's bit instructions."""

import hashlib
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.cgutils import false_bit
from numba.extending import intrinsic, register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])


# Kernels allocate nothing, so they do without reference counts on their arrays.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_COMPILING = "gin-api: compiling for this machine. It takes up to a minute, and is then cached."
_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(r"^from ([\w.]+) import (\([^)]*\)|.*)", re.MULTILINE)


@cache
def _imported(file: Path) -> list[Path]:
    """The project's modules that `file` imports, or imports from."""
    modules = [
        dotted
        for module, names in _IMPORT.findall(file.read_text("utf-8"))
        for dotted in (module, *(f"{module}.{name}" for name in re.findall(r"\w+", names)))
    ]
    files = (_ROOT / f"{module.replace('.', '/')}.py" for module in modules)
    return [found for found in files if found.is_file()]


@cache
def fingerprint(file: Path) -> str:
    """A digest of every file whose code or constants a kernel in `file` can reach."""
    reached = [file]
    for each in reached:
        reached += [found for found in dict.fromkeys(_imported(each)) if found not in reached]
    return hashlib.sha256(b"".join(each.read_bytes() for each in reached)).hexdigest()[:12]


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """numba's cache, for which a damaged file or a full disk costs only a compilation."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a cut file can raise almost anything.
            with suppress(OSError):
                self.flush()  # Saving reads the index too, so start a new one.
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)


class _Announcer(event.Listener):  # type: ignore[misc]
    """Says once why a call is slow."""

    said = False

    def on_start(self, compiling: Any) -> None:
        ours = str(compiling.data["dispatcher"].py_func.__module__).startswith("gin_api.")
        if ours and not self.said and sys.stderr:
            self.said = True
            print(_COMPILING, file=sys.stderr, flush=True)

    def on_end(self, _compiling: Any) -> None:
        pass


event.register("numba:compile", _Announcer())


def _compile(function: Function, **options: Any) -> Function:
    # numba misses a change to a callee in another file. It files its cache under the
    # qualified name, so a digest in that name rules out stale code.
    function.__qualname__ += "_" + fingerprint(Path(function.__code__.co_filename))
    compiled = numba.njit(**options, **_OPTIONS)(function)
    with suppress(RuntimeError):  # No writable folder: compile on every start instead.
        compiled._cache = _ForgivingCache(function)
    return cast(Function, compiled)


def kernel(function: Function) -> Function:
    """Compile `function`. Nothing is bounds-checked: callers validate what they pass."""
    # Left to itself, LLVM keeps the calls, and passing their tuples doubles a simulation's time.
    return _compile(function, forceinline=True)


def inner_kernel(function: Function) -> Function:
    """Compile a function that only kernels call, which takes less time to compile."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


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

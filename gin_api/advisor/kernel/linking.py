"""Making machine code only for the kernels that Python calls.

numba optimises each function together with all that it calls, and makes machine code of the whole.
So a kernel that lies six calls deep would be compiled seven times, and six would never run.
"""

from functools import cached_property
from typing import Any

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher


class _UnfinishedCode(JITCodeLibrary):  # type: ignore[misc]
    """LLVM's code for a callee, which is optimised as a part of its caller."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _CalleeCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        target = self.state.targetctx  # This compilation's own copy.
        self.state.library = _UnfinishedCode(target.codegen(), function.__qualname__)
        target.get_executable = lambda *_: object()  # Callers need it only as a key.
        return super().compile_extra(function)


class _Callee(CPUDispatcher):  # type: ignore[misc]
    """A kernel as other kernels call it."""

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        # Or it would be compiled afresh for each constant that it is passed.
        return super().get_call_template(tuple(map(types.unliteral, arguments)), keywords)

    def add_overload(self, compiled: Any) -> None:
        self.overloads[compiled.signature.args] = compiled


class Kernel(CPUDispatcher):  # type: ignore[misc]
    """A kernel as Python calls it."""

    @cached_property
    def _callee(self) -> _Callee:
        options = self.targetoptions | {"no_cpython_wrapper": True}
        return _Callee(self.py_func, targetoptions=options, pipeline_class=_CalleeCompiler)

    @property
    def _numba_type_(self) -> Any:
        return types.Dispatcher(self._callee)

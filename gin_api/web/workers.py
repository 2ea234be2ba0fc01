"""Keeping a gevent worker responsive while it computes."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool

Result = TypeVar("Result")

# A second thread lets a score sheet pass a long piece of advice; more would only share the core.
_THREADS = 2


def under_gevent() -> bool:
    return bool(monkey.is_module_patched("socket"))


@cache
def _pool() -> Any:
    return ThreadPool(_THREADS)


def in_background(work: Callable[[], Result]) -> Result:
    """Do `work` on a real thread, so that this worker's other requests go on."""
    if not under_gevent():
        return work()

    def attempt() -> Result | Exception:
        try:
            return work()
        except Exception as error:  # The pool would print it, cards and all.
            return error

    outcome: Result | Exception = _pool().apply(attempt)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome

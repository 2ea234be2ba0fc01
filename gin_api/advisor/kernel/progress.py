"""Knowing when kernels must be compiled, and saying so."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from numba.core import event

_COMPILING = "numba:compile"


class _NotCachedError(Exception):
    pass


class _BeforeCompiling(event.Listener):  # type: ignore[misc]
    def __init__(self, act: Callable[[], None]) -> None:
        self._act = act

    def on_start(self, compiling: Any) -> None:
        if str(compiling.data["dispatcher"].py_func.__module__).startswith("gin_api."):
            self._act()

    def on_end(self, _compiling: Any) -> None:
        pass


def say(news: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            sys.stderr.write(f"gin-api: {news}\n")


@cache
def _say_why_it_is_slow() -> None:
    say("compiling for this machine. It takes up to half a minute, and is then cached.")


def announce_compiling() -> None:
    event.register(_COMPILING, _BeforeCompiling(_say_why_it_is_slow))


def _refuse() -> None:
    raise _NotCachedError


def is_cached(call: Callable[[], object]) -> bool:
    """Make the call, but give it up at the first kernel that would have to be compiled."""
    with suppress(_NotCachedError), event.install_listener(_COMPILING, _BeforeCompiling(_refuse)):
        call()
        return True
    return False

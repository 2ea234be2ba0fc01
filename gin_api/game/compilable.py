"""Functions that run as plain Python here, and are also compiled into the advisor's kernels.

They use only integers, tuples and each other. `gin_api.advisor.kernel` tells numba of them.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

COMPILABLE: list[Callable[..., Any]] = []


def compilable(function: Function) -> Function:
    COMPILABLE.append(function)
    return function

"""Means with their 95% intervals."""

import math
import statistics
from collections.abc import Sequence

from gin_api.library.matches import margin

_Z = 1.96


def interval(values: Sequence[float], digits: int = 1, sign: str = "") -> str:
    """`mean ± margin`, for independent values."""
    return f"{statistics.fmean(values):{sign}.{digits}f} ± {margin(values):.{digits}f}"


def share(count: int, total: int, digits: int = 1) -> str:
    """A percentage with Wilson's interval, which holds near 0 and 100."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    leeway = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    mean, low, high = (
        f"{100 * x:.{digits}f}" for x in (count / total, middle - leeway, middle + leeway)
    )
    return f"{mean}% ({low.lstrip('-')} to {high})"

"""Means with their 95% intervals."""

import math
import statistics
from collections.abc import Sequence

_Z = 1.96
# Student's t, for the few rounds that a timing has.
_T = {2: 12.71, 3: 4.30, 4: 3.18, 5: 2.78, 6: 2.57, 7: 2.45, 8: 2.36, 9: 2.31, 10: 2.26}


def interval(values: Sequence[float], digits: int = 1, sign: str = "") -> str:
    """`mean ± margin`, for independent values."""
    factor = _T.get(len(values), _Z + 2.7 / len(values))
    margin = factor * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):{sign}.{digits}f} ± {margin:.{digits}f}"


def share(count: int, total: int, digits: int = 1) -> str:
    """A percentage with Wilson's interval, which holds near 0 and 100."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    mean, low, high = (
        f"{100 * x:.{digits}f}" for x in (count / total, middle - margin, middle + margin)
    )
    return f"{mean}% ({low.lstrip('-')} to {high})"

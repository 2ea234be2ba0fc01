"""A way to play the rest of my turn, with its estimates."""

import math
from dataclasses import dataclass

from gin_api.advisor.belief.reader import Floats
from gin_api.advisor.table.state import TableMove
from gin_api.game.cards.layouts import Layout

_Z_95 = 1.96
_STRETCHES = 8  # Every count of samples is a multiple of this.


@dataclass(slots=True)
class Line:
    """`worth` ranks the lines: it is the points, or with a score my chance of the game."""

    move: TableMove
    forecast: Floats
    points: float
    worth: float
    margin: float = 0.0
    samples: int = 0
    layout: Layout | None = None


def margin_of(points: Floats) -> float:
    """From the scatter between stretches, since the samples are more even than independent ones."""
    means = points.reshape(_STRETCHES, -1).mean(axis=1)
    return _Z_95 * math.sqrt(float(((means - means.mean()) ** 2).mean()) / (_STRETCHES - 1))

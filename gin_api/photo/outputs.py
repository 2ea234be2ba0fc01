"""What the two networks' numbers mean. Training writes its targets in the same terms."""

from typing import NamedTuple

import numpy as np

from gin_api.photo.frames import Array, upright
from gin_api.photo.letters import LETTERS

# The finder gives these for each cell of STRIDE × STRIDE pixels.
STRIDE = 4
HEAT, OFFSET, DIRECTION, LOG_SIZE = 0, slice(1, 3), slice(3, 5), 5
FINDER_OUTPUTS = 6
FINDER_SIZES = (9, 28)  # The heights of rank that it looks for, in pixels.
USUAL_SIZE = 16  # LOG_SIZE is of the height over this.
SIDE_STEP = 16  # It takes pictures whose sides are multiples of this.

# The reader gives these for each crop. All but the correction are logits.
CORNER, MIRRORED, SUIT, CORRECTION, LETTER = 0, 1, slice(2, 6), slice(6, 12), slice(12, None)
READER_OUTPUTS = LETTER.start + len(LETTERS)


class Corners(NamedTuple):
    frames: Array
    chances: Array  # Of each corner's faces, by letter and then suit. The rest is of no card.


def peaks(found: Array, least_chance: float, most: int) -> tuple[Array, Array]:
    """The frames at the hottest peaks of the finder's maps, hottest first, and their chances."""
    heat = np.pad(found[HEAT], 1, constant_values=-np.inf)
    rows, columns = np.nonzero(heat > np.log(least_chance / (1 - least_chance)))
    around = [heat[rows + down, columns + across] for down in (-1, 0, 1) for across in (-1, 0, 1)]
    highest = np.flatnonzero(heat[rows, columns] == np.max(around, axis=0))
    highest = highest[np.argsort(-heat[rows, columns][highest], kind="stable")[:most]]
    rows, columns = rows[highest] - 1, columns[highest] - 1
    cells = found[:, rows, columns].T.astype(float)
    middles = np.stack([columns, rows], axis=1) + 0.5
    directions = cells[:, DIRECTION] / np.linalg.norm(cells[:, DIRECTION], axis=1, keepdims=True)
    heights = USUAL_SIZE * np.exp(cells[:, LOG_SIZE].clip(-1, 1))
    frames = upright(STRIDE * (middles + cells[:, OFFSET]), directions * heights[:, None])
    return frames, sigmoid(cells[:, HEAT])


def sigmoid(logits: Array) -> Array:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)

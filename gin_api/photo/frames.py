"""Where a card's corner is in a picture.

A frame is the 3 × 3 matrix from the corner's own plane to the picture's pixels. That plane has its
origin in the middle of the rank, y down towards the pip, and the rank's height as its unit.
These functions take any stack of frames.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

FURTHEST = 0.45  # No correction of this size can flatten or mirror a frame.


def upright(places: Array, downs: Array) -> Array:
    """Frames seen from straight above. Each of `downs` goes from a rank's top to its foot."""
    frames = np.zeros((len(places), 3, 3))
    frames[:, :2, 0] = downs[:, ::-1] * (1, -1)
    frames[:, :2, 1] = downs
    frames[:, :2, 2] = places
    frames[:, 2, 2] = 1
    return frames


def mirror(width: float) -> Array:
    """The matrix that swaps a picture's left and right."""
    return np.array([[-1, 0, width], [0, 1, 0], [0, 0, 1]])


def places(frames: Array) -> Array:
    return frames[..., :2, 2]


def sizes(frames: Array) -> Array:
    """The rank's height in pixels, as if seen from straight above."""
    return np.asarray(np.sqrt(np.abs(np.linalg.det(frames))))


def directions(frames: Array) -> Array:
    """Unit vectors from the rank towards its pip."""
    downs = frames[..., :2, 1]
    return np.asarray(downs / np.linalg.norm(downs, axis=-1, keepdims=True))


def corrected(frames: Array, corrections: Array) -> Array:
    """A correction is six numbers: the true frame as this one sees it, less the identity."""
    moves = np.zeros_like(frames)
    moves[:, :2] = corrections.reshape(-1, 2, 3).clip(-FURTHEST, FURTHEST)
    return np.asarray(frames + frames @ moves)


def alike(some: Array, others: Array, reach: float, least_cosine: float, ratio: float) -> Array:
    """For each pair, whether they are within `reach` rank heights, and agree in angle and size."""
    size, other_size = sizes(some)[:, None], sizes(others)[None]
    smaller, larger = np.minimum(size, other_size), np.maximum(size, other_size)
    apart = np.linalg.norm(places(some)[:, None] - places(others)[None], axis=-1)
    cosines = directions(some) @ directions(others).T
    return np.asarray(
        (apart < reach * smaller) & (cosines > least_cosine) & (larger < ratio * smaller)
    )

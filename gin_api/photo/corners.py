"""Finds the cards' corners in a picture, and reads each by itself."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image

from gin_api.photo import frames, networks
from gin_api.photo.frames import Array
from gin_api.photo.outputs import CORNER, CORRECTION, RANK, SIDE_STEP, SUIT, Corners, peaks, sigmoid
from gin_api.photo.pyramid import Pyramid

_FINEST_VIEW = 1_500_000  # pixels
_MOST_ENLARGED = 2
_VIEW_STEP = 1.9  # Less than the finder's range of sizes, so that the views overlap.
_COARSEST_SIDE = 80
_WORTH_A_LOOK = 0.07  # The finder's chance.
_WORTH_ANOTHER = 0.02  # The reader's chance that it is a corner.
_SURE = 0.995
_MOST_CORNERS = 260  # A whole deck, with four corners to a card, and some mistakes.
_MOST_UNSURE = 24
# Small changes to a frame, as corrections. An unsure corner is read through each.
_GLANCES = np.array(
    [
        [0.1, 0, 0.03, 0, 0.1, 0],
        [-0.08, 0, -0.03, 0, -0.08, 0.03],
        [0, -0.07, 0, 0.07, 0, -0.04],
        [0, 0.07, 0, -0.07, 0, 0.04],
    ]
)


def read_corners(picture: Image.Image) -> Corners:
    pyramid = Pyramid(picture)
    chances, found = _look(pyramid, _candidates(pyramid))
    hopeful = _distinct(found, chances.sum(axis=1), _WORTH_ANOTHER)
    chances, found = _look(pyramid, found[hopeful])
    unsure = (chances.max(axis=1) < _SURE) & (chances.sum(axis=1) > _WORTH_ANOTHER)
    again = np.flatnonzero(unsure)[:_MOST_UNSURE]
    for glance in _GLANCES:
        moved = frames.corrected(found[again], np.tile(glance, (len(again), 1)))
        chances[again] += _look(pyramid, moved)[0]
    chances[again] /= 1 + len(_GLANCES)
    # One spot holds one corner, whichever way up it was read.
    kept = _distinct(found, chances.sum(axis=1), _WORTH_ANOTHER, least_cosine=-1.1)
    return Corners(found[kept], chances[kept])


def _view_sizes(width: int, height: int) -> Iterator[tuple[int, int]]:
    scale = min(_MOST_ENLARGED, math.sqrt(_FINEST_VIEW / (width * height)))
    while scale * max(width, height) >= _COARSEST_SIDE:
        across, down = (max(1, round(scale * side / SIDE_STEP)) for side in (width, height))
        yield across * SIDE_STEP, down * SIDE_STEP
        scale /= _VIEW_STEP


def _candidates(pyramid: Pyramid) -> Array:
    found, chances = [np.empty((0, 3, 3))], [np.empty(0)]
    for size in _view_sizes(*pyramid.size):
        in_view, heat = peaks(networks.find(pyramid.view(size)), _WORTH_A_LOOK, _MOST_CORNERS)
        found.append(np.diag([*np.divide(pyramid.size, size), 1]) @ in_view)
        chances.append(heat)
    every = np.concatenate(found)
    return np.asarray(every[_distinct(every, np.concatenate(chances), _WORTH_A_LOOK)])


def _distinct(found: Array, chances: Array, least: float, least_cosine: float = 0.85) -> list[int]:
    """The likeliest frame of each corner, likeliest first."""
    alike = frames.alike(found, found, 0.35, least_cosine, 1.7)
    kept, left = [], chances >= least
    for k in np.argsort(-chances, kind="stable"):
        if left[k]:
            kept.append(int(k))
            left &= ~alike[k]
    return kept[:_MOST_CORNERS]


def _look(pyramid: Pyramid, found: Array) -> tuple[Array, Array]:
    """The chances of the cards in each frame, and better frames."""
    read = networks.read(pyramid.crops(found)).astype(float)
    cards = np.einsum("nr,ns->nrs", _softmax(read[:, RANK]), _softmax(read[:, SUIT]))
    chances = sigmoid(read[:, CORNER, None]) * cards.reshape(-1, math.prod(cards.shape[1:]))
    return chances, frames.corrected(found, read[:, CORRECTION])


def _softmax(logits: Array) -> Array:
    powers = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True))

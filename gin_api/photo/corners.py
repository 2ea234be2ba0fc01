"""Finds the cards' corners in a picture, and reads each by itself."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageOps

from gin_api.photo import frames, networks
from gin_api.photo.frames import Array
from gin_api.photo.outputs import (
    CORNER,
    CORRECTION,
    LETTER,
    MIRRORED,
    SIDE_STEP,
    SUIT,
    Corners,
    peaks,
    sigmoid,
)
from gin_api.photo.pyramid import Pyramid

_FINEST_VIEW = 1_500_000  # pixels
_MOST_ENLARGED = 2
_VIEW_STEP = 1.9  # Less than the finder's range of sizes, so that the views overlap.
_COARSEST_SIDE = 80
_WORTH_A_LOOK, _HOT = 0.15, 0.35  # The finder's chances.
_HOPE = 0.02  # The reader's chance of a corner that is worth another look.
_SURE = 0.995
_MOST_CORNERS = 260  # A whole deck, with four corners to a card, and some mistakes.
_MOST_UNSURE = 24
# Small changes to a frame, as corrections. An unsure corner is read through each.
_GLANCES = np.array(
    [
        [0, 0, 0, 0, 0, 0],
        [0.1, 0, 0.03, 0, 0.1, 0],
        [-0.08, 0, -0.03, 0, -0.08, 0.03],
        [0, -0.07, 0, 0.07, 0, -0.04],
        [0, 0.07, 0, -0.07, 0, 0.04],
    ]
)


def read_corners(picture: Image.Image) -> Corners:
    """A mirror image, as a front camera saves, is turned over and read again."""
    corners, backwards = _read(picture)
    if backwards > 0:
        turned, less = _read(ImageOps.mirror(picture))
        if less < backwards:
            return Corners(frames.mirror(picture.width) @ turned.frames, turned.chances)
    return corners


def _read(picture: Image.Image) -> tuple[Corners, float]:
    """Also gives the logarithm of how much better the letters fit a mirror image."""
    pyramid = Pyramid(picture)
    found, heat = _candidates(pyramid)
    chances, found, _ = _look(pyramid, found)
    # The reader refuses a frame that is well off its corner, but moves it nearer.
    hopeful = _distinct(found, chances.sum(axis=1) + _HOPE * (heat > _HOT), _HOPE)
    chances, found, backwards = _look(pyramid, found[hopeful])
    is_hopeful = chances.sum(axis=1) + _HOPE * (heat[hopeful] > _HOT) >= _HOPE
    again = np.flatnonzero(is_hopeful & (chances.max(axis=1) < _SURE))[:_MOST_UNSURE]
    moved = (frames.corrected(found[again], np.tile(x, (len(again), 1))) for x in _GLANCES)
    chances[again] = np.mean([_look(pyramid, glance)[0] for glance in moved], axis=0)
    return _one_to_a_spot(found, chances), float(backwards @ chances.sum(axis=1))


def _one_to_a_spot(found: Array, chances: Array) -> Corners:
    """Indices come close together only side by side, as in a fan. Otherwise one is a misreading."""
    side_by_side = frames.alike(found, found, 2, 0.85, 1.25)
    clash = (
        frames.alike(found, found, 0.35, -2, 3)
        | frames.alike(found, found, 1, -2, 3) & ~side_by_side
    )
    kept = _unbeaten(clash, chances.max(axis=1), _HOPE)
    return Corners(found[kept], chances[kept])


def _view_sizes(width: int, height: int) -> Iterator[tuple[int, int]]:
    scale = min(_MOST_ENLARGED, math.sqrt(_FINEST_VIEW / (width * height)))
    while scale * max(width, height) >= _COARSEST_SIDE:
        across, down = (max(1, round(scale * side / SIDE_STEP)) for side in (width, height))
        yield across * SIDE_STEP, down * SIDE_STEP
        scale /= _VIEW_STEP


def _candidates(pyramid: Pyramid) -> tuple[Array, Array]:
    """Frames, with the finder's chance of each."""
    found, chances = [np.empty((0, 3, 3))], [np.empty(0)]
    for size in _view_sizes(*pyramid.size):
        in_view, heat = peaks(networks.find(pyramid.view(size)), _WORTH_A_LOOK, _MOST_CORNERS)
        found.append(np.diag([*np.divide(pyramid.size, size), 1]) @ in_view)
        chances.append(heat)
    every, heat = np.concatenate(found), np.concatenate(chances)
    kept = _distinct(every, heat, _WORTH_A_LOOK)
    return every[kept], heat[kept]


def _distinct(found: Array, chances: Array, least: float) -> list[int]:
    """The likeliest frame of each corner, likeliest first."""
    return _unbeaten(frames.alike(found, found, 0.3, 0.85, 1.5), chances, least)


def _unbeaten(clash: Array, chances: Array, least: float) -> list[int]:
    kept, left = [], chances >= least
    for k in np.argsort(-chances, kind="stable"):
        if left[k]:
            kept.append(int(k))
            left &= ~clash[k]
    return kept[:_MOST_CORNERS]


def _look(pyramid: Pyramid, found: Array) -> tuple[Array, Array, Array]:
    """The chances of the faces in each frame, better frames, and the logits of a mirror image."""
    read = networks.read(pyramid.crops(found)).astype(float)
    faces = np.einsum("nl,ns->nls", _softmax(read[:, LETTER]), _softmax(read[:, SUIT]))
    chances = sigmoid(read[:, CORNER, None]) * faces.reshape(-1, math.prod(faces.shape[1:]))
    return chances, frames.corrected(found, read[:, CORRECTION]), read[:, MIRRORED]


def _softmax(logits: Array) -> Array:
    powers = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True))

"""A picture at every scale, and the upright crops that the reader is shown."""

import math

import numpy as np
from PIL import Image

from gin_api.photo.frames import Array, sizes

CROP_WIDTH, CROP_HEIGHT = 40, 56
CROP_RANK = 16  # A rank's height in a crop.
_RANK_AT = (20, 18)
_FROM_CROP = np.array([[1, 0, -_RANK_AT[0]], [0, 1, -_RANK_AT[1]], [0, 0, CROP_RANK]]) / CROP_RANK
_GREY = (128, 128, 128)


class Pyramid:
    def __init__(self, picture: Image.Image) -> None:
        self.size = picture.size
        self._levels = [picture]

    def _level(self, shrink: float) -> tuple[Image.Image, int]:
        """The smallest halving that is shrunk by no more than this, and its factor."""
        halvings = max(0, math.floor(math.log2(shrink)))
        while len(self._levels) <= halvings:
            self._levels.append(self._levels[-1].reduce(2))
        return self._levels[halvings], 2**halvings

    def view(self, size: tuple[int, int]) -> Array:
        """The whole picture at about its own proportions."""
        level, factor = self._level(self.size[0] / size[0])
        whole = (0, 0, self.size[0] / factor, self.size[1] / factor)
        return np.asarray(level.resize(size, Image.Resampling.BILINEAR, whole))

    def crops(self, frames: Array) -> Array:
        crops = np.empty((len(frames), CROP_HEIGHT, CROP_WIDTH, 3), np.uint8)
        for crop, mapping, size in zip(crops, frames @ _FROM_CROP, sizes(frames), strict=True):
            level, factor = self._level(size / CROP_RANK)
            cut = level.transform(
                (CROP_WIDTH, CROP_HEIGHT),
                Image.Transform.AFFINE,
                (mapping[:2] / factor).ravel().tolist(),
                Image.Resampling.BILINEAR,
                fillcolor=_GREY,
            )
            crop[:] = np.asarray(cut)
        return crops

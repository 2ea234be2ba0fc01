"""The seeded choices that a scene is made of."""

import colorsys
import math
import random
from collections.abc import Sequence
from typing import Any, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Colour = tuple[float, float, float]
T = TypeVar("T")


class Chance:
    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)
        self.arrays = np.random.default_rng(self._random.getrandbits(64))

    def odds(self, probability: float) -> bool:
        return self._random.random() < probability

    def between(self, low: float, high: float) -> float:
        return self._random.uniform(low, high)

    def scale(self, low: float, high: float) -> float:
        """A size for which every doubling is as likely as any other."""
        return math.exp(self.between(math.log(low), math.log(high)))

    def near(self, mean: float, spread: float) -> float:
        return self._random.gauss(mean, spread)

    def whole(self, low: int, high: int) -> int:
        return self._random.randint(low, high)

    def angle(self) -> float:
        return self.between(0, math.tau)

    def pick(self, choices: Sequence[T], weights: Sequence[float] | None = None) -> T:
        return self._random.choices(choices, weights)[0]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self._random.sample(items, len(items))

    def colour(
        self,
        hue: tuple[float, float] = (0, 1),
        saturation: tuple[float, float] = (0, 1),
        value: tuple[float, float] = (0.05, 1),
    ) -> Colour:
        red, green, blue = colorsys.hsv_to_rgb(
            self.between(*hue) % 1, self.between(*saturation), self.between(*value)
        )
        return 255 * red, 255 * green, 255 * blue

    def clouds(self, size: tuple[int, int], grain: float, stretch: float = 1) -> Array:
        """Smooth noise of about unit spread, in patches `grain` pixels high."""
        shape = int(size[1] / grain) + 2, int(size[0] / grain / stretch) + 2
        coarse = self.arrays.standard_normal(shape, np.float32)
        return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)

"""Flat things that can lie on a table, and what is printed on them."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from .chance import Array, Chance, Colour
from .drawing import OPAQUE, Point, at_height, plain, pose, stamp

SOLID = 200  # The alpha above which a sprite hides what is under it. Shadows stay below.


@dataclass(frozen=True)
class Index:
    """A card's rank and pip in one corner, in the sprite's pixels."""

    card: str
    letter: str
    frame: Array
    ink: Array  # Points on the rank, and as many on the pip.


@dataclass
class Sprite:
    pixels: Array  # RGBA
    per_mm: float
    indices: list[Index] = field(default_factory=list)
    decoys: list[Array] = field(default_factory=list)  # Frames of what could pass for an index.

    @property
    def middle(self) -> Point:
        return self.pixels.shape[1] / 2, self.pixels.shape[0] / 2

    def print(self, mask: Array, centre: Point, colour: Colour) -> None:
        stamp(self.pixels, mask, centre, colour)
        self.decoys.append(pose(*centre, scale=mask.shape[0]))

    def write(self, word: Array, start: Point, height: float, colour: Colour) -> float:
        """Print a word from its left end, and give the x of its right end."""
        mask = at_height(word, height)
        stamp(self.pixels, mask, (start[0] + mask.shape[1] / 2, start[1]), colour)
        self.decoys.append(pose(start[0] + 0.35 * height, start[1], scale=height))
        return float(start[0] + mask.shape[1])


def cut_out(chance: Chance, shape: Array, colour: Colour, per_mm: float, lift: float) -> Sprite:
    """A sprite of the mask's shape, which casts a shadow as if `lift` mm above the table."""
    margin = round(3 * lift * per_mm) + 2
    shape = np.pad(shape, margin)
    blur = max(1, round(2 * lift * per_mm))
    shift = chance.arrays.normal(0, 0.5 * lift * per_mm, 2).round().astype(int).clip(-blur, blur)
    shadow = np.roll(cv2.blur(shape, (blur + 1, blur + 1)), shift, (0, 1))
    cover = shape.astype(np.float32) / OPAQUE
    alpha = cover + (1 - cover) * shadow * np.float32(chance.between(0, 0.65) / OPAQUE)
    pixels = plain(shape.shape[1], shape.shape[0], colour, 0)
    lit = cv2.convertScaleAbs(cover / np.maximum(alpha, 1e-3), alpha=OPAQUE)
    pixels = cv2.multiply(pixels, cv2.merge([lit] * 4), scale=1 / OPAQUE)
    pixels[..., 3] = alpha * OPAQUE
    return Sprite(pixels, per_mm)

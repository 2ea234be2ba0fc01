"""What the cards lie on."""

import cv2
import numpy as np

from .artwork import scatter_shapes, tiled_pattern
from .chance import Array, Chance, Colour
from .drawing import box, fill, plain, pose, project

Size = tuple[int, int]


def surface(chance: Chance, size: Size, per_mm: float, pips: list[Array]) -> Array:
    picture = _material(chance, size, per_mm, pips)
    if chance.odds(0.25):  # The table's edge, or a mat on it.
        far = 2 * max(size)
        edge = pose(chance.between(0, size[0]), chance.between(0, size[1]), chance.angle())
        beyond = np.zeros(picture.shape[:2], np.uint8)
        fill(beyond, project(edge, box(0, -far, far, far)))
        cv2.copyTo(_material(chance, size, per_mm, pips), beyond, picture)
    return picture


def _material(chance: Chance, size: Size, per_mm: float, pips: list[Array]) -> Array:
    kind = chance.pick(
        ["wood", "cloth", "stone", "white", "pattern", "clutter"], [5, 5, 4, 3, 3, 3]
    )
    if kind == "wood":
        return _turned(chance, _wood(chance, size, per_mm))
    if kind == "cloth":
        return _cloth(chance, size, per_mm, chance.colour(value=(0.03, 0.85)), 0.45)
    if kind == "stone":
        return _stone(chance, size)
    if kind == "white":
        return _cloth(chance, size, per_mm, chance.colour((0, 1), (0, 0.1), (0.7, 1)), 0.06)
    if kind == "pattern":
        return _turned(chance, tiled_pattern(chance, size, per_mm * chance.scale(3, 50), pips))
    picture = plain(*size, chance.colour())
    scatter_shapes(chance, picture, chance.whole(20, 200))
    return picture


def _shaded(colour: Colour, shade: Array) -> Array:
    return cv2.merge([cv2.convertScaleAbs(np.maximum(shade, 0), alpha=part) for part in colour])


def _wood(chance: Chance, size: Size, per_mm: float) -> Array:
    rings = chance.clouds(size, per_mm * chance.scale(10, 60), chance.between(3, 10))
    fibres = chance.clouds(size, chance.scale(1, 4), chance.between(5, 30))
    grain = np.sin(rings * chance.between(3, 14) + fibres / 2) + fibres * chance.between(0.2, 1)
    colour = chance.colour((0.03, 0.12), (0.2, 0.85), (0.2, 0.92))
    return _shaded(colour, 1 + grain * chance.scale(0.03, 0.35))


def _cloth(chance: Chance, size: Size, per_mm: float, colour: Colour, roughest: float) -> Array:
    pile = chance.clouds(size, max(1.2, per_mm * chance.scale(0.4, 4)))
    folds = chance.clouds(size, per_mm * chance.scale(8, 80))
    shade = 1 + pile * chance.scale(0.01, roughest) + folds * chance.scale(0.01, roughest / 2)
    return _shaded(colour, shade)


def _stone(chance: Chance, size: Size) -> Array:
    """Mottled at every scale, as are cork, concrete and a worn carpet."""
    grains = chance.between(1.5, 4) * 3.0 ** np.arange(4)
    mottle = sum(chance.clouds(size, grain) * chance.between(0.2, 1) for grain in grains)
    share = np.clip(0.5 + (mottle - chance.between(0, 2)) * chance.scale(0.1, 1.5), 0, 1)
    hue = (0.02, 0.14) if chance.odds(0.6) else (0, 1)
    flecks, ground = (plain(*size, chance.colour(hue, (0, 0.7))) for _ in range(2))
    return cv2.blendLinear(flecks, ground, share, 1 - share)


def _turned(chance: Chance, picture: Array) -> Array:
    height, width = picture.shape[:2]
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), chance.between(0, 360), 1)
    return cv2.warpAffine(picture, turn, (width, height), borderMode=cv2.BORDER_REFLECT)

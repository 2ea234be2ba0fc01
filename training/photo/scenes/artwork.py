"""Made-up pictures for court cards and card backs, full of things that are not corners."""

import math

import cv2
import numpy as np

from .chance import Array, Chance, Colour
from .drawing import arc, at_height, bezier, box, disc, fill, path, plain, stamp, trace


def court_picture(chance: Chance, size: tuple[int, int], paper: Colour, pips: list[Array]) -> Array:
    """A double-headed figure in robes, as far as a corner can tell."""
    width, height = size
    black = chance.colour((0.55, 0.7), (0, 0.7), (0.05, 0.35))
    inks = [
        chance.colour((-0.03, 0.03), (0.7, 1), (0.6, 0.95)),
        chance.colour((0.11, 0.16), (0.6, 1), (0.75, 1)),
        chance.colour((0.55, 0.66), (0.5, 1), (0.3, 0.8)) if chance.odds(0.7) else chance.colour(),
        black,
        paper,
    ]
    picture = plain(width, height, paper)
    line = width * chance.between(0.004, 0.018)
    if chance.odds(0.7):  # Robes that fill the frame.
        robe = path((0.55, 0.05), (0, chance.between(0.2, 0.4)), (0, 1), (1, 1), (1, 0.2))
        fill(picture, robe * size, chance.pick(inks))
    for _ in range(chance.whole(14, 24)):
        y = chance.between(0.03, 0.52)
        x = 0.55 + chance.between(-1, 1) * min(0.5, 0.15 + y)
        points = chance.arrays.normal((x * width, y * height), width * 0.14, (4, 2))
        edge = bezier(*map(tuple, points))
        band = path(edge, edge[::-1] + chance.arrays.normal(0, width * 0.09, 2), edge[0])
        fill(picture, band, chance.pick(inks))
        trace(picture, band, line, black)
        _embroider(chance, picture, (edge + band[-2 : len(edge) - 1 : -1]) / 2, inks, pips)
    _head(chance, picture, paper, black, line)
    picture[height - height // 2 :] = picture[: height // 2][::-1, ::-1]
    return picture


def _embroider(
    chance: Chance, picture: Array, seam: Array, inks: list[Colour], pips: list[Array]
) -> None:
    size, ink = picture.shape[1] * chance.between(0.015, 0.06), chance.pick(inks)
    motif = chance.pick(["dots", "rings", "pips", "zigzag", "hatching"])
    slant = chance.arrays.normal(0, size, 2)
    if motif == "zigzag":
        trace(picture, seam + np.outer((-1) ** np.arange(len(seam)), slant), size / 4, ink)
        return
    pip, ring = at_height(chance.pick(pips), 2 * size), disc((0, 0), size * 0.7)
    for point in seam[:: 1 if motif == "hatching" else 3]:
        if motif == "dots":
            fill(picture, point + ring, ink)
        elif motif == "rings":
            trace(picture, point + ring, size / 3, ink)
        elif motif == "pips":
            stamp(picture, pip, tuple(point), ink)
        else:
            trace(picture, path(point - slant, point + slant), size / 5, ink)


def _head(chance: Chance, picture: Array, skin: Colour, ink: Colour, line: float) -> None:
    height, width = picture.shape[:2]
    centre, radius = (width * chance.between(0.45, 0.62), height * 0.17), width * 0.15
    outline = arc(centre, (radius, 1.3 * radius), 0, 360)
    fill(picture, outline, skin)
    trace(picture, outline, line, ink)
    for _ in range(chance.whole(6, 14)):
        x, y = centre + chance.arrays.normal(0, radius * 0.6, 2)
        radii = radius * chance.between(0.1, 0.35), radius * chance.between(0.1, 0.5)
        start = chance.between(0, 360)
        trace(picture, arc((x, y), radii, start, start + chance.between(120, 420)), line, ink)


def souvenir_picture(chance: Chance, size: tuple[int, int]) -> Array:
    """Soft shapes in any colours, like the photograph on a souvenir card."""
    picture = plain(*size, chance.colour())
    scatter_shapes(chance, picture, 30)
    return cv2.GaussianBlur(picture, (0, 0), chance.between(0.3, 2))


def scatter_shapes(chance: Chance, picture: Array, count: int) -> None:
    height, width = picture.shape[:2]
    colours = [chance.colour() for _ in range(chance.whole(2, 8))]
    for size in sorted((width * chance.scale(0.01, 0.4) for _ in range(count)), reverse=True):
        centre = chance.between(0, width), chance.between(0, height)
        corners = centre + chance.arrays.normal(0, size, (4, 2))
        shape = chance.pick(["ellipse", "polygon", "squiggle"])
        if shape == "ellipse":
            radii = size, size * chance.between(0.3, 1)
            fill(picture, arc(centre, radii, 0, 360), chance.pick(colours))
        elif shape == "polygon":
            fill(picture, corners, chance.pick(colours))
        else:
            thickness = size * chance.between(0.03, 0.2)
            trace(picture, bezier(*map(tuple, corners)), thickness, chance.pick(colours))


def tiled_pattern(chance: Chance, size: tuple[int, int], step: float, pips: list[Array]) -> Array:
    """One motif repeated every `step` pixels, as on a card's back or a tablecloth."""
    ground = chance.colour(saturation=(0.4, 1), value=(0.08, 0.8))
    ink = chance.colour(saturation=(0, 0.3), value=(0.75, 1))
    if chance.odds(0.3):
        ground, ink = ink, ground
    step = max(step, 3)
    tile = plain(step, step, ground)
    motif = chance.pick(["pip", "check", "curls"])
    if motif == "pip":
        pip = at_height(chance.pick(pips), step * chance.between(0.4, 0.9))
        stamp(tile, pip, (step / 2, step / 2), ink)
    elif motif == "check":
        band = step * chance.between(0.1, 0.5)
        fill(tile, box(0, 0, step, band), ink)
        fill(tile, box(0, 0, band, step * chance.whole(0, 1)), ink)
    else:
        for _ in range(chance.whole(2, 6)):
            curl = bezier(*map(tuple, chance.arrays.uniform(-0.3, 1.3, (4, 2)) * step))
            trace(tile, curl, step * chance.between(0.03, 0.12), ink)
        tile = np.hstack([tile, tile[:, ::-1]])
        tile = np.vstack([tile, tile[::-1]])
    repeats = math.ceil(size[1] / tile.shape[0]), math.ceil(size[0] / tile.shape[1]), 1
    return np.ascontiguousarray(np.tile(tile, repeats)[: size[1], : size[0]])

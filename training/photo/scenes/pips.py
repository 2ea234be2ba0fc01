"""The four suits' signs, from curves or from a font."""

import cv2
import numpy as np

from .chance import Array, Chance
from .drawing import arc, bezier, fill, path, trimmed
from .fonts import Fonts, written

SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_SIZE = 96


def invent_pips(chance: Chance, fonts: Fonts) -> dict[str, Array]:
    """A mask for each suit, by its letter."""
    if fonts.signs and chance.odds(0.3):
        file = chance.pick(fonts.signs)
        pips = {suit: written(file, sign) for suit, sign in SIGNS.items()}
    else:
        stem = _stem(chance)
        halves = {
            "C": [*_club(chance), stem],
            "D": [_diamond(chance)],
            "H": [_heart(chance)],
            "S": [_spade(chance), stem],
        }
        pips = {suit: _mirrored(parts) for suit, parts in halves.items()}
    if chance.odds(0.05):
        depth, inside = chance.whole(7, 17), chance.between(0.3, 1)
        return {suit: _hollowed(pip, depth, inside) for suit, pip in pips.items()}
    return pips


def _mirrored(halves: list[Array]) -> Array:
    """The shapes are drawn about x = 0, from y = 0 to 1."""
    mask = np.zeros((_SIZE + 9, _SIZE + 9), np.uint8)
    for half in halves:
        fill(mask, (half + np.array([0.5, 0])) * _SIZE + 4)
    return trimmed(np.maximum(mask, mask[:, ::-1]))


def _hollowed(pip: Array, depth: int, share: float) -> Array:
    core = cv2.erode(pip, np.ones((depth, depth), np.uint8), borderValue=(0,))
    return np.asarray(pip - share * core, np.uint8)


def _heart(chance: Chance) -> Array:
    vary = chance.between
    half, widest, peak = vary(0.4, 0.5), vary(0.22, 0.33), vary(0.2, 0.27)
    cleft = bezier((0, vary(0.14, 0.3)), (0.05, 0), (peak, 0))
    lobe = bezier((peak, 0), (half, 0), (half, widest))
    flank = bezier(
        (half, widest), (half, vary(0.48, 0.6)), (vary(0.08, 0.22), vary(0.68, 0.8)), (0, 1)
    )
    return path(cleft, lobe, flank)


def _spade(chance: Chance) -> Array:
    return np.asarray((1 - _heart(chance)) * (-1, chance.between(0.68, 0.9)) + (1, 0))


def _diamond(chance: Chance) -> Array:
    half = chance.between(0.33, 0.45)
    hollow = chance.pick([0, chance.between(0, 0.4), chance.between(-0.08, 0.15)])
    upper = bezier((0, 0), (half / 2 * (1 - hollow), 0.25 * (1 + hollow)), (half, 0.5))
    return path(upper, upper[::-1] * (1, -1) + (0, 1))


def _club(chance: Chance) -> list[Array]:
    vary = chance.between
    radius, level = vary(0.17, 0.25), vary(0.54, 0.63)
    side, neck = vary(0.45, 0.5) - radius, vary(0.015, 0.11)
    top = arc((0, radius * 1.05), (radius, radius * 1.05), 0, 360)
    leaf = arc((side, level), (radius, radius * vary(0.95, 1.1)), 0, 360)
    joint = path(
        (0, radius), (neck, radius), (neck, level - neck), (side, level), (0, level + neck)
    )
    return [top, leaf, joint]


def _stem(chance: Chance) -> Array:
    vary = chance.between
    neck, foot = vary(0.01, 0.04), vary(0.08, 0.28)
    return path(
        (0, 0.5), bezier((neck, 0.5), (vary(neck, foot / 2), vary(0.8, 0.97)), (foot, 1)), (0, 1)
    )

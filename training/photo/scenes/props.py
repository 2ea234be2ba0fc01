"""The other things at a card table."""

import math

import cv2
import numpy as np

from .chance import Array, Chance
from .drawing import OPAQUE, arc, at_height, disc, fill, path, plain, stamp, trace
from .fonts import Fonts, written
from .lettering import any_font, any_word
from .sprites import Sprite, cut_out


def _slab(chance: Chance, mm: tuple[float, float], per_mm: float, pale: bool) -> Sprite:
    shape = np.full((round(mm[1] * per_mm), round(mm[0] * per_mm)), OPAQUE, np.uint8)
    colour = chance.colour((0.1, 0.2), (0, 0.3), (0.85, 1)) if pale else chance.colour()
    return cut_out(chance, shape, colour, per_mm, 1)


def score_pad(chance: Chance, fonts: Fonts, per_mm: float) -> Sprite:
    pad = _slab(chance, (chance.between(60, 100), chance.between(80, 130)), per_mm, pale=True)
    height, width = pad.pixels.shape[:2]
    font, step = chance.pick(fonts.handwriting), chance.between(7, 14) * per_mm
    ink = chance.colour(chance.pick([(0.6, 0.68), (0, 0.02)], [4, 1]), (0, 1), (0.1, 0.6))
    rule = chance.colour(saturation=(0, 0.4), value=(0.5, 0.9))
    for y in np.arange(2 * step, height - step, step):
        trace(pad.pixels, path((0.08 * width, y), (0.92 * width, y)), 1, rule)
        for x in (0.15 * width, 0.55 * width):
            if chance.odds(0.75):
                number = written(font, str(round(chance.scale(2, 150))))
                pad.write(number, (x, y - step / 2), step * chance.between(0.5, 0.85), ink)
    return pad


def printed_matter(chance: Chance, fonts: Fonts, per_mm: float, pips: list[Array]) -> Sprite:
    """The deck's box, a keyboard or a newspaper: letters, and now and then a row of pips."""
    size = chance.between(60, 130), chance.between(60, 110)
    sheet = _slab(chance, size, per_mm, pale=chance.odds(0.5))
    height, width = sheet.pixels.shape[:2]
    dark = sheet.pixels[height // 2, width // 2, :3].mean() < 110
    y = 6 * per_mm
    while y + (tall := chance.scale(3, 14) * per_mm) < height - 6 * per_mm:
        font, x, gap = any_font(chance, fonts), 6 * per_mm, tall * chance.between(0.3, 1.5)
        ink = chance.colour(value=(0.8, 1), saturation=(0, 0.3)) if dark else chance.colour()
        suits = chance.odds(0.08)
        while x < width - 4 * tall:
            word = chance.pick(pips) if suits else written(font, any_word(chance))
            x = sheet.write(word, (x, y + tall / 2), tall, ink) + gap
        y += tall * chance.between(1.2, 2.2)
    return sheet


def chip(chance: Chance, fonts: Fonts, per_mm: float, pips: list[Array]) -> Sprite:
    radius = 20 * per_mm
    shape = plain(2 * radius, 2 * radius, (0, 0, 0))[..., 0].copy()
    fill(shape, disc((radius, radius), radius - 1))
    sprite = cut_out(chance, shape, chance.colour(saturation=(0.5, 1)), per_mm, 1.5)
    (x, y), white = sprite.middle, chance.colour(saturation=(0, 0.1), value=(0.85, 1))
    marks, with_pips = chance.pick([4, 6, 8]), chance.odds(0.5)
    for k in range(marks):
        angle = math.tau * k / marks
        centre = x + 0.8 * radius * math.cos(angle), y + 0.8 * radius * math.sin(angle)
        if with_pips:
            sprite.print(at_height(pips[k % 4], radius / 4), centre, white)
        else:
            start = math.degrees(angle)
            rim = arc((x, y), (0.85 * radius, 0.85 * radius), start, start + 15)
            trace(sprite.pixels, rim, radius / 5, white)
    fill(sprite.pixels, disc((x, y), 0.58 * radius), white)
    value = written(any_font(chance, fonts), chance.pick(["5", "10", "25", "50", "100"]))
    sprite.print(at_height(value, 0.4 * radius), (x, y), chance.colour(value=(0.05, 0.6)))
    return sprite


def finger(chance: Chance, per_mm: float) -> Sprite:
    """About 70 mm long, with its tip at the top."""
    width, length = chance.between(15, 23) * per_mm, 70 * per_mm
    shape = np.zeros((round(length), round(width)), np.uint8)
    half = width / 2 - 1
    tip = arc((half, width * 0.7), (half * 0.92, width * 0.7), 180, 360)
    fill(shape, path(tip, arc((half, length - half - 2), (half, half), 0, 180)))
    skin = chance.colour((0.01, 0.08), (0.2, 0.6), (0.3, 0.95))
    sprite = cut_out(chance, shape, skin, per_mm, 2)
    x, y = sprite.middle
    nail = np.zeros((round(0.7 * width) + 1, round(0.6 * width) + 1), np.uint8)
    fill(nail, arc((0.3 * width, 0.35 * width), (0.3 * width, 0.35 * width), 0, 360, 2.6))
    polish = (
        chance.colour() if chance.odds(0.2) else chance.colour((0, 0.05), (0.1, 0.35), (0.6, 1))
    )
    stamp(sprite.pixels, nail, (x, y - length / 2 + width / 2), polish)
    # A finger is round, so it darkens towards its sides.
    blur = round(width / 2) + 1
    shade = 0.4 + 0.6 * cv2.blur(sprite.pixels[..., 3], (blur, blur)) / OPAQUE
    sprite.pixels[..., :3] = sprite.pixels[..., :3] * shade[..., None]
    return sprite

"""Ranks drawn as pen strokes, in the narrow, slab-ended manner of card makers.

Each rank is drawn in a unit square. A deck picks one of the shapes that real decks give it.
"""

from collections.abc import Callable

import cv2
import numpy as np

from .chance import Array, Chance
from .drawing import Point, arc, bezier, path, trace, trimmed

Strokes = list[Array]
_HEIGHT = 64


class Pen:
    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.width = chance.between(0.36, 0.62) if chance.odds(0.75) else chance.between(0.6, 0.85)
        self.weight = chance.scale(0.08, 0.22) * min(1, self.width / 0.46)
        self.squareness = 2 if chance.odds(0.5) else chance.between(2, 3.6)
        self.serif = chance.between(0.14, 0.3) if chance.odds(0.7) else 0
        self.shoulder = chance.between(0.18, 0.3)  # How far down a rounded top reaches.
        self.nib = chance.between(0, 0.8)  # From round to square.
        self.contrast = 1 if chance.odds(0.7) else chance.between(0.4, 1)

    def write(self, rank: str) -> Array:
        chance = self.chance
        size = np.array([self.width * chance.between(0.92, 1.1), 1]) * _HEIGHT
        # A slow wave through the strokes, so that no two decks have quite the same shapes.
        wave, phase = chance.arrays.normal(0, 3, (2, 2)), chance.arrays.uniform(0, 7, 2)
        thickness = self.weight * _HEIGHT * (chance.between(0.75, 1) if rank == "10" else 1)
        round_part = thickness * (1 - self.nib) * self.contrast
        mask = np.zeros((2 * _HEIGHT, 2 * _HEIGHT), np.uint8)
        for stroke in _SHAPES[rank](self):
            waved = stroke + 0.012 * np.sin(stroke @ wave + phase)
            trace(mask, waved * size + _HEIGHT / 2, round_part - 1)
        nib = [max(1, round(t - round_part)) for t in (thickness * self.contrast, thickness)]
        return trimmed(cv2.dilate(mask, np.ones(nib, np.uint8)))

    def arc(self, centre: Point, radii: Point, start: float = 0, end: float = 360) -> Array:
        return arc(centre, radii, start, end, self.squareness)

    def oval(self, left: float = 0, right: float = 1, bottom: float = 1) -> Array:
        cap = self.shoulder if self.chance.odds(0.65) else self.chance.between(0.3, bottom / 2)
        middle, radii = (left + right) / 2, ((right - left) / 2, cap)
        top = self.arc((middle, cap), radii, 180, 360)
        return path(top, self.arc((middle, bottom - cap), radii, 0, 180), (left, cap))

    def slabs(self, *ends: Point) -> Strokes:
        return [path((x - self.serif, y), (x + self.serif, y)) for x, y in ends if self.serif]

    def tick(self) -> float:
        return self.serif * self.chance.between(0.4, 0.7) if self.chance.odds(0.75) else 0

    def belly(self, top: float, start: float) -> Array:
        """The open lower bowl of a 3 or a 5."""
        radius = (1 - top) / 2
        return self.arc((0.5, top + radius), (0.5, radius), start, self.chance.between(495, 530))


def _ace(pen: Pen) -> Strokes:
    flat, bar = pen.chance.pick([0, 0, 0.06, 0.12]), pen.chance.between(0.6, 0.76)
    inset = (0.5 - flat) * (1 - bar)
    legs = path((0, 1), (0.5 - flat, 0), (0.5 + flat, 0), (1, 1))
    cap = pen.slabs((0.42, 0)) if pen.chance.odds(0.12) else []
    return [legs, path((inset, bar), (1 - inset, bar)), *pen.slabs((0.02, 1), (0.98, 1)), *cap]


def _two(pen: Pen) -> Strokes:
    chance = pen.chance
    head = pen.arc((0.5, pen.shoulder), (0.48, pen.shoulder), chance.between(160, 200), 375)
    turn = chance.pick([(0.3, 0.72), (0.05, 0.65), (0, 0.6)])
    neck = bezier(tuple(head[-1]), (0.9, chance.between(0.45, 0.55)), turn, (0, 1))
    return [path(head, neck, (1, 1), (1, 1 - pen.tick()))]


def _three(pen: Pen) -> Strokes:
    if pen.chance.odds(0.55):
        waist = pen.chance.between(0.35, 0.43)
        head = path((0.05, pen.tick()), (0.05, 0), (0.93, 0), (0.38, waist + 0.02))
        return [path(head, pen.belly(waist, 262))]
    waist = pen.chance.between(0.43, 0.5)
    head = pen.arc((0.48, waist / 2), (0.45, waist / 2), pen.chance.between(185, 220), 450)
    return [path(head, (0.35, waist), pen.belly(waist, 270))]


def _four(pen: Pen) -> Strokes:
    stem, bar = pen.chance.between(0.68, 0.82), pen.chance.between(0.62, 0.76)
    if pen.chance.odds(0.88):
        return [path((stem, 1), (stem, 0), (-0.05, bar), (1.05, bar)), *pen.slabs((stem, 1))]
    open_top = path((pen.chance.between(0.05, 0.5), 0), (0, bar), (1.05, bar))
    return [open_top, path((stem, pen.chance.between(0, 0.4)), (stem, 1))]


def _five(pen: Pen) -> Strokes:
    top, lean = pen.chance.between(0.32, 0.42), pen.chance.between(0.06, 0.2)
    return [path((0.92, pen.tick() / 2), (0.92, 0), (lean, 0), pen.belly(top, 212))]


def _six(pen: Pen) -> Strokes:
    chance = pen.chance
    radius = chance.between(0.27, 0.34)
    side = (0, 1 - radius)
    stems = [
        path(
            side, pen.arc((0.5, pen.shoulder), (0.5, pen.shoulder), 180, chance.between(305, 350))
        ),
        bezier(side, (0, chance.between(0, 0.2)), (chance.between(0.65, 0.85), 0)),
        path((0.06, 0.86 - radius), (chance.between(0.55, 0.7), 0)),
    ]
    return [pen.arc((0.5, 1 - radius), (0.5, radius)), chance.pick(stems, [5, 4, 1])]


def _seven(pen: Pen) -> Strokes:
    chance = pen.chance
    foot = chance.between(0.2, 0.48)
    leg = bezier((1, 0), (chance.between(foot, (1 + foot) / 2), 0.5), (foot, 1))
    extra = chance.pick([[], pen.slabs((foot, 1)), [path((0.3, 0.52), (0.9, 0.52))]], [16, 3, 1])
    return [path((0, pen.tick()), (0, 0), leg), *extra]


def _eight(pen: Pen) -> Strokes:
    waist = pen.chance.between(0.42, 0.5)
    head = pen.arc((0.5, waist / 2), (pen.chance.between(0.39, 0.5), waist / 2))
    return [head, pen.arc((0.5, (1 + waist) / 2), (0.5, (1 - waist) / 2))]


def _nine(pen: Pen) -> Strokes:
    return [1 - stroke for stroke in _six(pen)]


def _ten(pen: Pen) -> Strokes:
    chance = pen.chance
    gap = (pen.weight + chance.between(0.02, 0.16)) / pen.width
    zero = pen.oval(gap, gap + chance.between(0.65, 1))
    flag, foot = path((-0.22, chance.between(0, 0.2)), (0, 0)), path((-0.17, 1), (0.17, 1))
    return [path((0, 0), (0, 1)), zero, *chance.pick([[], [flag], [flag, foot]], [6, 2, 1])]


def _jack(pen: Pen) -> Strokes:
    chance = pen.chance
    stem, cap = chance.between(0.62, 0.85), pen.shoulder * chance.between(0.7, 1)
    hook = pen.arc((stem / 2, 1 - cap), (stem / 2, cap), 0, chance.pick([180, 180, 150]))
    lip = hook[-1] - (0, chance.between(0, 0.12))
    top = pen.slabs((stem, 0)) if chance.odds(0.88) else [path((0.1, 0), (stem, 0))]
    return [path((stem, 0), hook, lip), *top]


def _queen(pen: Pen) -> Strokes:
    vary = pen.chance.between
    bottom, wave = vary(0.86, 1), vary(0.58, 0.74)
    end = vary(1, 1.25), vary(0.9, 1.04)
    tails = [
        path((vary(0.4, 0.62), vary(0.55, 0.78)), (vary(0.9, 1.12), vary(0.98, 1.08))),
        bezier((vary(-0.25, 0.05), wave + 0.06), (0.6, wave - 0.22), (0.6, 1.08), end),
        bezier((vary(-0.2, 0.1), wave), (0.7, wave - 0.06), (0.75, 0.95), end),
        bezier((0.5, vary(0.65, bottom)), (0.5, 1.12), (vary(0.85, 1.1), vary(1.02, 1.14))),
        path((0.5, bottom), (vary(1.05, 1.25), bottom)),
        path(
            bezier(
                (vary(-0.35, 0.1), wave + vary(0, 0.2)), (0.1, wave - 0.12), (0.55, wave + 0.02)
            ),
            bezier((0.55, wave + 0.02), (0.9, end[1] + 0.1), (end[0] + 0.1, end[1] - vary(0, 0.2))),
        ),
        path((vary(-0.3, 0.3), wave + 0.08), (vary(1.1, 1.3), wave + vary(0.1, 0.35))),
    ]
    return [pen.oval(bottom=bottom), pen.chance.pick(tails, [4, 3, 3, 2, 1, 5, 1])]


def _king(pen: Pen) -> Strokes:
    join, fork = pen.chance.between(0.5, 0.68), pen.chance.between(0, 0.42)
    if pen.chance.odds(0.2):  # As Cyrillic has it.
        arm = bezier((0.08, 0.47), (0.75, 0.5), (0.4, -0.1), (0.95, 0.03))
        return [*_stem(pen), arm, _leg(pen, 0.47)]
    arm, leg = (
        path((0.88, 0), (0.08, join)),
        path((0.08 + 0.8 * fork, join * (1 - fork)), (0.95, 1)),
    )
    return [*_stem(pen), arm, leg, *pen.slabs((0.86, 0), (0.92, 1))]


def _stem(pen: Pen, x: float = 0.08) -> Strokes:
    return [path((x, 0), (x, 1)), *pen.slabs((x, 0), (x, 1))]


def _bowl(pen: Pen, top: float, bottom: float, right: float) -> Array:
    """From the stem, round and back to it."""
    radii = pen.chance.between(0.35, 0.6), min((bottom - top) / 2, pen.chance.between(0.2, 0.6))
    upper = pen.arc((right - radii[0], top + radii[1]), radii, 270, 360)
    lower = pen.arc((right - radii[0], bottom - radii[1]), radii, 0, 90)
    return path((0.08, top), upper, lower, (0.08, bottom))


def _leg(pen: Pen, waist: float) -> Array:
    vary = pen.chance.between
    if pen.chance.odds(0.5):
        return path((0.08, waist), (vary(0.3, 0.6), waist), (0.95, 1), (0.95 + pen.serif, 1))
    return bezier((0.2, waist), (vary(0.9, 1.2), waist - 0.05), (0.6, 1.1), (vary(0.9, 1.15), 0.98))


def _one(pen: Pen) -> Strokes:
    vary = pen.chance.between
    flag = path((-vary(0.2, 0.55), pen.chance.pick([0, vary(0.05, 0.3)], [1, 4])), (0, 0))
    half = vary(0.2, 0.45)
    foot, cap = (path((-half, y), (half, y)) for y in (1, 0))
    ends = pen.chance.pick([[flag, foot], [flag], [cap, foot], []], [12, 6, 2, 1])
    return [path((0, 0), (0, 1)), *ends]


def _r(pen: Pen) -> Strokes:
    waist = pen.chance.between(0.45, 0.58)
    return [*_stem(pen), _bowl(pen, 0, waist, pen.chance.between(0.85, 1)), _leg(pen, waist)]


def _d(pen: Pen) -> Strokes:
    return [*_stem(pen), _bowl(pen, 0, 1, 1)]


def _b(pen: Pen) -> Strokes:
    waist = pen.chance.between(0.4, 0.52)
    return [*_stem(pen), _bowl(pen, 0, waist, pen.chance.between(0.82, 1)), _bowl(pen, waist, 1, 1)]


def _v(pen: Pen) -> Strokes:
    flat = pen.chance.pick([0, 0, 0.06])
    return [path((0, 0), (0.5 - flat, 1), (0.5 + flat, 1), (1, 0)), *pen.slabs((0, 0), (1, 0))]


def _h(pen: Pen) -> Strokes:
    bar = pen.chance.between(0.42, 0.54)
    return [*_stem(pen, 0.05), *_stem(pen, 0.95), path((0.05, bar), (0.95, bar))]


def _t(pen: Pen) -> Strokes:
    drop = pen.tick() * pen.chance.between(1, 2)
    bar = path((-0.05, drop), (-0.05, 0), (1.05, 0), (1.05, drop))
    return [bar, path((0.5, 0), (0.5, 1)), *pen.slabs((0.5, 1))]


def _de(pen: Pen) -> Strokes:
    vary = pen.chance.between
    base, left, right = vary(0.78, 0.92), vary(0.2, 0.42), vary(0.8, 0.92)
    feet = path((-0.08, 1), (-0.08, base), (1.08, base), (1.08, 1))
    if pen.chance.odds(0.3):
        return [feet, path((0.08, base), (vary(0.48, 0.7), 0), (0.92, base))]
    side = bezier((left, 0), (vary(0.15, left + 0.05), 0.65), (vary(0, 0.18), base))
    top = path((left - pen.serif / 2, 0), (right + pen.serif / 2, 0))
    return [feet, side, top, path((right, 0), (right, base))]


_SHAPES: dict[str, Callable[[Pen], Strokes]] = {
    "A": _ace,
    "2": _two,
    "3": _three,
    "4": _four,
    "5": _five,
    "6": _six,
    "7": _seven,
    "8": _eight,
    "9": _nine,
    "10": _ten,
    "J": _jack,
    "Q": _queen,
    "K": _king,
    "1": _one,
    "R": _r,
    "D": _d,
    "V": _v,
    "B": _b,
    "H": _h,
    "T": _t,
    "Д": _de,
}

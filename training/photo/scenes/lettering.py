"""Ranks set in a font, and the words on boxes, jokers and score pads."""

import string

import cv2
import numpy as np

from .chance import Array, Chance
from .drawing import resized, trimmed
from .fonts import Fonts, written

_HEIGHT = 64
_WORDS = """
    PLAYING CARDS Poker JOKER Made in No. 808 Quality Bridge 52 100% Plastic ACE Casino Jumbo
    Index King Queen JACK SKAT 32 Blatt Belote FRANCE DAVID HECTOR Troef
    1987 GIN Score Total We They 25 10 4A 7 QR K9 A4 Co. 36 J.Q. 2 8
""".split()  # noqa: SIM905


class Typeface:
    """A font as a card maker cuts it: narrowed, and often made bolder."""

    def __init__(self, chance: Chance, fonts: Fonts) -> None:
        self.chance = chance
        self.file = any_font(chance, fonts)
        usual = written(self.file, "8")
        self.squeeze = min(1.15, chance.between(0.45, 0.9) * usual.shape[0] / usual.shape[1])
        thin = usual.mean() < 0.5 * 255
        self.bolder = chance.whole(1, 6) if thin else chance.whole(1, 2)
        self.slant = chance.between(0, 0.22) if chance.odds(0.04) else 0

    def write(self, rank: str) -> Array:
        if rank == "10":
            squeeze = self.chance.between(0.55, 1.1)
            one = self._letter(self.chance.pick("11Il"), squeeze)
            gap = np.zeros((_HEIGHT, self.bolder + self.chance.whole(0, 8)), np.uint8)
            mask = np.hstack([one, gap, self._letter("0", squeeze)])
        else:
            mask = self._letter(rank, self.chance.between(0.75, 1) if rank.isalpha() else 1)
        margin = _HEIGHT // 4
        lean = np.array([[1, -self.slant, 2 * margin], [0, 1, margin]], np.float32)
        leant = cv2.warpAffine(mask, lean, (mask.shape[1] + 3 * margin, _HEIGHT + 2 * margin))
        return trimmed(cv2.dilate(leant, np.ones((self.bolder, self.bolder), np.uint8)))

    def _letter(self, letter: str, squeeze: float) -> Array:
        mask = written(self.file, letter)
        width = _HEIGHT * mask.shape[1] / mask.shape[0]
        return resized(mask, width * self.squeeze * squeeze, _HEIGHT)


def any_font(chance: Chance, fonts: Fonts) -> str:
    return chance.pick(chance.pick(fonts.families))


def any_word(chance: Chance) -> str:
    return chance.pick(
        _WORDS if chance.odds(0.7) else string.ascii_letters + string.digits + "&@#$"
    )

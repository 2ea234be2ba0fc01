"""Light, lens and sensor: from a flat drawing to a JPEG file."""

import io
import math

import cv2
import numpy as np
from PIL import Image

from .chance import Array, Chance
from .conditions import Condition
from .drawing import path, pose, resized, trace

_LEAST_RANK = 7.5  # pixels; no lens here makes a rank smaller than people can read.


def viewpoint(chance: Chance, size: tuple[int, int], per_mm: float, steep: bool) -> Array:
    """The homography from the table, in mm about its middle, to the picture."""
    tilt = math.radians(chance.between(38, 58) if steep else abs(chance.near(0, 14)))
    distance = max(chance.between(250, 600), 1.6 * max(size) / per_mm)
    lean = np.array([[1, 0, 0], [0, math.cos(tilt), 0], [0, -math.sin(tilt) / distance, 1]])
    towards = chance.angle()
    centred = pose(size[0] / 2, size[1] / 2, towards, per_mm)
    return np.asarray(centred @ lean @ pose(angle=-towards))


def photograph(
    chance: Chance, drawing: Array, rank_height: float, conditions: frozenset[Condition]
) -> bytes:
    """Blur and glare are sized by `rank_height`, the pixels of a rank in mid-picture."""
    size = drawing.shape[1], drawing.shape[0]
    light = _light(chance, size, rank_height, conditions)
    picture: Array = cv2.multiply(drawing, light, dtype=cv2.CV_32F)
    if Condition.GLARE in conditions:
        picture += (255 - picture) * _glare(chance, size, rank_height)[..., None]
    picture = _lens(chance, picture, rank_height, Condition.BLUR in conditions)
    # Noise goes by the light, or a dim scene would teach that noise is a card.
    noise = chance.scale(1, 11 if Condition.LAMPLIGHT in conditions else 5) * cv2.mean(light)[1]
    pixels = _develop(chance, _grain(chance, picture, noise))
    image = Image.fromarray(pixels)
    file = io.BytesIO()
    quality = chance.whole(70, 95) if chance.odds(0.75) else chance.whole(35, 70)
    image = image.convert("L") if Condition.GREY in conditions else image
    image.save(file, "JPEG", quality=quality, subsampling=chance.pick([0, 2]))
    return file.getvalue()


def _light(
    chance: Chance, size: tuple[int, int], rank_height: float, conditions: frozenset[Condition]
) -> Array:
    lamp = Condition.LAMPLIGHT in conditions
    coarse = size[0] // 2, size[1] // 2
    level = chance.scale(0.35, 1.1) if lamp else chance.between(0.72, 1.22)
    unevenness = chance.between(0.05, 0.3) if lamp else chance.between(0, 0.1)
    light = level * np.exp(chance.clouds(coarse, max(coarse) / 2) * unevenness)
    if Condition.SHADOW in conditions:
        edge = chance.clouds(coarse, rank_height * chance.scale(4, 15)) - chance.between(0, 0.7)
        light *= 1 - chance.between(0.25, 0.8) * np.clip(edge * chance.scale(1, 25), 0, 1)
    warmth = chance.between(0.08, 0.4) if lamp else chance.near(-0.02, 0.09)
    cast = np.exp([warmth / 2, chance.near(0, 0.03), -warmth])
    return cv2.resize(cv2.merge([light * float(part) for part in cast / cast.max()]), size)


def _glare(chance: Chance, size: tuple[int, int], rank_height: float) -> Array:
    patches = chance.clouds(size, rank_height * chance.scale(2, 12), chance.between(1, 3))
    sheen = np.clip((patches - chance.between(0, 1)) * chance.between(0.4, 1.2), 0, 1)
    sparkle = 1 + chance.clouds(size, 1.5) * chance.between(0, 0.15)  # A linen finish glitters.
    return np.asarray(sheen * sparkle * chance.between(0.35, 0.8))


def _lens(chance: Chance, picture: Array, rank_height: float, blurred: bool) -> Array:
    height, width = picture.shape[:2]
    fault = chance.pick(["focus", "shake", "few pixels"]) if blurred else None
    if fault == "focus":
        return cv2.GaussianBlur(picture, (0, 0), rank_height * chance.between(0.035, 0.085))
    if fault == "shake":
        reach, angle = rank_height * chance.between(0.05, 0.14), chance.angle()
        side = 2 * math.ceil(reach) + 3
        streak = np.zeros((side, side), np.uint8)
        end = np.array([math.cos(angle), math.sin(angle)]) * reach
        trace(streak, path(side // 2 - end, side // 2 + end), 1)
        return cv2.filter2D(picture, -1, streak / streak.sum())
    if fault == "few pixels":
        share = min(1, chance.between(_LEAST_RANK, 12) / rank_height)
        return resized(resized(picture, width * share, height * share), width, height)
    return cv2.GaussianBlur(picture, (0, 0), chance.between(0.2, 0.75))


def _grain(chance: Chance, picture: Array, strength: float) -> Array:
    size = picture.shape[1], picture.shape[0]
    speckle = chance.clouds(size, chance.between(1, 2))
    blotches = chance.clouds(size, 4) * chance.between(0, 0.7)
    return cv2.scaleAdd(
        cv2.merge([speckle + blotches, speckle, speckle - blotches]), strength, picture
    )


def _develop(chance: Chance, picture: Array) -> Array:
    """What a phone does next: sharpen, then set the saturation and the tone curve."""
    if chance.odds(0.45):
        amount = chance.between(0.2, 1.3)
        soft = cv2.GaussianBlur(picture, (0, 0), chance.between(0.7, 2))
        picture = cv2.addWeighted(picture, 1 + amount, soft, -amount, 0)
    saturation = chance.between(0.55, 1.25)
    picture = cv2.transform(picture, saturation * np.eye(3) + (1 - saturation) / 3)
    haze = chance.between(-0.06, 0.08) if chance.odds(0.88) else chance.between(0.08, 0.3)
    tones = haze + (1 - haze) * np.linspace(0, 1, 256) ** chance.scale(0.7, 1.4)
    curve = (255 * tones).clip(0, 255).astype(np.uint8)
    return cv2.LUT(picture.clip(0, 255).astype(np.uint8), curve)

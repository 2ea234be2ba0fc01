"""Curves, masks and stamps. Points are (x, y), with y downwards."""

import math

import cv2
import numpy as np

from .chance import Array, Colour

Point = tuple[float, float]
OPAQUE = 255
_FRACTION_BITS = 4  # OpenCV takes fractions of a pixel as fixed-point numbers.
_CURVE_STEPS = 16


def arc(centre: Point, radii: Point, start: float, end: float, squareness: float = 2) -> Array:
    """Part of an ellipse, clockwise in degrees from the right. Squareness above 2 boxes it."""
    angles = np.radians(np.linspace(start, end, 2 * _CURVE_STEPS))
    circle = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    return np.asarray(centre + np.sign(circle) * np.abs(circle) ** (2 / squareness) * radii)


def bezier(*controls: Point) -> Array:
    along = np.linspace(0, 1, _CURVE_STEPS)[:, None]
    last = len(controls) - 1
    terms = [
        math.comb(last, k) * along**k * (1 - along) ** (last - k) * control
        for k, control in enumerate(controls)
    ]
    return np.asarray(np.sum(terms, axis=0))


def path(*parts: Array | Point) -> Array:
    return np.vstack(parts)


def _fixed(points: Array) -> Array:
    return np.asarray(points * (1 << _FRACTION_BITS), np.int32)


def fill(image: Array, points: Array, colour: Colour | int = OPAQUE) -> None:
    cv2.fillPoly(image, [_fixed(points)], _ink(colour), cv2.LINE_AA, _FRACTION_BITS)


def trace(image: Array, points: Array, width: float, colour: Colour | int = OPAQUE) -> None:
    thickness = max(1, round(width))
    cv2.polylines(
        image, [_fixed(points)], False, _ink(colour), thickness, cv2.LINE_AA, _FRACTION_BITS
    )


def _ink(colour: Colour | int) -> tuple[float, ...]:
    return (colour,) if isinstance(colour, int) else (*colour, OPAQUE)


def box(left: float, top: float, right: float, bottom: float) -> Array:
    return path((left, top), (right, top), (right, bottom), (left, bottom), (left, top))


def disc(centre: Point, radius: float) -> Array:
    return arc(centre, (radius, radius), 0, 360)


def trimmed(mask: Array) -> Array:
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + height, left : left + width]


def resized(image: Array, width: float, height: float) -> Array:
    size = max(1, round(width)), max(1, round(height))
    shrinks = size[1] < image.shape[0]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR)


def at_height(mask: Array, height: float) -> Array:
    return resized(mask, height * mask.shape[1] / mask.shape[0], height)


def stamp(image: Array, mask: Array, centre: Point, colour: Colour) -> None:
    """Print the mask in one colour, as far as it is on the image."""
    height, width = mask.shape
    left, top = round(centre[0] - width / 2), round(centre[1] - height / 2)
    under = image[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    if under.size:
        height, width, channels = under.shape
        cover = mask[max(-top, 0) :, max(-left, 0) :][:height, :width] * np.float32(1 / OPAQUE)
        ink = plain(width, height, colour, OPAQUE if channels == 4 else None)
        under[:] = cv2.blendLinear(ink, under, cover, 1 - cover)


def plain(width: float, height: float, colour: Colour, alpha: int | None = None) -> Array:
    channels = colour if alpha is None else (*colour, alpha)
    dot = np.array([[channels]], np.uint8)
    return dot.repeat(max(1, round(width)), axis=1).repeat(max(1, round(height)), axis=0)


def pose(x: float = 0, y: float = 0, angle: float = 0, scale: float = 1) -> Array:
    """The matrix that scales, turns clockwise and then moves."""
    cos, sin = scale * math.cos(angle), scale * math.sin(angle)
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])


def project(matrix: Array, points: Array) -> Array:
    flat = np.asarray(points, float).reshape(-1, 1, 2)
    return cv2.perspectiveTransform(flat, matrix).reshape(points.shape)

"""A table that things are laid on, which keeps track of what still shows."""

import io
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from PIL import Image

from gin_api.photo.frames import mirror
from gin_api.photo.pyramid import Pyramid

from .camera import photograph, viewpoint
from .chance import Array, Chance
from .conditions import Condition
from .deck import Deck
from .drawing import OPAQUE, box, pose, project
from .press import Press
from .sprites import SOLID, Sprite
from .surfaces import surface

# OpenCV counts from the middle of the first pixel, and frames from its corner.
_FROM_MIDDLES = pose(0.5, 0.5)
_TO_MIDDLES = pose(-0.5, -0.5)


@dataclass(frozen=True)
class Corner:
    card: str
    letter: str
    frame: Array
    rank_shown: float  # The share of its ink that is neither covered nor out of the picture.
    pip_shown: float


@dataclass(frozen=True)
class Scene:
    jpeg: bytes
    corners: list[Corner]
    decoys: list[Array]
    is_mirrored: bool  # The frames are never mirrored, so they show the letters backwards.

    @cached_property
    def pyramid(self) -> Pyramid:
        return Pyramid(Image.open(io.BytesIO(self.jpeg)).convert("RGB"))

    def readable(self) -> set[str]:
        """The cards with a corner that plainly shows."""
        return {x.card for x in self.corners if x.rank_shown >= 0.8 and x.pip_shown >= 0.6}


class Table:
    def __init__(
        self, deck: Deck, size: tuple[int, int], per_mm: float, conditions: frozenset[Condition]
    ) -> None:
        self.chance: Chance = deck.chance
        self.deck, self.size, self.per_mm, self.conditions = deck, size, per_mm, conditions
        # Printed a little finer than it is seen, unless that is needlessly large.
        fineness = self.chance.between(1, 1.45) if per_mm < 3 else 1
        self.press = Press(deck, max(0.8, min(6, per_mm * fineness)))
        self._is_mirrored = Condition.MIRRORED in conditions
        self.pips = list(deck.pips.values())
        self._view = viewpoint(self.chance, size, per_mm, Condition.STEEP in conditions)
        self._picture = surface(self.chance, size, per_mm, self.pips)
        self._topmost = np.zeros(size[::-1], np.uint8)  # At each pixel, by order of laying.
        self._laid: list[tuple[Sprite, Array]] = []

    def lay(self, sprite: Sprite, place: Array) -> None:
        x, y = sprite.middle
        to_picture = self._view @ place @ pose(scale=1 / sprite.per_mm) @ pose(-x, -y)
        outline = project(to_picture, box(0, 0, 2 * x, 2 * y))
        left, top = np.clip(outline.min(axis=0), 0, self.size).astype(int)
        right, bottom = np.clip(outline.max(axis=0) + 1, 0, self.size).astype(int)
        if left == right or top == bottom:
            return
        warp = _TO_MIDDLES @ pose(-left, -top) @ to_picture @ _FROM_MIDDLES
        seen = cv2.warpPerspective(sprite.pixels, warp, (right - left, bottom - top))
        alpha = cv2.extractChannel(seen, 3)
        cover = alpha * np.float32(1 / OPAQUE)
        lit = self.chance.between(0.95, 1.03)  # No two cards catch the light alike.
        colours = cv2.convertScaleAbs(cv2.cvtColor(seen, cv2.COLOR_RGBA2RGB), alpha=lit)
        under = self._picture[top:bottom, left:right]
        under[:] = cv2.blendLinear(colours, under, cover, 1 - cover)
        self._laid.append((sprite, to_picture))
        np.copyto(self._topmost[top:bottom, left:right], len(self._laid), where=alpha > SOLID)

    def scene(self) -> Scene:
        corners: list[Corner] = []
        decoys: list[Array] = []
        for order, (sprite, to_picture) in enumerate(self._laid, 1):
            for index in sprite.indices:
                rank, pip = self._shows(project(to_picture, index.ink), order).mean(axis=1)
                if rank:
                    frame = self._as_seen(to_picture @ index.frame)
                    corners.append(Corner(index.card, index.letter, frame, rank, pip))
            if sprite.decoys:
                frames = to_picture @ sprite.decoys
                shows = self._shows(frames[:, :2, 2] / frames[:, 2:, 2], order)
                decoys += list(self._as_seen(frames[shows]))
        rank_height = self.deck.rank_height * self.per_mm
        picture = cv2.flip(self._picture, 1) if self._is_mirrored else self._picture
        jpeg = photograph(self.chance, picture, rank_height, self.conditions)
        return Scene(jpeg, corners, decoys, self._is_mirrored)

    def _shows(self, points: Array, order: int) -> Array:
        inside = np.asarray(((points >= 0) & (points < self.size)).all(axis=-1))
        x, y = np.moveaxis((points * inside[..., None]).astype(int), -1, 0)
        return np.asarray(inside & (self._topmost[y, x] == order))

    def _as_seen(self, homographies: Array) -> Array:
        """The affine frames that agree with the homographies at their origins, to first order."""
        scaled = homographies / homographies[..., 2:, 2:]
        scaled[..., :2] -= scaled[..., 2:] * scaled[..., 2:, :2]
        if self._is_mirrored:
            return np.asarray(mirror(self.size[0]) @ scaled @ mirror(0))
        return np.asarray(scaled)

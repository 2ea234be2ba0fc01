"""Prints a deck's faces, jokers and backs at one scale."""

import math
from functools import cached_property

import numpy as np

from .artwork import court_picture, souvenir_picture, tiled_pattern
from .chance import Array, Colour
from .deck import CARD_HEIGHT, Deck
from .drawing import Point, arc, at_height, box, fill, path, pose, stamp, trace
from .fonts import written
from .lettering import any_font, any_word
from .sprites import Index, Sprite

_FOUR = [(x, y) for x in (-1.0, 1.0) for y in (-1.0, 1.0)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = [*_FOUR, *((x, y / 3) for x, y in _FOUR)]
# Where a card's pips are, from -1 to 1 across and down.
_PIP_PLACES: dict[str, list[Point]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _FOUR,
    "5": [*_FOUR, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}
_INK_SAMPLES = 32


class Press:
    """Lengths here are in the sprites' pixels."""

    def __init__(self, deck: Deck, per_mm: float) -> None:
        self.deck, self.chance, self.per_mm = deck, deck.chance, per_mm
        chance, vary = self.chance, self.chance.between
        self.blank = deck.blank(per_mm)
        self.middle = np.array(self.blank.middle)
        self.half = np.array([deck.width, CARD_HEIGHT]) * per_mm / 2
        self.rank_height = deck.rank_height * per_mm
        column = (deck.index_width + vary(-0.6, 2.8)) * per_mm
        top = (vary(12, 22) if deck.jumbo and chance.odds(0.6) else vary(3.5, 12)) * per_mm
        self.panel = np.maximum(self.half - (column, top), 7 * per_mm)  # Half its size.
        self.pip_height = min(vary(12, 18) * per_mm, self.panel[0] * vary(0.65, 0.95))
        self.framed = chance.odds(0.75)
        self.frame_gap = vary(0, 2.4) * self.rank_height if chance.odds(0.3) else 0
        self.pip_inset = vary(0.2, 0.55), vary(0.5, 0.8)  # From the panel's edge, in pips.
        self.pip_by_rank = chance.odds(0.2)  # A court card's large pip, as in Europe.
        self.frames_pips = chance.odds(0.6 if deck.jumbo else 0.05)
        self.tint = chance.colour(saturation=(0.05, 0.3), value=(0.85, 1))
        self.line = chance.colour((0.55, 0.7), (0, 1), (0.05, 0.6))
        self.souvenir = chance.odds(0.05)

    def face(self, card: str) -> Sprite:
        """The card's code is a rank and a suit, such as TH."""
        rank, suit = card[0], card[1]
        sprite = self._sheet()
        if self.souvenir or rank in "JQK":
            self._print_court(sprite, suit)
        elif rank == "A":
            self._print_ace(sprite, suit)
        else:
            self._print_pips(sprite, rank, suit)
        self._print_indices(sprite, card)
        return sprite

    def joker(self) -> Sprite:
        chance, sprite = self.chance, self._sheet()
        self._paste(sprite, chance.pick(self._courts))
        ink, height = self.deck.inks[chance.pick("HS")], chance.between(3.5, 8) * self.per_mm
        letters = [at_height(self.deck.typeface.write(letter), height) for letter in "JOKER"]
        star = at_height(_star(), height * chance.between(0.8, 1.3))
        column = chance.pick([letters, [star, *letters], [letters[0], star], [star]], [7, 1, 1, 1])
        step = height * chance.between(1.1, 1.35)
        for row, mask in enumerate(column):
            place = np.array([4.5, 4]) * self.per_mm + (0, height / 2 + row * step) - self.half
            sprite.print(mask, self._at(place), ink)
            stamp(sprite.pixels, mask[::-1, ::-1], self._at(-place), ink)
        return sprite

    @cached_property
    def back(self) -> Sprite:
        chance, sprite = self.chance, self._sheet()
        width, height = (2 * (self.half - chance.between(1, 5) * self.per_mm)).astype(int)
        step, pips = chance.scale(2, 12) * self.per_mm, list(self.deck.pips.values())
        self._paste(sprite, tiled_pattern(chance, (width, height), step, pips))
        if chance.odds(0.4):
            self._print_words(sprite, 0, chance.between(4, 10), chance.colour())
        return sprite

    def _sheet(self) -> Sprite:
        return Sprite(self.blank.pixels.copy(), self.per_mm)

    def _at(self, offset: Array | Point) -> Point:
        x, y = (self.middle + offset).tolist()
        return x, y

    @cached_property
    def _courts(self) -> list[Array]:
        width, height = (2 * self.panel).astype(int)
        if self.souvenir:
            return [souvenir_picture(self.chance, (width, height))]
        pips = list(self.deck.pips.values())
        picture = court_picture(self.chance, (width, height), self.deck.paper, pips)
        return [picture, picture[:, ::-1]]

    def _paste(self, sprite: Sprite, picture: Array) -> None:
        height, width = picture.shape[:2]
        left, top = (self.middle - (width / 2, height / 2)).astype(int)
        sprite.pixels[top : top + height, left : left + width, :3] = picture

    def _print_frame(self, sprite: Sprite) -> None:
        (x, y), gap = self.panel, min(self.frame_gap, self.panel[0])
        half = path((gap / 2 - x, -y), (x, -y), (x, y - gap))  # It may leave room for the index.
        for outline in (half, -half):
            trace(sprite.pixels, self.middle + outline, 0.3 * self.per_mm, self.line)

    def _print_pip(self, sprite: Sprite, suit: str, place: Array, mask: Array) -> None:
        sprite.print(mask[::-1] if place[1] > 1 else mask, self._at(place), self.deck.inks[suit])

    def _print_court(self, sprite: Sprite, suit: str) -> None:
        self._paste(sprite, self.chance.pick(self._courts))
        if self.framed:
            self._print_frame(sprite)
        if not self.souvenir:
            pip = self.deck.pip(suit, self.pip_height * self.chance.between(0.75, 1))
            place = self.panel - np.array(pip.shape[::-1]) * self.chance.between(0.35, 0.75)
            if self.pip_by_rank:
                place[1] = self.half[1] - self.deck.top_margin * self.per_mm - len(pip) / 2
            else:
                place[0] *= self.chance.pick([1, -1], [4, 1])
            self._print_pip(sprite, suit, -place, pip)
            self._print_pip(sprite, suit, place, pip)

    def _print_ace(self, sprite: Sprite, suit: str) -> None:
        chance, ink = self.chance, self.deck.inks[suit]
        ornate = chance.odds(0.85 if suit == "S" else 0.12)
        height = self.panel[0] * chance.between(1.2, 2) if ornate else self.pip_height
        sprite.print(self.deck.pip(suit, height), self._at((0, 0)), ink)
        if ornate:
            for _ in range(chance.whole(0, 8)):
                x, y = chance.arrays.normal(0, height / 7, 2)
                radius = height * chance.between(0.03, 0.15)
                for side in (x, -x):
                    curl = arc(self._at((side, y)), (radius, radius), 0, 360)
                    trace(sprite.pixels, curl, 0.4 * self.per_mm, self.deck.paper)
            for row in range(chance.whole(0, 3)):
                down = height / 2 + (4 + 5 * row) * self.per_mm
                self._print_words(sprite, down, chance.between(1.5, 4.5), ink)

    def _print_words(self, sprite: Sprite, down: float, mm: float, ink: Colour) -> None:
        font, height = any_font(self.chance, self.deck.fonts), mm * self.per_mm
        x, y = self._at((-self.panel[0] * self.chance.between(0.5, 0.9), down))
        for _ in range(3):
            word = written(font, any_word(self.chance))
            if x + height * word.shape[1] / word.shape[0] < self.middle[0] + self.panel[0]:
                x = sprite.write(word, (x, y), height, ink) + height / 2

    def _print_pips(self, sprite: Sprite, rank: str, suit: str) -> None:
        pip = self.deck.pip(suit, self.pip_height)
        reach = self.panel - np.array(pip.shape[::-1]) * (
            0.65 if self.frames_pips else self.pip_inset
        )
        if self.frames_pips:
            fill(sprite.pixels, box(*self._at(-self.panel), *self._at(self.panel)), self.tint)
            self._print_frame(sprite)
        for place in _PIP_PLACES[rank]:
            self._print_pip(sprite, suit, reach * place, pip)

    def _print_indices(self, sprite: Sprite, card: str) -> None:
        deck, per_mm, height = self.deck, self.per_mm, self.rank_height
        name, suit = card[0].replace("T", "10"), card[1]
        rank = at_height(deck.shape(name), height * (1.08 if name == "Q" else 1))
        pip = deck.pip(suit, deck.pip_height * per_mm, deck.pip_squeeze)
        column = (deck.side_margin + deck.index_width) / 2 * per_mm
        inset = max(column, rank.shape[1] / 2 + per_mm), deck.top_margin * per_mm + len(rank) / 2
        across, down = np.add(rank.shape, pip.shape)[::-1] / 2 + deck.pip_gap * per_mm
        rank_ink, pip_ink = self._ink_points(rank), self._ink_points(pip)
        for side in (-1, 1) if deck.four_corners else (-1,):
            rank_at = (self.half - inset) * (side, -1)
            pip_at = rank_at + ((-side * across, 0) if deck.pip_beside else (0, down))
            for turn in (1, -1):
                for mask, place in ((rank, rank_at), (pip, pip_at)):
                    stamp(
                        sprite.pixels, mask[::turn, ::turn], self._at(turn * place), deck.inks[suit]
                    )
                ink = self.middle + turn * np.array([rank_at + rank_ink, pip_at + pip_ink])
                angle = 0 if turn == 1 else math.pi
                frame = pose(*self._at(turn * rank_at), angle, len(rank))
                if name in deck.foreign:
                    sprite.decoys.append(frame)
                else:
                    sprite.indices.append(Index(card, frame, ink))

    def _ink_points(self, mask: Array) -> Array:
        """Spread over a sign's ink, about its middle, to tell later how much of it is covered."""
        height, width = mask.shape
        inked = np.flatnonzero(mask >= mask.max() // 2)
        y, x = np.divmod(inked[self.chance.arrays.integers(len(inked), size=_INK_SAMPLES)], width)
        return np.stack([x + (1 - width) / 2, y + (1 - height) / 2], axis=1)


def _star() -> Array:
    mask = np.zeros((64, 64), np.uint8)
    spikes = [(32 if k % 2 else 13, math.tau * k / 10) for k in range(10)]
    fill(mask, path(*((32 + r * math.sin(a), 32 + r * math.cos(a)) for r, a in spikes)))
    return mask

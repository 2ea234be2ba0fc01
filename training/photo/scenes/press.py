"""Prints a deck's faces, jokers and backs at one scale."""

import math
from functools import cached_property
from itertools import product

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
_NAMES = ("ALEXANDRE", "ARGINE", "CHARLES", "DAVID", "JUDITH", "LAHIRE", "PALLAS", "RACHEL")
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
        self.pip_by_rank = chance.odds(0.1)  # A court card's large pip.
        self.frames_pips = chance.odds(0.6 if deck.jumbo else 0.05)
        self.tint = chance.colour(saturation=(0.05, 0.3), value=(0.85, 1))
        self.line = chance.colour((0.55, 0.7), (0, 1), (0.05, 0.6))
        self.souvenir = chance.odds(0.05)
        self.has_scenic_aces = deck.continental and chance.odds(0.15)
        self.has_bare_courts = deck.continental and chance.odds(0.1)  # Only the large pip.
        self.has_names = deck.continental and chance.odds(0.3)
        # The large pip's height, its gap from the rank, and how far below the rank's top it starts.
        self.court_pip = self.rank_height * np.array(
            [vary(1.1, 2.2), vary(-0.05, 0.3), vary(0, 0.4)]
        )
        self.clearing = vary(0.2, 2.5) * per_mm  # Round an index that a picture would run into.
        margins = np.array([deck.side_margin, deck.top_margin]) - vary(0.2, 2)
        self.whole = self.half - np.maximum(margins, 0.8) * per_mm  # A panel round the indices.

    def face(self, card: str) -> Sprite:
        """The card's code is a rank and a suit, such as TH."""
        rank, suit = card[0], card[1]
        sprite = self._sheet()
        is_pictured = rank in "JQK" or self.souvenir or (rank == "A" and self.has_scenic_aces)
        if is_pictured and self.deck.continental:
            self._print_continental(sprite, rank)
        elif is_pictured:
            self._print_court(sprite, suit)
        elif rank == "A":
            self._print_ace(sprite, suit)
        else:
            self._print_pips(sprite, rank, suit)
        self._print_indices(sprite, card, is_pictured and self.deck.continental)
        if self.has_names and rank in "JQK":
            self._print_name(sprite)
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
        if chance.odds(0.25):  # A border of pips, any two of which are much like an index.
            size, ink = chance.between(4, 9) * self.per_mm, chance.colour(saturation=(0, 0.6))
            reach = self.half - size
            for along, side in product((0, 1), (1, -1)):
                for distance in np.arange(-reach[along], reach[along], 1.3 * size):
                    place = np.where(np.arange(2) == along, distance, side * reach)
                    sprite.print(at_height(chance.pick(pips), size), self._at(place), ink)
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
        width, height = (2 * (self.whole if self.deck.continental else self.panel)).astype(int)
        if self.souvenir:
            return [souvenir_picture(self.chance, (width, height))]
        pips = list(self.deck.pips.values())
        ground = self.tint if self.chance.odds(0.08) else self.deck.paper
        picture = court_picture(self.chance, (width, height), ground, pips)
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

    def _print_continental(self, sprite: Sprite, rank: str) -> None:
        chance, (x, y) = self.chance, self.whole
        if rank == "A":
            self._paste(sprite, souvenir_picture(chance, (int(1.8 * x), int(1.8 * y))))
        else:
            self._paste(sprite, chance.pick(self._courts))

    def _print_name(self, sprite: Sprite) -> None:
        """Up the side of a French court card, where it may run through an index."""
        chance, (x, y) = self.chance, self.whole
        name = written(any_font(chance, self.deck.fonts), chance.pick(_NAMES))
        name = np.rot90(at_height(name, chance.between(2, 3.2) * self.per_mm))
        place = np.array([x - 3 * self.per_mm, chance.between(-0.8, -0.3) * y])
        for turn in (1, -1):
            stamp(sprite.pixels, name[::turn, ::turn], self._at(turn * place), self.line)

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

    def _print_indices(self, sprite: Sprite, card: str, is_in_picture: bool) -> None:
        deck, per_mm, height = self.deck, self.per_mm, self.rank_height
        letter, suit = deck.letter(card[0]), card[1]
        rank = at_height(deck.shape(letter), height * (1.08 if letter in ("Q", "Д") else 1))
        pip = deck.pip(suit, deck.pip_height * per_mm, deck.pip_squeeze)
        column = (deck.side_margin + deck.index_width) / 2 * per_mm
        inset = max(column, rank.shape[1] / 2 + per_mm), deck.top_margin * per_mm + len(rank) / 2
        across, down = np.add(rank.shape, pip.shape)[::-1] / 2 + deck.pip_gap * per_mm
        has_large_pip = is_in_picture and card[0] in "JQK"
        is_bare = has_large_pip and self.has_bare_courts
        corners = []  # For each, the rank and then its pips, with their places.
        for side in (-1, 1) if deck.four_corners and not is_bare else (-1,):
            at = (self.half - inset) * (side, -1)
            small = pip, at + ((-side * across, 0) if deck.pip_beside else (0, down))
            corners.append([(rank, at)] if is_bare else [(rank, at), small])
        if has_large_pip and (is_bare or not deck.pip_beside):
            large = deck.pip(suit, self.court_pip[0])
            beside, below = np.add(rank.shape, large.shape)[::-1] / 2 + self.court_pip[1]
            is_below = is_bare and self.chance.odds(0.5)
            move = (
                (max(0, beside - column) / 2, below)
                if is_below
                else (beside, (len(large) - height) / 2 + self.court_pip[2])
            )
            corners[0].append((large, corners[0][0][1] + move))
        if is_in_picture:
            self._make_room(sprite, [sign for signs in corners for sign in signs])
        for signs, turn in product(corners, (1, -1)):
            for mask, place in signs:
                stamp(sprite.pixels, mask[::turn, ::turn], self._at(turn * place), deck.inks[suit])
            ink = np.array([place + self._ink_points(mask) for mask, place in signs[:2]])
            frame = pose(*self._at(turn * signs[0][1]), 0 if turn == 1 else math.pi, len(rank))
            sprite.indices.append(Index(card, letter, frame, self.middle + turn * ink))

    def _make_room(self, sprite: Sprite, signs: list[tuple[Array, Array]]) -> None:
        """Clear the picture from under the signs, and draw the frame that goes round them."""
        for (mask, place), turn in product(signs, (1, -1)):
            x, y = np.array(mask.shape[::-1]) * 0.55 + self.clearing
            patch = (turn * place + arc((0, 0), (x, y), 0, 360, 3)).clip(-self.whole, self.whole)
            fill(sprite.pixels, self.middle + patch, self.deck.paper)
        if self.framed:
            outline = box(*self._at(-self.whole), *self._at(self.whole))
            trace(sprite.pixels, outline, 0.3 * self.per_mm, self.line)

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

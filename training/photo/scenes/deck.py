"""A newly invented deck: its size, inks, lettering and the place of everything on a card."""

import cv2
import numpy as np

from gin_api.game.cards.bits import RANKS
from gin_api.photo.letters import DECKS

from .chance import Array, Chance, Colour
from .conditions import Condition
from .drawing import arc, fill, path, resized, trace
from .fonts import Fonts, has
from .lettering import Typeface
from .pips import invent_pips
from .sprites import Sprite, cut_out
from .strokes import Pen

CARD_HEIGHT = 88.0  # mm
# By rank, the letters that it has in any country.
ANY_LETTERS = {
    rank: sorted({letters[k] for letters in DECKS.values()}) for k, rank in enumerate(RANKS)
}


class Deck:
    """Its lengths are in mm. With no `country`, each card has the letters of any."""

    def __init__(
        self,
        chance: Chance,
        fonts: Fonts,
        conditions: frozenset[Condition],
        country: str | None = "english",
    ) -> None:
        vary = chance.between
        self.chance, self.fonts, self.country = chance, fonts, country
        self.width = vary(56, 64)
        self.jumbo = Condition.JUMBO in conditions
        # On the Continent the index is small, and a court card's frame and figure take it in.
        self.continental = not self.jumbo and chance.odds(0.15 if country == "english" else 0.5)
        usual = (4.5, 8.5) if self.continental else (6, 11.5)
        self.rank_height = vary(12.5, 20) if self.jumbo else chance.scale(*usual)
        self.pip_height = self.rank_height * (
            vary(0.5, 0.85) if chance.odds(0.8) else vary(0.8, 1.25)
        )
        self.pip_gap = self.rank_height * chance.scale(0.06, 0.5)
        self.pip_beside = chance.odds(0.025)
        self.top_margin, self.side_margin = vary(1.5, 6.5), vary(0.7, 4.2)
        if self.continental:
            self.top_margin, self.side_margin = vary(3, 7), vary(2, 5.5)
        self.four_corners = chance.odds(0.15 if self.jumbo else 0.6 if self.continental else 0.25)
        self.paper, self.inks = _inks(chance, Condition.FOUR_COLOURS in conditions)
        self.pips = invent_pips(chance, fonts)
        self.pip_squeeze = vary(0.72, 1.12)
        self.typeface = Typeface(chance, fonts)
        self.pen, self.is_penned = Pen(chance), chance.odds(0.55)
        self._shapes: dict[str, Array] = {}

    @property
    def index_width(self) -> float:
        """How much of a card's edge must show for its index to be read, in mm."""
        widths: list[tuple[int, ...]] = [self.shape(rank).shape for rank in ("8", "K")]
        return self.side_margin + self.rank_height * max(wide / high for high, wide in widths)

    def letter(self, rank: str) -> str:
        if self.country is None:
            return self.chance.pick(ANY_LETTERS[rank])
        return DECKS[self.country][RANKS.index(rank)]

    def shape(self, letter: str) -> Array:
        if letter not in self._shapes:
            is_set = not self.is_penned and has(self.typeface.file, letter)
            self._shapes[letter] = (self.typeface if is_set else self.pen).write(letter)
        return self._shapes[letter]

    def pip(self, suit: str, height: float, squeeze: float = 1) -> Array:
        mask = self.pips[suit]
        return resized(mask, squeeze * height * mask.shape[1] / mask.shape[0], height)

    def blank(self, per_mm: float) -> Sprite:
        """A card with nothing printed on it."""
        chance = self.chance
        width, height = round(self.width * per_mm), round(CARD_HEIGHT * per_mm)
        radius = chance.between(2, 5) * per_mm
        right, bottom = width - 1 - radius, height - 1 - radius
        centres = [(right, bottom), (radius, bottom), (radius, radius), (right, radius)]
        bends = [arc(c, (radius, radius), 90 * k, 90 * k + 90) for k, c in enumerate(centres)]
        outline = path(*bends, bends[0][0])
        shape = np.zeros((height, width), np.uint8)
        fill(shape, outline)
        card = cut_out(chance, shape, self.paper, per_mm, chance.scale(0.15, 1.2))
        # The cut edge is darker than the face or catches the light, and often does not show.
        edge: Array = np.zeros(card.pixels.shape[:2], np.uint8)
        trace(edge, outline + card.middle - (width / 2, height / 2), 0.25 * per_mm)
        darker = chance.between(-0.12, 0.4) if chance.odds(0.93) else chance.between(0.4, 0.9)
        shade: Array = 1 - edge * np.float32(darker / 255)
        shade += chance.clouds(
            (edge.shape[1], edge.shape[0]), chance.scale(1.5, 20)
        ) * chance.scale(0.002, 0.02)
        shading = cv2.merge([shade, shade, shade, np.ones_like(shade)])
        card.pixels = cv2.multiply(card.pixels, shading, dtype=cv2.CV_8U)
        return card


def _inks(chance: Chance, four_colours: bool) -> tuple[Colour, dict[str, Colour]]:
    paper = chance.colour((0.08, 0.16), (0, 0.06 if chance.odds(0.8) else 0.3), (0.86, 0.98))
    black = chance.colour((0.55, 0.75), (0, 0.4), (0.03, 0.25))
    red = chance.colour((-0.035, 0.03), (0.68, 1), (0.5, 0.97))
    if four_colours:
        blue = chance.colour((0.55, 0.66), (0.6, 1), (0.45, 0.9))
        green = chance.colour((0.28, 0.43), (0.6, 1), (0.35, 0.7))
        orange = chance.colour((0.06, 0.13), (0.8, 1), (0.8, 0.97))
        schemes = (green, blue, black), (green, orange, black), (blue, orange, black)
        skat = black, orange, green
        clubs, diamonds, spades = chance.pick([*schemes, skat], [4, 1, 1, 2])
        return paper, {"C": clubs, "D": diamonds, "H": red, "S": spades}
    if chance.odds(0.025):
        paper, black = black, chance.colour((0.1, 0.16), (0, 0.5), (0.7, 1))
        red = chance.colour((-0.03, 0.03), (0.6, 0.9), (0.8, 1))
    elif chance.odds(0.015):
        paper = chance.colour((0.1, 0.15), (0.3, 0.7), (0.7, 0.95))  # Gold foil.
    return paper, {"C": black, "D": red, "H": red, "S": black}

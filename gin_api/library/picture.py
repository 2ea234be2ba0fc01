"""A picture of a hand."""

from dataclasses import replace
from typing import Never

from gin_api.game.analysis import analyze
from gin_api.game.cards.card import Cards
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.library.arguments import REQUIRED, CardsLike, RulesLike, read
from gin_api.requests.hands import PictureQuery

_QUERY = PictureQuery()


class Png(bytes):
    """A PNG file, which a notebook shows as a picture."""

    def _repr_png_(self) -> bytes:
        return bytes(self)


def drawn(hand: Cards, rules: Rules = CLASSIC, **size: int) -> Png:
    plain = replace(rules, oklahoma=False, spade_doubles=False)  # Melds need no upcard.
    return Png(analyze(hand, plain)._repr_png_(**size))


def hand_picture(
    hand: CardsLike = REQUIRED,
    rules: RulesLike = None,
    *,
    width: int | None = None,
    **more: Never,
) -> Png:
    """Draw 1 to 11 cards in their best melds, with the count."""
    return drawn(**read(_QUERY, locals()))

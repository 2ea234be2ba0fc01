"""Melds and layoffs as players declare them: as bare cards, or as a reply gave them."""

from collections.abc import Mapping
from typing import Any, get_args

from gin_api.game.cards.aces import ROUND_THE_CORNER
from gin_api.game.cards.bits import HAND_SIZE
from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import MeldType
from gin_api.game.cards.solver import run_cards, set_cards
from gin_api.game.scoring.results import Layoff
from gin_api.requests.base import RequestSchema, as_fields, invalid
from gin_api.requests.cards import CardGroup, OneCard
from gin_api.requests.fields import Choice, Field, Items, Whole
from gin_api.requests.forms import LONG_TEXT, reference

ONLY_WITH_A_KNOCK = "Melds are laid down only with a knock."


def _meld(cards: Cards, type: MeldType | None = None) -> Cards:
    # Where an ace may go is checked with the rules.
    melded = run_cards(cards.bits, ROUND_THE_CORNER) if type == "run" else set_cards(cards.bits)
    if type and cards.bits != melded:
        raise invalid((), "invalid_meld", f"{cards} is not a {type}.")
    return cards


class DeclaredMeld(RequestSchema):
    makes = _meld

    type = Choice("If it is given, it must be true of the cards.", get_args(MeldType))
    cards = CardGroup("The meld's cards.", 0, HAND_SIZE + 1, required=True)


class Melds(Items):
    """A player's melds, each read as its cards."""

    def __init__(self, description: str) -> None:
        meld = CardGroup("One meld.", 0, HAND_SIZE + 1, DeclaredMeld(), required=True)
        super().__init__(description, meld, 0, HAND_SIZE)


def _layoff(card: Card, meld: int | None = None) -> Card | Layoff:
    return card if meld is None else Layoff(card, meld)


class DeclaredLayoff(RequestSchema):
    makes = _layoff

    card = OneCard("The card laid off.", required=True)
    meld = Whole("The index of the knocker's meld that it goes on. By default, any.", 0, 99)


class _Layoff(OneCard):
    _as_object = DeclaredLayoff()

    def read(self, given: Any) -> Any:
        if isinstance(fields := as_fields(given), Mapping) and fields.keys() & {"card", "meld"}:
            return self._as_object.load(given)
        return super().read(given)


class Layoffs(Field):
    """Cards in one string, or a list of cards and layoffs."""

    _as_text = CardGroup("", 0, HAND_SIZE)
    _as_list = Items("", _Layoff("", required=True), 0, HAND_SIZE)
    _as_list.name = "layoffs"

    def __init__(self) -> None:
        items = {"anyOf": [reference("CardInput"), reference(DeclaredLayoff)]}
        description = "All the cards laid off. By default, the best that the cards allow."
        super().__init__(description, anyOf=[LONG_TEXT, {"type": "array", "items": items}])

    def read(self, given: Any) -> Any:
        if isinstance(given, str | Card | Cards):
            return self._as_text.read(given)
        layoffs = self._as_list.deserialize(given)
        self._as_text.read([x.card if isinstance(x, Layoff) else x for x in layoffs])  # No repeats.
        return layoffs

"""Melds and layoffs as players declare them: as bare cards, or as a reply gave them."""

from typing import Any

from gin_api.game.cards.bits import HAND_SIZE, CardBit, CardBits, spell
from gin_api.game.cards.solver import run_cards, set_cards
from gin_api.game.faults import refusal
from gin_api.game.scoring.sides import Layoff
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.schemas.card_forms import CardObject, many_cards, reference
from gin_api.web.schemas.fields import CardGroup, Choice, Field, Items, OneCard, Whole


class DeclaredMeld(RequestSchema):
    type = Choice("If it is given, it must be true of the cards.", ("run", "set"))
    cards = CardGroup("The meld's cards.", 0, HAND_SIZE + 1, required=True)

    def build(self, values: dict[str, Any]) -> CardBits:
        cards: CardBits = values["cards"]
        claimed = values.get("type")
        if claimed and cards != (run_cards if claimed == "run" else set_cards)(cards):
            raise refusal((), "invalid_meld", f"{spell(cards)} is not a {claimed}.")
        return cards


class DeclaredLayoff(RequestSchema):
    card = OneCard("The card laid off.", required=True)
    meld = Whole("The index of the knocker's meld that it goes on. By default, any.", 0, 99)

    def build(self, values: dict[str, Any]) -> CardBit | Layoff:
        return Layoff(**values) if "meld" in values else values["card"]


# What the spec reaches only by reference.
SCHEMAS = (CardObject, DeclaredMeld, DeclaredLayoff)


class _Meld(CardGroup):
    _as_object = DeclaredMeld()

    def __init__(self) -> None:
        super().__init__("One meld.", 0, HAND_SIZE + 1, required=True)
        self.metadata = {
            **self.metadata,
            "anyOf": [*self.metadata["anyOf"], reference(DeclaredMeld)],
        }

    def read(self, given: Any) -> Any:
        return self._as_object.load(given) if isinstance(given, dict) else super().read(given)


class Melds(Items):
    """A player's melds, each read as its cards."""

    def __init__(self, description: str) -> None:
        super().__init__(description, _Meld(), 0, HAND_SIZE)


class _Layoff(OneCard):
    _as_object = DeclaredLayoff()

    def read(self, given: Any) -> Any:
        if isinstance(given, dict) and ("card" in given or "meld" in given):
            return self._as_object.load(given)
        return super().read(given)


class Layoffs(Field):
    """Cards in one string, or a list of cards and layoffs."""

    _as_text = CardGroup("", 0, HAND_SIZE)
    _as_list = Items("", _Layoff("", required=True), 0, HAND_SIZE)
    _as_list.name = "layoffs"

    def __init__(self, description: str) -> None:
        super().__init__(description, anyOf=many_cards(reference(DeclaredLayoff)))

    def read(self, given: Any) -> Any:
        return (self._as_text if isinstance(given, str) else self._as_list).deserialize(given)

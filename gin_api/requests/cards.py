"""The fields that take cards, and the body whose `numbering` holds for all of them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from gin_api.game.cards.bits import DECK_SIZE, HAND_SIZE, CardBit
from gin_api.game.cards.card import CARDS, Card, cards_in_order, cards_of
from gin_api.game.cards.numberings import CHOICES, NUMBERINGS
from gin_api.game.cards.text import read_cards
from gin_api.requests.base import RequestSchema, WholeRequest, as_fields, invalid
from gin_api.requests.fields import Choice, Field
from gin_api.requests.forms import reference
from gin_api.requests.items import NUMBERING, read_item


class OneCard(Field):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, anyOf=[reference("CardInput")], **options)

    def read(self, given: Any) -> Any:
        if isinstance(card := read_item(given), str):
            raise invalid((), "invalid_card", card)
        return CARDS[card]


class CardGroup(Field):
    """Different cards in any order, or else an object that `or_object` reads."""

    def __init__(
        self,
        description: str,
        fewest: int = 0,
        most: int = DECK_SIZE,
        or_object: RequestSchema | None = None,
        **options: Any,
    ) -> None:
        forms: list[type | str] = ["CardsInput", *([type(or_object)] if or_object else [])]
        super().__init__(description, anyOf=[*map(reference, forms)], **options)
        self.fewest, self.most, self.or_object = fewest, most, or_object

    def read(self, given: Any) -> Any:
        if self.or_object and isinstance(as_fields(given), Mapping):
            return self.or_object.load(given)
        return cards_of(sum(self.in_order(given)))

    def in_order(self, given: Any, *, repeats: bool = False) -> list[CardBit]:
        cards = [given] if isinstance(given, Card) else given
        return read_cards(cards, read_item, self.fewest, self.most, repeats=repeats)


class CardsInText(CardGroup):
    def __init__(self, description: str, *counts: Any, **options: Any) -> None:
        super().__init__(description, *counts, **options)
        self.metadata = {"description": description, "type": "string"}  # As an address has them.


class Hand(CardGroup):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, HAND_SIZE, HAND_SIZE + 1, **options)


class CardSequence(CardGroup):
    """Cards whose order matters, and which may come round again."""

    def read(self, given: Any) -> Any:
        return cards_in_order(self.in_order(given, repeats=True))


class Deck(CardGroup):
    def read(self, given: Any) -> Any:
        return cards_in_order(self.in_order(given))


_NUMBERING = Choice(
    "How cards that are sent as integers are numbered: 13 × suit + rank, with the ace at 0 "
    "and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in "
    "any order that is written out, such as `CDHS`.",
    NUMBERINGS,
    CHOICES,
    name="numbering",
)


@contextmanager
def numbered(numbering: object) -> Iterator[None]:
    """It is read first and alone, since no card can be read without it."""
    token = NUMBERING.set(None if numbering is None else _NUMBERING.load(numbering, "numbering"))
    try:
        yield
    finally:
        NUMBERING.reset(token)


class RequestBody(WholeRequest):
    """A request with cards. Its `numbering` holds for them all, and is not passed on."""

    numbering = _NUMBERING

    def load(self, data: Any, **options: Any) -> Any:
        if not isinstance(data, dict) or data.get("numbering") is None:
            return super().load(data, **options)
        with numbered(data["numbering"]):
            values = super().load(data, **options)
        del values["numbering"]
        return values

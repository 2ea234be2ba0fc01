"""The forms in which cards may be sent, for the OpenAPI document. The game's parser reads them."""

from typing import Any

from marshmallow import INCLUDE, Schema, fields

from gin_api.game.cards.bits import DECK_SIZE
from gin_api.game.cards.items import ACE_HIGH
from gin_api.game.cards.scanner import LONGEST_CARD, LONGEST_TEXT

_TEXT = {"type": "string", "maxLength": LONGEST_CARD}
_NUMBER = {"type": "integer", "minimum": 0, "maximum": DECK_SIZE - 1}
_RANK: list[dict[str, Any]] = [
    {"type": "string"},
    {"type": "integer", "minimum": 1, "maximum": ACE_HIGH},
]


def _key(description: str, *forms: dict[str, Any]) -> fields.Raw:
    return fields.Raw(allow_none=True, metadata={"description": description, "anyOf": list(forms)})


class CardObject(Schema):
    class Meta:
        unknown = INCLUDE

    code = _key(
        "The whole card, such as `0H`. Or give `suit` with `rank` or `value`.", _TEXT, _NUMBER
    )
    rank = _key("A word, a letter or a number. 1 and 14 are an ace, and 11 is a jack.", *_RANK)
    value = _key("Another name for `rank`. It is not the card's points.", *_RANK)
    suit = _key("A word, a letter or a symbol. All the keys must agree.", {"type": "string"})


def one_card() -> list[dict[str, Any]]:
    """Text, an integer in the request's `numbering`, or an object."""
    return [_TEXT, _NUMBER, {"$ref": f"#/components/schemas/{CardObject.__name__}"}]


def many_cards(*other_items: dict[str, Any]) -> list[dict[str, Any]]:
    """One string, or a list."""
    items = {"anyOf": [*one_card(), *other_items]}
    return [{"type": "string", "maxLength": LONGEST_TEXT}, {"type": "array", "items": items}]

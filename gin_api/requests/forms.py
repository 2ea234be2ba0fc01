"""The forms in which cards may be sent, as the OpenAPI document describes them."""

from typing import Any

from marshmallow import INCLUDE, Schema, fields

from gin_api.game.cards.bits import DECK_SIZE, RANKS, SUITS
from gin_api.game.cards.text import LONGEST_CARD, LONGEST_TEXT

ACE_HIGH = 14
_TEXT = {"type": "string", "maxLength": LONGEST_CARD}
LONG_TEXT = {"type": "string", "maxLength": LONGEST_TEXT}
NULL = {"type": "null"}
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
    value = _key("The rank, or the card's points if `rank` or `code` names the card.", *_RANK)
    suit = _key("A word, a letter or a symbol. All the keys must agree.", {"type": "string"})


def reference(schema: type | str) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{getattr(schema, '__name__', schema)}"}


_CARD = {"pattern": f"^[{RANKS}][{SUITS}]$"}
_PAIR = {"type": "array", "items": {"anyOf": _RANK}, "minItems": 2, "maxItems": 2}

CARD_TYPES: dict[str, dict[str, Any]] = {
    "Card": {"description": "A rank, then a suit, as in `TH`.", "type": "string", **_CARD},
    "CardOrNull": {"description": "A card, or null for none.", "type": ["string", "null"], **_CARD},
    "CardInput": {
        "description": "Text, an integer in the `numbering`, an object, or a rank and a suit.",
        "anyOf": [_TEXT, _NUMBER, reference(CardObject), _PAIR],
    },
    "CardsInput": {
        "description": "Cards in one string, or in a list.",
        "anyOf": [LONG_TEXT, {"type": "array", "items": reference("CardInput")}],
    },
}

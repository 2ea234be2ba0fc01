"""What `/v1/photo` takes and gives."""

import re
from typing import Any

from werkzeug.datastructures import MultiDict

from gin_api.game.cards.bits import DECK_SIZE
from gin_api.game.faults import quote, refusal, shorten
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.photo import limits
from gin_api.web.schemas import described as a
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.schemas.described import Reply
from gin_api.web.schemas.fields import CardGroup, Whole

_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,9}\s*")


class PhotoQuery(RequestSchema):
    count = Whole(
        "How many cards to expect. It decides between readings: fewer may come back.", 1, DECK_SIZE
    )
    exclude = CardGroup("Cards that cannot be there, such as `AS,KD`.")  # type: ignore[assignment]
    hands = Whole(
        "Divide the cards, by where they lie, into this many hands of near equal size.",
        1,
        MOST_PLAYERS,
    )

    def read_query(self, query: MultiDict[str, str]) -> Any:
        """An empty value counts as left out, and `exclude` may be given more than once."""
        given: dict[str, object] = {}
        for name, values in query.lists():
            if len(values) > 1 and name != "exclude":
                raise refusal((shorten(name),), "duplicate_field", f"{quote(name)} is given twice.")
            text = ",".join(values)
            is_number = name != "exclude" and _NUMBER.fullmatch(text)
            given[name] = int(text) if is_number else text or None
        return self.read(given)


class SeenCard(Reply):
    card = a.card("The card.")
    confidence = a.chance("The chance that this card is there.")
    at = a.many(
        a.chance("A share."),
        "Its clearest corner, as shares of the upright picture's width and height.",
        minItems=2,
        maxItems=2,
    )
    alternatives = a.cards("What else the corner may be, the likeliest first.")
    hand = a.whole("Its hand, from 0. They are numbered from the picture's top, or its left.")


class Photo(Reply):
    cards = a.many(SeenCard, "Each card once, by rank and then by suit.")
    doubtful = a.many(SeenCard, "Corners that may be a card, and any cards beyond `count`.")
    width = a.whole("The upright picture's width, in pixels.")
    height = a.whole("Its height.")


def _parameter(name: str) -> dict[str, Any]:
    schema = dict(PhotoQuery().fields[name].metadata)
    about = {"name": name, "in": "query", "description": schema.pop("description")}
    return about | {"schema": schema if "type" in schema else {"type": "string"}}


_FILE = {"type": "string", "format": "binary"}
_FORM = {"type": "object", "properties": {"photo": _FILE}, "required": ["photo"]}
DOCUMENTATION = {
    "parameters": [_parameter(name) for name in PhotoQuery().fields],
    "requestBody": {
        "description": (
            f"A JPEG, PNG or WebP of up to {limits.BYTES // 2**20} MiB and "
            f"{limits.PIXELS // 10**6} megapixels, by itself or as a form's file."
        ),
        "required": True,
        "content": {
            "multipart/form-data": {"schema": _FORM},
            "application/octet-stream": {"schema": _FILE},
        },
    },
}

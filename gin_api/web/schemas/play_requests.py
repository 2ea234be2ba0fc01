"""The turns of a hand, as they are sent."""

from typing import Any, get_args

from gin_api.advisor import Turn
from gin_api.advisor.history import Draw
from gin_api.advisor.position import SEATS
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.schemas.fields import (
    Choice,
    OneCard,
)


class HistoryTurn(RequestSchema):
    player = Choice("Whose turn it was. `opponent` plays next after `me`.", SEATS, required=True)
    draw = Choice("Where the card came from, or `pass`.", get_args(Draw), required=True)
    discard = OneCard("The card thrown. Left out of a pass, and of my turn in progress.")
    card = OneCard("The card drawn, where it is known.")

    def build(self, values: dict[str, Any]) -> Turn:
        return Turn(**values)

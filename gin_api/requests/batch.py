"""The request for many analyses. A bad hand is read as its fault, and spoils no other."""

from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from marshmallow.fields import Raw

from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, CardBit, CardBits
from gin_api.game.cards.numberings import NUMBERINGS
from gin_api.game.cards.text import CODES, read_cards
from gin_api.game.faults import Fault, InvalidInputError
from gin_api.requests.cards import OneCard, RequestBody
from gin_api.requests.fields import Items
from gin_api.requests.forms import reference
from gin_api.requests.hands import FIRST_UPCARD
from gin_api.requests.items import NUMBERING, read_item
from gin_api.requests.rules import RulesField

MOST_HANDS = 10_000


class Hands(NamedTuple):
    cards: list[CardBits]
    faults: dict[int, Fault]  # By place, a bad hand's first. Such a hand has no cards.


def _sums(hands: list[Any]) -> list[CardBits]:
    """The cards of each hand added up, if all are lists of codes or of integers."""
    table: dict[Any, CardBit] = CODES
    with suppress(KeyError, TypeError):
        # In a table, true and 1.0 would pass for 1.
        if (numbering := NUMBERING.get()) and set(map(type, chain(*hands))) <= {int, str}:
            table = table | dict(enumerate(NUMBERINGS[numbering]))
        if set(map(type, hands)) == {list}:
            return [sum(map(table.__getitem__, hand)) for hand in hands]
    return [NO_CARD] * len(hands)


class _Hands(Items):
    def read(self, given: list[Any]) -> Hands:
        hands = Hands(_sums(given), {})
        for place, cards in enumerate(hands.cards):
            # A card that comes twice loses a bit.
            if not (cards and cards.bit_count() == len(given[place]) <= HAND_SIZE + 1):
                try:
                    hands.cards[place] = sum(read_cards(given[place], read_item, 1, HAND_SIZE + 1))
                except InvalidInputError as error:
                    hands.cards[place], hands.faults[place] = NO_CARD, error.faults[0]
        return hands


class BatchRequest(RequestBody):
    first_upcard = OneCard(FIRST_UPCARD)
    hands = _Hands(
        "The hands, each of 1 to 11 cards.",
        Raw(metadata={"anyOf": [reference("CardsInput")]}),
        0,
        MOST_HANDS,
        required=True,
    )
    rules = RulesField()

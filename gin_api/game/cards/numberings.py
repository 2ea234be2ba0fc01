"""Cards as the integers that other programs give them."""

from typing import Literal, TypeAlias

from gin_api.game.cards.bits import NAMES, RANKS, CardBit
from gin_api.game.faults import quote, refusal

Numbering: TypeAlias = Literal["openspiel", "rlcard", "eaai"]

_SUIT_ORDERS: dict[Numbering, str] = {"openspiel": "SCDH", "rlcard": "SHDC", "eaai": "CHSD"}
_BY_NAME = {name: card for card, name in NAMES.items()}

NUMBERINGS: dict[Numbering, dict[int, CardBit]] = {
    numbering: dict(enumerate(_BY_NAME[rank + suit] for suit in suits for rank in RANKS))
    for numbering, suits in _SUIT_ORDERS.items()
}
_CHOICES = ", ".join(NUMBERINGS)


def numbered_deck(numbering: Numbering) -> dict[int, CardBit]:
    if numbering not in NUMBERINGS:
        detail = f"numbering must be one of {_CHOICES}, not {quote(numbering)}."
        raise refusal(("numbering",), "invalid_value", detail)
    return NUMBERINGS[numbering]


def numbered_card(number: int, numbering: Numbering | None) -> CardBit | str:
    """The card, or the reason why there is none."""
    if numbering is None:
        why = f'programs number the deck differently, so give numbering ({_CHOICES}) or write "TH"'
    elif card := numbered_deck(numbering).get(number):
        return card
    else:
        why = f"{numbering} numbers the deck from 0 to {len(NAMES) - 1}"
    return f"{quote(number)} is not a card: {why}."

"""Cards as the integers that other programs give them."""

from itertools import permutations

from gin_api.game.cards.bits import NAMES, RANKS, SUITS, CardBit
from gin_api.game.faults import quote, refusal

PROGRAMS = {"openspiel": "SCDH", "rlcard": "SHDC", "eaai": "CHSD"}
_ORDERS = PROGRAMS | {order: order for order in map("".join, permutations(SUITS))}
_BY_NAME = {name: card for card, name in NAMES.items()}

NUMBERINGS: dict[str, dict[int, CardBit]] = {
    numbering: dict(enumerate(_BY_NAME[rank + suit] for suit in suits for rank in RANKS))
    for numbering, suits in _ORDERS.items()
}
CHOICES = f"{', '.join(PROGRAMS)}, or an order of the suits such as {SUITS}"


def check_numbering(numbering: object) -> None:
    if numbering is not None and not (isinstance(numbering, str) and numbering in NUMBERINGS):
        detail = f"numbering must be {CHOICES}, not {quote(numbering)}."
        raise refusal(("numbering",), "invalid_value", detail)


def numbered_card(number: int, numbering: str | None) -> CardBit | str:
    """The card, or the reason why there is none."""
    if numbering is None:
        why = f'programs number the deck differently, so give numbering ({CHOICES}) or write "TH"'
    elif card := NUMBERINGS[numbering].get(number):
        return card
    else:
        why = f"{numbering} numbers the deck from 0 to {len(NAMES) - 1}"
    return f"{quote(number)} is not a card: {why}."

"""Cards as the integers that other programs give them."""

from itertools import permutations

from gin_api.game.cards.bits import LANE, RANKS, SUITS, CardBit
from gin_api.game.faults import quote, refusal

_PROGRAMS = {"openspiel": "SCDH", "rlcard": "SHDC", "eaai": "CHSD"}
_ORDERS = _PROGRAMS | {order: order for order in map("".join, permutations(SUITS))}
NUMBERINGS: dict[str, list[CardBit]] = {
    name: [1 << LANE * SUITS.index(suit) + rank for suit in suits for rank in range(len(RANKS))]
    for name, suits in _ORDERS.items()
}
CHOICES = f"{', '.join(_PROGRAMS)}, or an order of the suits such as {SUITS}"


def number_of(card: CardBit, numbering: str) -> int:
    if not isinstance(numbering, str) or numbering not in NUMBERINGS:
        detail = f"numbering must be {CHOICES}, not {quote(numbering)}."
        raise refusal(("numbering",), "invalid_value", detail)
    return NUMBERINGS[numbering].index(card)

"""Cards as bits.

Any group of cards is one integer with a 16-bit lane for each suit, and the ace in a lane's
lowest bit. The three spare bits of a lane keep a shift from carrying a king round to an ace.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gin_api.game.kernel import kernel, leading_zeros, trailing_zeros

CardBit: TypeAlias = int  # One bit.
CardBits: TypeAlias = int  # Any number of bits.
Ints: TypeAlias = NDArray[np.int64]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
HAND_SIZE = 10

LANE = 16
ONE_SUIT = (1 << len(RANKS)) - 1
ACES = sum(1 << LANE * suit for suit in range(len(SUITS)))
DECK = ONE_SUIT * ACES
SPADES = ONE_SUIT << LANE * SUITS.index("S")
DECK_SIZE = DECK.bit_count()
NO_CARD = 0

# In the order in which cards are always listed: by rank, then by suit.
NAMES: dict[CardBit, str] = {
    1 << (LANE * s + r): rank + suit for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)
}
ORDER: dict[CardBit, int] = {card: place for place, card in enumerate(NAMES)}

RANK_VALUES = np.minimum(np.arange(1, len(RANKS) + 1), 10)
# The points in every possible holding of one suit.
_SUIT_VALUES = (
    (np.arange(ONE_SUIT + 1)[:, None] >> np.arange(len(RANKS)) & 1) @ RANK_VALUES
).astype(np.uint8)


@kernel
def value(cards: CardBits) -> int:
    """The points in `cards`: an ace counts 1, a picture 10."""
    points = 0
    for suit in range(4):
        points += _SUIT_VALUES[cards >> LANE * suit & ONE_SUIT]
    return points


@kernel
def first_card(cards: CardBits) -> CardBit:
    # Negation flips every bit above the lowest one.
    return cards & -cards


@kernel
def rank_of(card: CardBit) -> int:
    """0 for an ace, 12 for a king."""
    return trailing_zeros(card) & (LANE - 1)


@kernel
def same_rank(cards: CardBits) -> CardBits:
    """All four suits of each rank in `cards`."""
    # Fold the lanes onto the lowest; multiplying by the aces copies it back into all four.
    cards |= cards >> 2 * LANE
    return ((cards | cards >> LANE) & ONE_SUIT) * ACES


@kernel
def highest_card(cards: CardBits) -> CardBit:
    """A card of the highest rank in `cards`, which must not be empty."""
    rank = 63 - leading_zeros(same_rank(cards) & ONE_SUIT)
    return first_card(cards & ACES << rank)


@kernel
def neighbours(cards: CardBits) -> CardBits:
    """The cards one rank above or below, in the same suit."""
    return (cards << 1 | cards >> 1) & DECK


def each(cards: CardBits) -> list[CardBit]:
    """The single cards, by rank and then by suit."""
    found, cards = [], int(cards)
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return sorted(found, key=ORDER.__getitem__)


@lru_cache(maxsize=4096)  # Melds and loose cards come again and again, even within one reply.
def _names(cards: CardBits) -> tuple[str, ...]:
    bits = int(cards)
    return tuple([name for card, name in NAMES.items() if card & bits])


def card_names(cards: CardBits) -> list[str]:
    return list(_names(cards))


def spell(cards: CardBits) -> str:
    return " ".join(card_names(cards))


_LIST_ENDS = 1 << len(RANKS)  # A spare bit, which is written after the cards.
_ITEMS = np.array([*(f'"{name}",' for name in NAMES.values()), "]   ["], np.bytes_)
_ITEM_PLACES = [bit.bit_length() - 1 for bit in (*NAMES, _LIST_ENDS)]


def json_of_many(groups: Sequence[CardBits]) -> list[str]:
    """Each group's `card_names` as JSON, many times as fast for thousands."""
    words = np.array(groups, dtype="<u8") | _LIST_ENDS
    bits = np.unpackbits(words.view(np.uint8), bitorder="little").reshape(-1, 64)
    held = np.flatnonzero(bits.view(bool).take(_ITEM_PLACES, axis=1)).astype(np.uint32)
    text = "[" + _ITEMS.take(held % len(_ITEMS)).tobytes().decode()
    return text.replace(",]", "]").split()[:-1]

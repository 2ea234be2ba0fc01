"""Cards as bits.

Any group of cards is one integer with a 16-bit lane for each suit, and the ace in a lane's
lowest bit. The three spare bits of a lane keep a shift from carrying a king into the next suit.
"""

from functools import lru_cache
from typing import TypeAlias

from gin_api.game.compilable import compilable

CardBit: TypeAlias = int  # One bit.
CardBits: TypeAlias = int  # Any number of bits.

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

HIGHEST_VALUE = 10
_SUIT_VALUES = b"\0"  # The points in every possible holding of one suit.
for _rank in range(1, len(RANKS) + 1):
    _SUIT_VALUES += bytes(points + min(_rank, HIGHEST_VALUE) for points in _SUIT_VALUES)


# In a kernel, each of these three is one instruction. The last two need a bit that is set.
def count_bits(bits: int) -> int:
    return bits.bit_count()


def trailing_zeros(bits: int) -> int:
    return (~bits & bits - 1).bit_count()


def leading_zeros(bits: int) -> int:
    return 64 - int(bits).bit_length()


@compilable
def value(cards: CardBits) -> int:
    """The points in `cards`: an ace counts 1, a picture 10."""
    # The 0 keeps the sum of bytes signed in a kernel.
    low = 0 + _SUIT_VALUES[cards & ONE_SUIT] + _SUIT_VALUES[cards >> LANE & ONE_SUIT]
    return low + _SUIT_VALUES[cards >> 2 * LANE & ONE_SUIT] + _SUIT_VALUES[cards >> 3 * LANE]


@compilable
def first_card(cards: CardBits) -> CardBit:
    # Negation flips every bit above the lowest one.
    return cards & -cards


@compilable
def rank_of(card: CardBit) -> int:
    """0 for an ace, 12 for a king."""
    return trailing_zeros(card) & (LANE - 1)


@compilable
def same_rank(cards: CardBits) -> CardBits:
    """All four suits of each rank in `cards`."""
    # Fold the lanes onto the lowest; multiplying by the aces copies it back into all four.
    cards |= cards >> 2 * LANE
    return ((cards | cards >> LANE) & ONE_SUIT) * ACES


@compilable
def highest_card(cards: CardBits) -> CardBit:
    """A card of the highest rank in `cards`, which must not be empty."""
    rank = 63 - leading_zeros(same_rank(cards) & ONE_SUIT)
    return first_card(cards & ACES << rank)


@compilable
def neighbours(cards: CardBits) -> CardBits:
    """The cards one rank above or below, in the same suit."""
    return (cards << 1 | cards >> 1) & DECK


def first_row(cards: CardBits) -> CardBits:
    """The first card, and those that follow it in its suit without a gap."""
    # Adding the lowest bit carries through its row, and so clears just that row.
    return cards & ~(cards + first_card(cards))


def each(cards: CardBits) -> list[CardBit]:
    """The single cards, by rank and then by suit."""
    found = []
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return sorted(found, key=ORDER.__getitem__)


@lru_cache(maxsize=4096)  # Melds and loose cards come again and again, even within one reply.
def _names(cards: CardBits) -> tuple[str, ...]:
    return tuple([name for card, name in NAMES.items() if card & cards])


def names_of(cards: CardBits) -> list[str]:
    return list(_names(cards))


def spell(cards: CardBits) -> str:
    return " ".join(names_of(cards))

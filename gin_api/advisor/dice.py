"""Random numbers without hidden state: each is a hash of a seed and a counter."""

import numpy as np

from gin_api.game.cards.bits import Card, Cards
from gin_api.game.kernel import count_bits, kernel

# SplitMix64's constants.
_STEP, _MIX_1, _MIX_2 = np.array(
    [0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB], dtype=np.uint64
)
_BITS = 20  # A roll has three independent fields of this width.
_RANGE = 1 << _BITS


@kernel
def roll(seed: int, counter: int) -> int:
    """63 random bits, which can seed further rolls."""
    bits = np.uint64(seed) + np.uint64(counter + 1) * _STEP
    bits = (bits ^ bits >> np.uint64(30)) * _MIX_1
    bits = (bits ^ bits >> np.uint64(27)) * _MIX_2
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@kernel
def fraction(luck: int, field: int) -> float:
    """A number between 0 and 1, from field 0, 1 or 2 of a roll."""
    return ((luck >> _BITS * field & _RANGE - 1) + 0.5) / _RANGE


@kernel
def below(luck: int, field: int, count: int) -> int:
    """A whole number from 0 to `count` - 1, from field 0, 1 or 2 of a roll."""
    return (luck >> _BITS * field & _RANGE - 1) * count >> _BITS


@kernel
def any_card(luck: int, field: int, cards: Cards) -> Card:
    skip = below(luck, field, count_bits(cards))
    start = 0
    for width in (32, 16, 8, 4, 2, 1):  # Halve the range of bits that holds the chosen card.
        lower = count_bits(cards >> start & (1 << width) - 1)
        above = skip >= lower
        skip -= lower * above
        start += width * above
    return cards & 1 << start

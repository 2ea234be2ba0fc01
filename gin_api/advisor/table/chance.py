"""Random numbers without hidden state: each is a hash of a seed and a counter."""

import numpy as np

from gin_api.advisor.kernel import kernel
from gin_api.game.cards.bits import CardBit, CardBits, count_bits, first_card

# SplitMix64's constants.
_STEP, _MIX_1, _MIX_2 = np.array(
    [0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB], dtype=np.uint64
)
_RANGE = 2.0**63
TRACE = 1e-7  # The chance of what can happen, though no sample has shown it.


def exact(chance: float) -> float:
    """Without the last bits of its sums, so that what is certain is 0 or 1."""
    return round(chance, 13) + 0.0


@kernel
def random_bits(seed: int, counter: int) -> int:
    """63 random bits, which can seed further numbers."""
    bits = np.uint64(seed) + np.uint64(counter + 1) * _STEP
    bits = (bits ^ bits >> np.uint64(30)) * _MIX_1
    bits = (bits ^ bits >> np.uint64(27)) * _MIX_2
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@kernel
def fraction(seed: int, counter: int) -> float:
    return random_bits(seed, counter) / _RANGE


@kernel
def any_card(cards: CardBits, bits: int) -> CardBit:
    """One of `cards`, picked by random `bits`."""
    for _ in range(bits % count_bits(cards)):
        cards ^= first_card(cards)
    return first_card(cards)

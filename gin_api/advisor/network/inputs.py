"""How features are declared and noted, and the measures that they share.

A feature is a small table of rows, indexed by up to four facts. No fact names a suit, so whatever
is learnt in one suit holds in all.
"""

import math
from typing import TypeAlias

import numpy as np

from gin_api.advisor.kernel import kernel
from gin_api.advisor.network.layers import MOST_FEATURES, Reading
from gin_api.game.cards.bits import (
    DECK,
    CardBit,
    CardBits,
    count_bits,
    neighbours,
    rank_of,
    same_rank,
    trailing_zeros,
    value,
)

Feature: TypeAlias = tuple[int, int, int, int, int]  # Its first row, and the range of each fact.


class Features:
    """The rows of one network, after those of `base`. Changing them means training again."""

    def __init__(self, base: "Features | None" = None) -> None:
        self.declared: list[Feature] = [*base.declared] if base else []

    @property
    def rows(self) -> int:
        return sum(math.prod(feature[1:]) for feature in self.declared)

    def declare(self, a: int = 1, b: int = 1, c: int = 1, d: int = 1) -> Feature:
        self.declared.append((self.rows, a, b, c, d))
        return self.declared[-1]


@kernel
def _within(fact: int, size: int) -> int:
    return max(0, min(int(fact), size - 1))  # numba 0.62 has no min of a flag and a number.


@kernel
def note(
    reading: Reading, feature: Feature, a: int = 0, b: int = 0, c: int = 0, d: int = 0
) -> None:
    """List a feature's row. A fact outside its range counts as the nearest one inside it."""
    start, a_size, b_size, c_size, d_size = feature
    row = _within(a, a_size) * b_size + _within(b, b_size)
    row = (row * c_size + _within(c, c_size)) * d_size + _within(d, d_size)
    reading.rows[reading.count] = start + row
    reading.count = min(reading.count + 1, MOST_FEATURES - 1)


_BAND_ENDS = (*range(11), 12, 15, 19, 24, 30, 37, 45, 55)
BANDS = len(_BAND_ENDS) + 1
_BAND = np.searchsorted(_BAND_ENDS, np.arange(_BAND_ENDS[-1] + 2))

_STAGE_ENDS = (2, 3, 4, 6, 9, 13, 17, 21, 25, 28)
STAGES = len(_STAGE_ENDS) + 1
_STAGE = np.searchsorted(_STAGE_ENDS, np.arange(DECK.bit_count()))

_HEIGHT_ENDS = (2, 6)
HEIGHTS = len(_HEIGHT_ENDS) + 1
_HEIGHT = np.searchsorted(_HEIGHT_ENDS, np.arange(16))

SCALES = _BAND_ENDS, _STAGE_ENDS, _HEIGHT_ENDS  # They give many features' rows their meaning.

_STATES = 5
SURROUNDINGS = _STATES**4
# For five bits in a row, the outer four as digits in base five.
_DIGITS = (np.arange(32)[:, None] >> np.array([0, 1, 3, 4]) & 1) @ _STATES ** np.arange(4)


@kernel
def band(cards: CardBits) -> int:
    """The points in `cards`: exact up to 10, and ever coarser above."""
    return int(_BAND[min(value(cards), len(_BAND) - 1)])


@kernel
def stage(stock: int) -> int:
    """The size of the stock: exact near its end."""
    return int(_STAGE[stock])


@kernel
def height(card: CardBit) -> int:
    """Low, middling or high."""
    return int(_HEIGHT[rank_of(card)])


@kernel
def _digits(cards: CardBits, place: int) -> int:
    # Shifted up first, so that even the lowest ace has two bits below it.
    return int(_DIGITS[cards << 2 >> place & 0b11111])


@kernel
def surroundings(
    card: CardBit, first: CardBits, second: CardBits, third: CardBits, fourth: CardBits
) -> int:
    """Which of four separate groups, if any, holds each card that could run with `card`."""
    place = trailing_zeros(card)
    low = _digits(first, place) + 2 * _digits(second, place)
    return low + 3 * _digits(third, place) + 4 * _digits(fourth, place)


@kernel
def ways_to_meld(card: CardBit, cards: CardBits) -> int:
    """How many three-card melds `card` makes with two of `cards`."""
    # Each bit of `starts` is the lowest card of a run; three of them would include `card`.
    starts = (cards | card) & (cards | card) >> 1 & (cards | card) >> 2
    mates = count_bits(cards & same_rank(card) & ~card)
    return count_bits(starts & (card | card >> 1 | card >> 2)) + mates * (mates - 1) // 2


@kernel
def close_to(cards: CardBits) -> CardBits:
    """The cards of the same rank, or next in the suit."""
    return same_rank(cards) | neighbours(cards)


@kernel
def related_to(cards: CardBits) -> CardBits:
    """The cards that could be in a three-card meld with one of `cards`."""
    return close_to(cards) | neighbours(neighbours(cards))

"""Making each count as common among the samples as it is in play.

Dealt card by card, a sample cannot aim at a total. So the reader gives a patient player too few
low counts, and an early knocker hands that they would have knocked with.
"""

import numpy as np

from gin_api.advisor.kernel import Floats, Ints, kernel, long_kernel
from gin_api.advisor.network.styles import STYLE_COUNT
from gin_api.advisor.network.tallies import (
    COUNT_ENDS,
    HIGH_BONUSES,
    LOW_LIMIT,
    TURN_ENDS,
    load_tallies,
)
from gin_api.game.cards.bits import CardBits, value
from gin_api.game.cards.solver import least_loose, may_knock
from gin_api.game.hand_rules import HandRules
from gin_api.game.referee.seats import NEXT

_TURN_BANDS, _COUNT_BANDS = len(TURN_ENDS) + 1, len(COUNT_ENDS) + 1
# Where a sound player is more or less ready to knock, the reader errs in other ways.
_LARGE_TABLE, _LOW_LIMIT, _LOW_BONUSES, _HIGH_BONUSES = _SETTINGS = range(4)
KINDS = len(_SETTINGS) * STYLE_COUNT * _TURN_BANDS * _COUNT_BANDS * 2


@kernel
def _band(ends: tuple[int, ...], number: int) -> int:
    band = 0
    for end in ends:
        band += number > end
    return band


@kernel
def _setting(players: int, hand_rules: HandRules) -> int:
    if players > 2:
        return _LARGE_TABLE
    if hand_rules.knock_limit <= LOW_LIMIT:
        return _LOW_LIMIT
    high = hand_rules.gin_bonus + hand_rules.undercut_bonus >= HIGH_BONUSES
    return _HIGH_BONUSES if high else _LOW_BONUSES


@kernel
def kind_of(hand: CardBits, style: int, turns: int, players: int, hand_rules: HandRules) -> int:
    """One number below `KINDS`, for the setting, style, turns, count and whether it may knock."""
    loose = least_loose(hand)
    manner = _setting(players, hand_rules) * STYLE_COUNT + style
    player = manner * _TURN_BANDS + _band(TURN_ENDS, turns)
    count = player * _COUNT_BANDS + _band(COUNT_ENDS, value(loose))
    return 2 * count + may_knock(loose, hand_rules)


@long_kernel
def _weigh(
    hands: Ints, styles: Ints, turns: int, hand_rules: HandRules, by_kind: Floats, weights: Floats
) -> None:
    samples, players = hands.shape
    for sample in range(samples):
        for hand in hands[sample, NEXT:]:
            weights[sample] *= by_kind[kind_of(hand, styles[sample], turns, players, hand_rules)]


def balanced_picks(hands: Ints, styles: Ints, turns: int, hand_rules: HandRules) -> Ints:
    """As many samples again, in order, with some dropped and some repeated."""
    weights = np.ones(len(hands))
    _weigh(hands, styles, turns, hand_rules, load_tallies().balance, weights)
    # The styles have been weighed already, so each keeps its share.
    weights *= np.bincount(styles)[styles] / np.bincount(styles, weights)[styles]
    return np.searchsorted(weights.cumsum(), np.arange(len(hands)) + 0.5)

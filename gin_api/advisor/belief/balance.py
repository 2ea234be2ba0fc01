"""Making each count as common among the samples as it is in play.

Dealt card by card, a sample cannot aim at a total. So the reader gives a patient player too few
low counts, and an early knocker hands that they would have knocked with.
"""

import numpy as np

from gin_api.advisor.belief.reader import Floats
from gin_api.advisor.belief.styles import STYLE_COUNT
from gin_api.advisor.tallies import COUNT_ENDS, TURN_ENDS, load_tallies
from gin_api.game.cards.bits import CardBits, Ints, value
from gin_api.game.cards.solver import least_loose, may_knock
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import kernel, long_kernel
from gin_api.game.play.view import NEXT

_TURN_BANDS, _COUNT_BANDS = len(TURN_ENDS) + 1, len(COUNT_ENDS) + 1
KINDS = STYLE_COUNT * _TURN_BANDS * _COUNT_BANDS * 2


@kernel
def _band(ends: tuple[int, ...], number: int) -> int:
    band = 0
    for end in ends:
        band += number > end
    return band


@kernel
def kind_of(hand: CardBits, style: int, turns: int, hand_rules: HandRules) -> int:
    """One number below `KINDS`, for the style, the turns, the count and whether it may knock."""
    loose = least_loose(hand)
    player = style * _TURN_BANDS + _band(TURN_ENDS, turns)
    count = player * _COUNT_BANDS + _band(COUNT_ENDS, value(loose))
    return 2 * count + may_knock(loose, hand_rules)


@long_kernel
def _weigh(
    hands: Ints, styles: Ints, turns: int, hand_rules: HandRules, by_kind: Floats, weights: Floats
) -> None:
    for sample in range(len(hands)):
        for hand in hands[sample, NEXT:]:
            weights[sample] *= by_kind[kind_of(hand, styles[sample], turns, hand_rules)]


def balanced_picks(hands: Ints, styles: Ints, turns: int, hand_rules: HandRules) -> Ints:
    """As many samples again, in order, with some dropped and some repeated."""
    weights = np.ones(len(hands))
    _weigh(hands, styles, turns, hand_rules, load_tallies().balance, weights)
    # The styles have been weighed already, so each keeps its share.
    weights *= np.bincount(styles)[styles] / np.bincount(styles, weights)[styles]
    return np.searchsorted(weights.cumsum(), np.arange(len(hands)) + 0.5)

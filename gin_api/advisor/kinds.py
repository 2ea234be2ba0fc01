"""The kinds of player that an opponent may be, and how likely each is to make a move."""

import math
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from gin_api.advisor.dice import any_card, below, fraction, roll
from gin_api.advisor.features import Floats, Holding, View, after_taking
from gin_api.advisor.policy import discard_worth
from gin_api.game.cards.bits import HAND_SIZE, RANK_VALUES, Card, Cards, first_card, rank_of, value
from gin_api.game.cards.solver import completions, may_knock
from gin_api.game.hand_rules import DEAD_STOCK, HandRules
from gin_api.game.kernel import kernel, trailing_zeros

Style: TypeAlias = Literal["unknown", "knocks_early", "plays_for_gin"]

# What an upcard would do for a hand.
USELESS, LOW, ALLOWS_KNOCK, FITS, MELDS = range(5)
_LOW_CARD = 3
_EARLY_TURNS = 3  # Even a player for gin knocks this soon, while the others' counts are high.
_MISSED_GIN = 0.002


class Kind(NamedTuple):
    share: float  # How common the kind is taken to be.
    early: bool  # Whether it knocks as soon as it may.
    by_value: float  # How strongly it throws the card worth most,
    by_rank: float  # the highest card,
    by_plan: float  # or the card that a hand-builder would.
    slip: float  # How often it throws any card at all.
    misses_knock: float  # How often it goes against its habit of knocking or not.
    takes: tuple[float, float, float, float, float]  # By what the upcard would do.


KINDS = {
    "highest first": Kind(0.22, True, 0, 4, 0, 0.005, 0.005, (0.001, 0.003, 0.9, 0.1, 0.99)),
    "least deadwood": Kind(0.22, True, 4, 0, 0, 0.005, 0.005, (0.001, 0.003, 0.1, 0.9, 0.99)),
    "builder": Kind(0.10, True, 0.2, 0, 0.6, 0.02, 0.05, (0.01, 0.1, 0.6, 0.3, 0.97)),
    "careless": Kind(0.04, True, 0.4, 0, 0.1, 0.3, 0.3, (0.12, 0.2, 0.4, 0.6, 0.75)),
    "gin hunter": Kind(0.32, False, 0, 0, 1, 0.02, 0.01, (0.001, 0.005, 0.01, 0.1, 0.98)),
    "patient": Kind(0.10, False, 0.5, 0, 0.4, 0.03, 0.1, (0.01, 0.1, 0.2, 0.3, 0.95)),
}

# The same, as arrays for the kernels.
SHARES, KNOCKS_EARLY, _BY_VALUE, _BY_RANK, _BY_PLAN, _SLIP, _MISSES_KNOCK, _TAKES = (
    np.array(column, dtype=np.float64) for column in zip(*KINDS.values(), strict=True)
)
_RANK_APPEAL = np.outer(_BY_VALUE, RANK_VALUES) + np.outer(_BY_RANK, range(len(RANK_VALUES)))
_RANK_ODDS = np.exp(_RANK_APPEAL)
# Adding one of these to each appeal and taking the highest samples in proportion to exp(appeal).
_GUMBEL = -np.log(-np.log((np.arange(256) + 0.5) / 256))


def prior(style: Style) -> Floats:
    """How likely each kind is, before any play is seen."""
    told = {"knocks_early": KNOCKS_EARLY, "plays_for_gin": 1 - KNOCKS_EARLY}
    shares: Floats = SHARES if style == "unknown" else SHARES * told[style]
    return shares / float(shares.sum())


@kernel
def _use_of(upcard: Card, hand: Cards, hand_rules: HandRules) -> int:
    after = after_taking(hand, upcard, HAND_SIZE + 1)
    if upcard & completions(hand):
        return FITS if upcard & after else MELDS
    if may_knock(after, hand_rules):
        return ALLOWS_KNOCK
    return LOW if value(upcard) <= _LOW_CARD else USELESS


@kernel
def take_chance(kind: int, upcard: Card, hand: Cards, hand_rules: HandRules) -> float:
    return float(_TAKES[kind, _use_of(upcard, hand, hand_rules)])


@kernel
def knock_chance(kind: int, deadwood: int, turn: int, stock: int) -> float:
    """The chance of knocking, for a player who may."""
    if deadwood == 0:
        return 1 - _MISSED_GIN
    habit = KNOCKS_EARLY[kind] or turn < _EARLY_TURNS
    # One who waits for gin by judgement, not by rule, is likelier to knock on the last turn.
    doubt = _MISSES_KNOCK[kind] * (5 if stock <= DEAD_STOCK and not habit else 1)
    return float(1 - doubt if habit else doubt)


@kernel
def _odds(
    kind: int, plan: Floats, card: Card, held: Holding, view: View, hand_rules: HandRules
) -> float:
    odds = _RANK_ODDS[kind, rank_of(card)]
    if _BY_PLAN[kind]:
        odds *= math.exp(_BY_PLAN[kind] * discard_worth(plan, card, held, view, hand_rules))
    return float(odds)


@kernel
def discard_chance(
    kind: int,
    plan: Floats,
    card: Card,
    cards: Cards,
    held: Holding,
    view: View,
    hand_rules: HandRules,
) -> float:
    """The chance of throwing `card`, where `cards` are the loose ones that may be thrown."""
    slipped = float(_SLIP[kind]) / (HAND_SIZE + 1)
    if not card & cards:
        return slipped if cards else 1 / HAND_SIZE
    own = total = 0.0
    while cards:
        other = first_card(cards)
        cards ^= other
        odds = _odds(kind, plan, other, held, view, hand_rules)
        total += odds
        own += odds * (other == card)
    return slipped + float(1 - _SLIP[kind]) * own / total


@kernel
def sample_discard(
    kind: int,
    plan: Floats,
    luck: int,
    cards: Cards,
    held: Holding,
    view: View,
    hand_rules: HandRules,
) -> Card:
    """A discard from `cards`. Each card's luck is its own, so like hands make like choices."""
    if fraction(luck, 2) < _SLIP[kind]:
        return any_card(roll(luck, 0), 0, cards)
    best, most = cards, -np.inf
    while cards:
        card = first_card(cards)
        cards ^= card
        appeal = _RANK_APPEAL[kind, rank_of(card)]
        appeal += _GUMBEL[below(roll(luck, trailing_zeros(card)), 0, len(_GUMBEL))]
        if _BY_PLAN[kind]:
            appeal += _BY_PLAN[kind] * discard_worth(plan, card, held, view, hand_rules)
        best, most = (card, appeal) if appeal > most else (best, most)
    return best

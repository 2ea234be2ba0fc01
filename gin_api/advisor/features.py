"""What a player looks at in choosing a move, as numbers for a policy to weigh."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gin_api.game.cards.bits import (
    DECK,
    HAND_SIZE,
    RANK_VALUES,
    Card,
    Cards,
    highest_card,
    neighbours,
    rank_of,
    same_rank,
    value,
)
from gin_api.game.cards.solver import best_sets, completions, extensions, loose_cards, may_knock
from gin_api.game.hand_rules import DEAD_STOCK, HandRules
from gin_api.game.kernel import count_bits, kernel

Floats: TypeAlias = NDArray[np.float64]
Features: TypeAlias = tuple[float, ...]

DISCARD_FEATURES, TAKE_FEATURES, KNOCK_FEATURES = 14, 9, 13

# A policy has its own weights for each phase of the hand and, to discard, each loose count.
_PHASE_OF_TURN = np.array([0, 0, 1, 1, 2, 2, 3, 3, 3, 4])
_SHAPE_OF_LOOSE = np.array([0, 0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 5])
PHASES, SHAPES = int(_PHASE_OF_TURN.max()) + 1, int(_SHAPE_OF_LOOSE.max()) + 1
DISCARD_CONTEXTS = PHASES * SHAPES


class View(NamedTuple):
    """What one player can see."""

    hand: Cards
    seen: Cards  # Every card that has been face up.
    feared: Cards  # What the next player is known to hold.
    spurned: Cards  # What the next player has thrown or left.
    turn: int  # How many turns this player has had.


class Holding(NamedTuple):
    """A hand, laid out."""

    runs: Cards
    sets: Cards
    loose: Cards


class Stakes(NamedTuple):
    """What makes a knock more or less attractive than under the `eaai` rules, where all are 0."""

    gin: float
    undercut: float
    knock: float
    no_layoffs: float
    extra_players: float


@kernel
def _real(count_or_flag: int) -> float:
    return count_or_flag * 1.0  # numba's float() refuses a bool.


@kernel
def phase(turn: int) -> int:
    return _PHASE_OF_TURN[min(turn, len(_PHASE_OF_TURN) - 1)]  # type: ignore[no-any-return]


@kernel
def discard_context(turn: int, loose: Cards) -> int:
    return phase(turn) * SHAPES + _SHAPE_OF_LOOSE[count_bits(loose)]  # type: ignore[no-any-return]


@kernel
def weigh(weights: Floats, context: int, features: Features) -> float:
    total = 0.0
    for i in range(len(features)):
        total += weights[context, i] * features[i]
    return total


@kernel
def holding(hand: Cards, most_loose: int) -> Holding:
    """The layout with least deadwood; for eleven cards, once the highest loose one has gone."""
    sets = best_sets(hand, count_bits(hand) > HAND_SIZE, most_loose)
    loose = loose_cards(hand, sets)
    return Holding(hand ^ sets ^ loose, sets, loose)


@kernel
def spare_cards(held: Holding) -> Cards:
    """The melded cards that their meld can do without."""
    fours = (
        held.runs & held.runs >> 1 & held.runs >> 2 & held.runs >> 3
    )  # Four in a row start here.
    ends = fours & ~(held.runs << 1) | fours << 3 & ~(held.runs >> 1)
    return ends | held.sets & ~same_rank(same_rank(held.sets) & ~held.sets)


@kernel
def _ways_to_meld(card: Card, partners: Cards) -> tuple[int, int]:
    """How many pairs of `partners` would make a run with `card`, and how many a set."""
    with_card = partners | card
    starts = with_card & with_card >> 1 & with_card >> 2
    alike = count_bits(partners & same_rank(card))
    return count_bits(starts & (card | card >> 1 | card >> 2)), alike * (alike - 1) // 2


@kernel
def discard_features(
    card: Card, loose: Cards, free: Cards, view: View, hand_rules: HandRules
) -> Features:
    """`free` is the loose and the spare cards: those that could start a new meld."""
    unseen = DECK & ~(view.hand | view.seen)
    points = RANK_VALUES[rank_of(card)] * 0.1
    lost_outs = count_bits(completions(free) & ~completions(free ^ card) & unseen)
    run_ways, set_ways = _ways_to_meld(card, unseen)
    feeds = card & completions(view.feared) != 0
    return (
        points,
        rank_of(card) * 0.1,
        _real(lost_outs),
        lost_outs * points,
        _real(lost_outs > 0),
        (lost_outs > 0) * points,
        _real(run_ways),
        _real(set_ways),
        _real(feeds),
        _real(card & same_rank(view.feared) != 0 and not feeds),
        _real(card & neighbours(view.feared) != 0 and not feeds),
        _real(card & same_rank(view.spurned) != 0),
        _real(card & neighbours(view.spurned) != 0),
        _real(may_knock(loose & ~card, hand_rules)),
    )


@kernel
def after_taking(hand: Cards, upcard: Card, most_loose: int) -> Cards:
    """The loose cards once `upcard` is taken and the highest other loose card thrown."""
    loose = holding(hand | upcard, most_loose).loose
    return loose ^ highest_card(loose & ~upcard) if loose & ~upcard else loose


@kernel
def take_features(upcard: Card, loose: Cards, view: View, hand_rules: HandRules) -> Features:
    unseen = DECK & ~(view.hand | view.seen)
    after = after_taking(view.hand, upcard, hand_rules.most_loose)
    melds = after & upcard == 0
    saved = (value(loose) - value(after)) * 0.1
    outs = count_bits(completions(after) & unseen) - count_bits(completions(loose) & unseen)
    return (
        1.0,
        _real(melds),
        _real(count_bits(loose) - count_bits(after)),
        saved * melds,
        saved * (not melds),
        _real(outs * (not melds)),
        _real(may_knock(after, hand_rules) and not may_knock(loose, hand_rules)),
        _real(after == 0),
        _real(count_bits(loose) <= 2 and not melds),
    )


@kernel
def knock_features(kept: Holding, view: View, stock: int, stakes: Stakes) -> Features:
    """`kept` is the ten cards that would knock."""
    unseen = DECK & ~(view.hand | view.seen)
    loose = count_bits(kept.loose)
    gin_outs = completions(kept.loose | spare_cards(kept)) if loose <= 3 else 0
    if loose == 1:
        gin_outs |= extensions(kept.runs, kept.sets)
    return (
        1.0,
        value(kept.loose) * 0.1,
        min(value(kept.loose), 4) * 0.25,
        _real(count_bits(gin_outs & unseen)),
        _real(loose > 1),
        _real(count_bits(view.feared)),
        stock * 0.1,
        _real(stock <= DEAD_STOCK + 1),
        stakes.gin,
        stakes.undercut,
        stakes.knock,
        stakes.no_layoffs,
        stakes.extra_players,
    )

"""How I play inside a simulation: weights on the features, fitted to give points."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gin_api.advisor.features import (
    Floats,
    Holding,
    Stakes,
    View,
    discard_context,
    discard_features,
    knock_features,
    phase,
    spare_cards,
    take_features,
    weigh,
)
from gin_api.game.cards.bits import NO_CARD, Card, Cards, first_card, highest_card, value
from gin_api.game.cards.solver import completions, least_deadwood, least_loose
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import kernel
from gin_api.game.scoring.rules import HIGHEST_KNOCK

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, Floats] = {
    name: np.array(rows, dtype=np.float64)
    for name, rows in json.loads(WEIGHTS_FILE.read_text("utf-8")).items()
}

_USUAL_BONUS = 25
_WORTH_A_LOOK = 3  # An upcard that melds nothing must save this much deadwood to be weighed.


class Policy(NamedTuple):
    discard: Floats
    take: Floats
    knock: Floats
    stakes: Stakes


def stakes_of(gin: float, undercut: float, hand_rules: HandRules, players: int) -> Stakes:
    """`gin` and `undercut` are what those bonuses are worth to me, in points."""

    def scaled(points: float) -> float:
        return min(points / _USUAL_BONUS, 2.0)  # The weights were fitted no further.

    no_layoffs = float(not hand_rules.layoffs)
    knock = scaled(hand_rules.knock_bonus)
    return Stakes(scaled(gin) - 1, scaled(undercut) - 1, knock, no_layoffs, players - 2.0)


def policy_for(knocks_early: float, hand_rules: HandRules, stakes: Stakes) -> Policy:
    """A blend of the best replies to an early knocker and to a player who waits for gin."""
    hurry = knocks_early * hand_rules.knock_limit / HIGHEST_KNOCK
    discard, take, knock = (
        hurry * WEIGHTS[f"{choice}_in_a_race"] + (1 - hurry) * WEIGHTS[f"{choice}_at_leisure"]
        for choice in ("discard", "take", "knock")
    )
    return Policy(discard, take, knock, stakes)


@kernel
def least_harmful(hand: Cards, taken: Card) -> Card:
    """The discard that leaves least deadwood, for a hand with no loose card to throw."""
    best, least = NO_CARD, value(hand)
    cards = hand & ~taken
    while cards:
        card = first_card(cards)
        cards ^= card
        if least_deadwood(hand ^ card) < least:
            best, least = card, least_deadwood(hand ^ card)
    return best


@kernel
def discard_worth(
    weights: Floats, card: Card, held: Holding, view: View, hand_rules: HandRules
) -> float:
    features = discard_features(card, held.loose, held.loose | spare_cards(held), view, hand_rules)
    return weigh(weights, discard_context(view.turn, held.loose), features)


@kernel
def choose_discard(
    policy: Policy, cards: Cards, held: Holding, view: View, hand_rules: HandRules
) -> Card:
    best, most = first_card(cards), -np.inf
    if best == cards:
        return best
    while cards:
        card = first_card(cards)
        cards ^= card
        worth = discard_worth(policy.discard, card, held, view, hand_rules)
        best, most = (card, worth) if worth > most else (best, most)
    return best


@kernel
def is_tempting(upcard: Card, hand: Cards, loose: Cards) -> bool:
    if upcard & completions(hand):
        return True
    return loose != 0 and value(highest_card(loose)) - value(upcard) >= _WORTH_A_LOOK


@kernel
def chooses_to_take(policy: Policy, upcard: Card, view: View, hand_rules: HandRules) -> bool:
    loose = least_loose(view.hand)
    if not is_tempting(upcard, view.hand, loose):
        return False
    return weigh(policy.take, phase(view.turn), take_features(upcard, loose, view, hand_rules)) > 0


@kernel
def chooses_to_knock(policy: Policy, kept: Holding, view: View, stock: int) -> bool:
    features = knock_features(kept, view, stock, policy.stakes)
    return weigh(policy.knock, phase(view.turn), features) > 0

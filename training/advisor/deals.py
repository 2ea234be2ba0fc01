"""The hands that are trained on: their rules, tables, opponents and gaps in memory."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gin_api import PRESETS, Rules
from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.rule_features import (
    BONUS_STEP,
    HIGHEST_BONUS,
    HIGHEST_KNOCK_BONUS,
    as_trained,
)
from gin_api.advisor.network.styles import SOUND
from gin_api.advisor.table.chance import any_card, fraction, random_bits
from gin_api.advisor.table.state import Table
from gin_api.game.cards.bits import DECK, HAND_SIZE, NAMES, NO_CARD, CardBit, count_bits, first_card
from gin_api.game.cards.card import CARDS, card_of
from gin_api.game.hand_rules import TIES, HandRules

# The share of hands against each style, in the order of `styles.STYLE_NAMES`.
STYLE_SHARES = np.array([0.60, 0.17, 0.06, 0.13, 0.04])
_TABLE_SHARES = {2: 0.86, 3: 0.09, 4: 0.05}
_PRESET_SHARES = {
    "eaai": 0.33,
    "classic": 0.2,
    "modern": 0.08,
    # These must often go gin or nearly, which takes the most skill.
    "oklahoma": 0.2,
    "straight": 0.14,
    "nine_card": 0.05,
}
_HOUSE_RULE = 0.04  # The chance that each rule is changed from the preset's.
_NEW_MOVES = ("big_gin_bonus", "throw_back")  # These have play of their own, so twice as often.
_FROM_MEMORY = 0.15
_FORGETFULNESS = (0.0, 0.0, 0.0, 0.15, 0.3, 0.6, 1.0)

SETUP = np.dtype(
    [
        ("rules", np.int64, (len(HandRules._fields),)),
        ("players", np.int64),
        ("style", np.int64),  # Of every seat but the learner's.
        ("from_memory", np.int64),
        ("forgetfulness", np.float64),
    ]
)


def _pick(random: np.random.Generator, shares: dict[Any, float]) -> Any:
    return list(shares)[random.choice(len(shares), p=list(shares.values()))]


def _house_rules(random: np.random.Generator) -> Rules:
    bonuses = range(0, HIGHEST_BONUS + 1, BONUS_STEP)
    choices: dict[str, Any] = {
        "knock_limit": range(11),
        "max_deadwood_cards": range(4),
        "gin_bonus": bonuses,
        "undercut_bonus": bonuses,
        "knock_bonus": range(0, HIGHEST_KNOCK_BONUS + 1, BONUS_STEP),
        "big_gin_bonus": range(30, 2 * HIGHEST_BONUS, BONUS_STEP),
        "throw_back": [True],
        "layoffs": [False],
        "tie": TIES,
        "fiftieth_card": [True],
        "opening": ["eleven_cards"],
    }
    changes = {
        rule: values[random.integers(len(values))]
        for rule, values in choices.items()
        if random.random() < _HOUSE_RULE * (2 if rule in _NEW_MOVES else 1)
    }
    return replace(PRESETS[_pick(random, _PRESET_SHARES)], **changes)


def setups(random: np.random.Generator, count: int) -> NDArray[Any]:
    made = np.zeros(count, SETUP)
    for place in range(count):
        upcard = list(NAMES)[random.integers(len(NAMES))]
        hand_rules = as_trained(_house_rules(random).for_hand(card_of(upcard)))
        style = random.choice(len(STYLE_SHARES), p=STYLE_SHARES)
        from_memory = random.random() < _FROM_MEMORY
        forgetfulness = random.choice(_FORGETFULNESS) * from_memory
        made[place] = hand_rules, _pick(random, _TABLE_SHARES), style, from_memory, forgetfulness
    return made


def two_handed(rules: Rules, style: int) -> NDArray[Any]:
    """A setup for each first upcard."""
    return np.array(
        [(as_trained(rules.for_hand(x)), 2, style, 0, 0) for x in CARDS.values()], SETUP
    )


@kernel
def rules_of(setup: Any) -> HandRules:
    r = setup.rules
    return HandRules(
        r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8], r[9], r[10], r[11], r[12]
    )


@kernel
def _deal_card(table: Table, seed: int) -> CardBit:
    card = any_card(table.undrawn, random_bits(seed, count_bits(table.undrawn)))
    table.undrawn ^= card
    return card


@long_kernel
def deal(table: Table, setup: Any, learner: int, seed: int) -> None:
    """Begin a hand, with seat 0 to play."""
    table.players, table.to_play, table.undrawn = setup.players, 0, DECK
    for seat in range(table.players):
        table.hands[seat] = table.known[seat] = table.turns[seat] = 0
        table.from_memory[seat] = table.forgotten[seat] = table.just_thrown[seat] = 0
        table.styles[seat] = SOUND if seat == learner else setup.style
        for _ in range(HAND_SIZE):
            table.hands[seat] |= _deal_card(table, seed)
    table.taken, table.seed = NO_CARD, random_bits(seed, -1)
    if rules_of(setup).eleven_cards:
        table.hands[0] |= _deal_card(table, seed)
        table.upcard, table.depth, table.offers = NO_CARD, 0, 0
    else:
        table.pile[0] = table.upcard = _deal_card(table, seed)
        table.depth, table.offers = 1, table.players
    table.stock = count_bits(table.undrawn)

    table.from_memory[learner] = setup.from_memory
    cards = DECK if setup.forgetfulness else 0
    while cards:
        if fraction(table.seed, -count_bits(cards)) < setup.forgetfulness:
            table.forgotten[learner] |= first_card(cards)
        cards ^= first_card(cards)

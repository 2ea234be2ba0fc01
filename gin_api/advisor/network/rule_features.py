"""The rules and the table, as every network is told them. `eaai` for two needs no rows."""

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.inputs import STAGES, Feature, Features, note, stage
from gin_api.advisor.network.layers import Reading
from gin_api.advisor.network.styles import STYLE_COUNT
from gin_api.advisor.table.observation import Observation
from gin_api.game.hand_rules import MOST_PLAYERS, NO_BIG_GIN, TIES, HandRules

BONUS_STEP = 5
HIGHEST_BONUS = 50
HIGHEST_KNOCK_BONUS = 25
_USUAL_BONUS = 25
USUAL_LIMIT = 10
_STEPS = HIGHEST_BONUS // BONUS_STEP + 1
_MOST_LOOSE_TOLD = 4

SHARED = Features()
_STOCK = SHARED.declare(MOST_PLAYERS - 1, 32)
_KNOCK_LIMIT = SHARED.declare(USUAL_LIMIT)
_LOW_LIMIT = SHARED.declare(2)
_MOST_LOOSE = SHARED.declare(_MOST_LOOSE_TOLD)
_GIN_BONUS = SHARED.declare(_STEPS)
_UNDERCUT_BONUS = SHARED.declare(_STEPS)
_KNOCK_BONUS = SHARED.declare(_STEPS)
_BIG_GIN = SHARED.declare()
_NO_LAYOFFS = SHARED.declare()
_TIE = SHARED.declare(len(TIES))
_FIFTIETH_CARD = SHARED.declare(STAGES)
_PLAYERS = SHARED.declare(MOST_PLAYERS - 1)
_MEMORY = SHARED.declare(2, 8)
_BIG_GIN_EXTRA = SHARED.declare(_STEPS)
_THROW_BACK = SHARED.declare()
STYLE = SHARED.declare(STYLE_COUNT)


@kernel
def big_gin_extra(hand_rules: HandRules) -> int:
    """What big gin pays above gin. Where it pays less, or is not played, gin will do instead."""
    return max(hand_rules.big_gin_bonus - hand_rules.gin_bonus, 0)


def _nearest_step(bonus: int, highest: int) -> int:
    return min(round(bonus / BONUS_STEP) * BONUS_STEP, highest)


def as_trained(hand_rules: HandRules) -> HandRules:
    """The nearest rules that the networks know. The search prices what is left over."""
    gin_bonus = _nearest_step(hand_rules.gin_bonus, HIGHEST_BONUS)
    big_gin = hand_rules.big_gin_bonus != NO_BIG_GIN
    extra = _nearest_step(big_gin_extra(hand_rules), HIGHEST_BONUS)
    return hand_rules._replace(
        gin_bonus=gin_bonus,
        big_gin_bonus=gin_bonus + extra if big_gin else NO_BIG_GIN,
        undercut_bonus=_nearest_step(hand_rules.undercut_bonus, HIGHEST_BONUS),
        knock_bonus=_nearest_step(hand_rules.knock_bonus, HIGHEST_KNOCK_BONUS),
    )


@kernel
def _note_bonus(reading: Reading, feature: Feature, bonus: int, usual: int) -> None:
    """A row for each step away from the usual, so that rare bonuses learn from their neighbours."""
    bonus = min(bonus, HIGHEST_BONUS)
    for step in range(min(bonus, usual) // BONUS_STEP, max(bonus, usual) // BONUS_STEP):
        note(reading, feature, step)


@long_kernel
def note_rules(reading: Reading, observation: Observation, hand_rules: HandRules) -> None:
    note(reading, _STOCK, observation.players - 2, observation.stock)
    if observation.players > 2:
        note(reading, _PLAYERS, observation.players - 2)
    if observation.from_memory or observation.missing:
        note(reading, _MEMORY, observation.from_memory, (observation.missing + 2) // 3)
    if hand_rules.knock_limit < USUAL_LIMIT:
        note(reading, _KNOCK_LIMIT, hand_rules.knock_limit)
        note(reading, _LOW_LIMIT, 2 * hand_rules.knock_limit < USUAL_LIMIT)
    if hand_rules.most_loose < _MOST_LOOSE_TOLD:
        note(reading, _MOST_LOOSE, hand_rules.most_loose)
    _note_bonus(reading, _GIN_BONUS, hand_rules.gin_bonus, _USUAL_BONUS)
    _note_bonus(reading, _UNDERCUT_BONUS, hand_rules.undercut_bonus, _USUAL_BONUS)
    _note_bonus(reading, _KNOCK_BONUS, hand_rules.knock_bonus, 0)
    if hand_rules.big_gin_bonus != NO_BIG_GIN:
        note(reading, _BIG_GIN)
        _note_bonus(reading, _BIG_GIN_EXTRA, big_gin_extra(hand_rules), BONUS_STEP)
    if hand_rules.throw_back:
        note(reading, _THROW_BACK)
    if not hand_rules.layoffs:
        note(reading, _NO_LAYOFFS)
    if hand_rules.tie:
        note(reading, _TIE, hand_rules.tie)
    if hand_rules.fiftieth_card:
        note(reading, _FIFTIETH_CARD, stage(observation.stock))

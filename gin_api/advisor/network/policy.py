"""How the actor plays by itself: it judges the moves that could be best, and makes the first."""

from typing import Any, TypeAlias

import numpy as np

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.actor import judge
from gin_api.advisor.network.forecast import POINTS, write_ending
from gin_api.advisor.network.inputs import close_to, related_to
from gin_api.advisor.network.layers import Network, Reading
from gin_api.advisor.network.rule_features import BONUS_STEP, big_gin_extra
from gin_api.advisor.table.moves import MoveList, move_at
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import (
    DISCARD,
    KNOCK,
    NO_SCORE,
    TableMove,
    goes_round,
    kills_the_hand,
)
from gin_api.game.cards.bits import count_bits, trailing_zeros, value
from gin_api.game.cards.solver import completions, least_deadwood, least_loose
from gin_api.game.hand_rules import HandRules

Readings: TypeAlias = Any  # One for each move of a move list.

UNJUDGED = -np.inf
_LATE_STOCK, _LATE_FOR_GIN = 8, 20
_NEARLY_GIN = 3  # As a knock limit.
_SMALL_BREAK = 9  # A discard that adds no more deadwood than this is always judged.
_LOW_CARD = 5


@kernel
def lowest_knock(move_list: MoveList) -> int:
    """The place of the knock with least deadwood, or -1."""
    best = -1
    for place in range(move_list.count):
        if move_list.actions[place] == KNOCK and (
            best < 0 or move_list.deadwood[place] < move_list.deadwood[best]
        ):
            best = place
    return best


@kernel
def _may_want_upcard(observation: Observation) -> bool:
    useful = completions(observation.hand) | close_to(least_loose(observation.hand))
    return observation.upcard & useful != 0 or value(observation.upcard) <= _LOW_CARD


@kernel
def forecast_move(
    actor: Network,
    observation: Observation,
    move: TableMove,
    hand_rules: HandRules,
    reading: Reading,
) -> None:
    if kills_the_hand(move, observation.stock, hand_rules):
        write_ending(NO_SCORE, 0, observation.players, reading.outputs)
    else:
        judge(actor, observation, move, hand_rules, reading)


@kernel
def _is_likely(
    observation: Observation, move_list: MoveList, place: int, knock: int, hand_rules: HandRules
) -> bool:
    """Whether a move could be best, if breaking up a meld could."""
    move, deadwood = move_at(move_list, place), move_list.deadwood[place]
    if goes_round(move, observation.just_thrown) or not move_list.shortlist >> place & 1:
        return False
    if knock >= 0 and move_list.deadwood[knock] == 0:
        may_wait = move_list.cards[knock] and big_gin_extra(hand_rules) > BONUS_STEP
        return bool(place == knock or (may_wait and deadwood == 0 and move.action != KNOCK))
    if move.action == KNOCK:
        return bool(deadwood <= move_list.deadwood[knock] + 1)
    if move.action != DISCARD or move.taken & ~observation.hand == 0:
        return True
    late = observation.stock <= _LATE_STOCK
    return bool(late or move.card == move.taken or _may_want_upcard(observation))


@kernel
def _must_defend(observation: Observation, best: TableMove, hand_rules: HandRules) -> bool:
    """Whether it can pay to break any meld for a safe discard."""
    if best.action != DISCARD:
        return bool(observation.stock <= _LATE_STOCK)
    late = _LATE_STOCK if hand_rules.knock_limit > _NEARLY_GIN else _LATE_FOR_GIN
    return bool(observation.stock <= late or best.card & related_to(observation.known))


@long_kernel
def choose(
    actor: Network,
    observation: Observation,
    move_list: MoveList,
    hand_rules: HandRules,
    readings: Readings,
) -> int:
    """The place of the best move. The points of those that were passed over are `UNJUDGED`."""
    knock, best = lowest_knock(move_list), 0
    most = least_deadwood(observation.hand | move_list.taken[move_list.count - 1]) + _SMALL_BREAK
    for place in range(move_list.count):
        readings[place].outputs[POINTS] = UNJUDGED
    if count_bits(move_list.shortlist) == 1:
        return trailing_zeros(move_list.shortlist)
    for breaking in (False, True):
        if breaking and not _must_defend(observation, move_at(move_list, best), hand_rules):
            break
        for place in range(move_list.count):
            breaks = move_list.actions[place] == DISCARD and move_list.deadwood[place] > most
            if breaks == breaking and _is_likely(observation, move_list, place, knock, hand_rules):
                forecast_move(
                    actor, observation, move_at(move_list, place), hand_rules, readings[place]
                )
                if readings[place].outputs[POINTS] > readings[best].outputs[POINTS]:
                    best = place
    return best

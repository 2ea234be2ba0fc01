"""How the actor plays by itself: it judges the moves that could be best, and makes the first."""

from typing import Any, TypeAlias

import numpy as np

from gin_api.advisor.network.actor import judge
from gin_api.advisor.network.forecast import POINTS, write_ending
from gin_api.advisor.network.inputs import close_to
from gin_api.advisor.network.layers import Network, Reading
from gin_api.advisor.table.moves import MoveList, move_at
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import DISCARD, KNOCK, NO_SCORE, TableMove, kills_the_hand
from gin_api.game.cards.bits import value
from gin_api.game.cards.solver import completions, least_deadwood, least_loose
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import kernel, long_kernel

Readings: TypeAlias = Any  # One for each move of a move list.

UNJUDGED = -np.inf
_LATE_STOCK = 8  # From here on it can pay to break any meld for a safe discard.
_SMALL_BREAK = 9  # Before that, only if it adds no more deadwood than this.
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


@long_kernel
def choose(
    actor: Network,
    observation: Observation,
    move_list: MoveList,
    hand_rules: HandRules,
    readings: Readings,
) -> int:
    """The place of the best move. The points of those that were passed over are `UNJUDGED`."""
    knock = lowest_knock(move_list)
    has_gin = knock >= 0 and move_list.deadwood[knock] == 0
    taken = move_list.taken[move_list.count - 1]
    most = least_deadwood(observation.hand | taken) + _SMALL_BREAK
    may_take = (
        taken & ~observation.hand == 0
        or observation.stock <= _LATE_STOCK
        or _may_want_upcard(observation)
    )
    best = 0
    for place in range(move_list.count):
        move = move_at(move_list, place)
        if has_gin:
            likely = place == knock
        elif move.action == KNOCK:
            likely = move_list.deadwood[place] <= move_list.deadwood[knock] + 1
        elif move.action == DISCARD:
            small = move_list.deadwood[place] <= most or observation.stock <= _LATE_STOCK
            likely = may_take and small and move.card != move.taken
        else:
            likely = True
        if likely:
            forecast_move(actor, observation, move, hand_rules, readings[place])
        else:
            readings[place].outputs[POINTS] = UNJUDGED
        if readings[place].outputs[POINTS] > readings[best].outputs[POINTS]:
            best = place
    return best

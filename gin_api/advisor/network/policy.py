"""How the actor plays by itself: it judges the moves that could be best, and makes the first."""

from typing import Any, TypeAlias

import numpy as np

from gin_api.advisor.network.actor import judge
from gin_api.advisor.network.forecast import POINTS, write_ending
from gin_api.advisor.network.inputs import close_to
from gin_api.advisor.network.layers import Network, Reading
from gin_api.advisor.table.moves import Menu, move_at
from gin_api.advisor.table.sight import Sight
from gin_api.advisor.table.state import DISCARD, KNOCK, NO_SCORE, Move, kills_the_hand
from gin_api.game.cards.bits import value
from gin_api.game.cards.solver import completions, least_deadwood, least_loose
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import kernel, long_kernel

Readings: TypeAlias = Any  # One for each move of a menu.

UNJUDGED = -np.inf
_LATE_STOCK = 8  # From here on it can pay to break any meld for a safe discard.
_SMALL_BREAK = 9  # Before that, only if it adds no more deadwood than this.
_LOW_CARD = 5


@kernel
def best_knock(menu: Menu) -> int:
    """The place of the knock with least deadwood, or -1."""
    best = -1
    for place in range(menu.count):
        if menu.actions[place] == KNOCK and (
            best < 0 or menu.deadwood[place] < menu.deadwood[best]
        ):
            best = place
    return best


@kernel
def _may_want_upcard(sight: Sight) -> bool:
    useful = completions(sight.hand) | close_to(least_loose(sight.hand))
    return sight.upcard & useful != 0 or value(sight.upcard) <= _LOW_CARD


@kernel
def forecast_move(
    actor: Network, sight: Sight, move: Move, hand_rules: HandRules, reading: Reading
) -> None:
    if kills_the_hand(move, sight.stock, hand_rules):
        write_ending(NO_SCORE, 0, sight.players, reading.outputs)
    else:
        judge(actor, sight, move, hand_rules, reading)


@long_kernel
def choose(
    actor: Network, sight: Sight, menu: Menu, hand_rules: HandRules, readings: Readings
) -> int:
    """The place of the best move. The points of those that were passed over are `UNJUDGED`."""
    knock = best_knock(menu)
    has_gin = knock >= 0 and menu.deadwood[knock] == 0
    taken = menu.taken[menu.count - 1]
    most = least_deadwood(sight.hand | taken) + _SMALL_BREAK
    may_take = taken & ~sight.hand == 0 or sight.stock <= _LATE_STOCK or _may_want_upcard(sight)
    best = 0
    for place in range(menu.count):
        move = move_at(menu, place)
        if has_gin:
            likely = place == knock
        elif move.action == KNOCK:
            likely = menu.deadwood[place] <= menu.deadwood[knock] + 1
        elif move.action == DISCARD:
            small = menu.deadwood[place] <= most or sight.stock <= _LATE_STOCK
            likely = may_take and small and move.card != move.taken
        else:
            likely = True
        if likely:
            forecast_move(actor, sight, move, hand_rules, readings[place])
        else:
            readings[place].outputs[POINTS] = UNJUDGED
        if readings[place].outputs[POINTS] > readings[best].outputs[POINTS]:
            best = place
    return best

"""The moves open to the player who is to move."""

from typing import Any, TypeAlias

import numpy as np

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import DISCARD, DRAW_STOCK, KNOCK, PASS, TableMove, melded
from gin_api.game.cards.bits import (
    HAND_SIZE,
    NO_CARD,
    CardBit,
    CardBits,
    count_bits,
    first_card,
    value,
)
from gin_api.game.cards.solver import least_deadwood, legal_discards, may_knock
from gin_api.game.hand_rules import DEAD_STOCK, NO_BIG_GIN, HandRules

MoveList: TypeAlias = Any  # One record of MOVE_LIST.

MOST_MOVES = 2 * (HAND_SIZE + 1) + 2  # Each card as a discard or a knock, big gin, and a draw.
_BY_MOVE = (np.int64, (MOST_MOVES,))
MOVE_LIST = np.dtype(
    [
        ("count", np.int64),
        ("shortlist", np.int64),  # A bit for each place that the actor may choose.
        ("actions", *_BY_MOVE),
        ("taken", *_BY_MOVE),
        ("cards", *_BY_MOVE),
        ("deadwood", *_BY_MOVE),  # What each move leaves.
    ]
)


@kernel
def move_at(move_list: MoveList, place: int) -> TableMove:
    return TableMove(move_list.actions[place], move_list.taken[place], move_list.cards[place])


@kernel
def _offer(move_list: MoveList, move: TableMove, deadwood: int) -> None:
    place = move_list.count
    move_list.actions[place], move_list.taken[place], move_list.cards[place] = move
    move_list.deadwood[place] = deadwood
    move_list.count += 1


@kernel
def _offer_endings(
    move_list: MoveList, hand: CardBits, taken: CardBit, stock: int, hand_rules: HandRules
) -> None:
    if hand_rules.big_gin_bonus != NO_BIG_GIN and least_deadwood(hand) == 0:
        _offer(move_list, TableMove(KNOCK, taken, NO_CARD), 0)
    must_knock = taken != NO_CARD and stock <= DEAD_STOCK
    cards = legal_discards(hand, taken, hand_rules)
    while cards:
        card = first_card(cards)
        cards ^= card
        loose = melded(hand ^ card, hand_rules)[2]
        if may_knock(loose, hand_rules):
            _offer(move_list, TableMove(KNOCK, taken, card), value(loose))
        if not must_knock:
            _offer(move_list, TableMove(DISCARD, taken, card), value(loose))


@long_kernel
def list_moves(observation: Observation, hand_rules: HandRules, move_list: MoveList) -> None:
    """Every legal move. Before the draw, the first is the one that leaves the upcard."""
    move_list.count, move_list.shortlist = 0, -1
    taken = observation.taken
    if count_bits(observation.hand) == HAND_SIZE:
        action = PASS if observation.offers or observation.stock <= DEAD_STOCK else DRAW_STOCK
        _offer(move_list, TableMove(action, NO_CARD, NO_CARD), least_deadwood(observation.hand))
        taken = observation.upcard
    if count_bits(observation.hand | taken) > HAND_SIZE:
        _offer_endings(move_list, observation.hand | taken, taken, observation.stock, hand_rules)

"""The moves open to the player who is to move."""

from typing import Any, TypeAlias

import numpy as np

from gin_api.advisor.table.sight import Sight
from gin_api.advisor.table.state import DISCARD, DRAW_STOCK, KNOCK, PASS, Move, melded
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, CardBit, CardBits, first_card, value
from gin_api.game.cards.solver import least_deadwood, legal_discards, may_knock
from gin_api.game.hand_rules import DEAD_STOCK, NO_BIG_GIN, HandRules
from gin_api.game.kernel import count_bits, kernel, long_kernel

Menu: TypeAlias = Any  # One record of MENU.

MOST_MOVES = 2 * (HAND_SIZE + 1) + 2  # Each card as a discard or a knock, big gin, and a draw.
_BY_MOVE = (np.int64, (MOST_MOVES,))
MENU = np.dtype(
    [
        ("count", np.int64),
        ("actions", *_BY_MOVE),
        ("taken", *_BY_MOVE),
        ("cards", *_BY_MOVE),
        ("deadwood", *_BY_MOVE),  # What each move leaves.
    ]
)


@kernel
def move_at(menu: Menu, place: int) -> Move:
    return Move(menu.actions[place], menu.taken[place], menu.cards[place])


@kernel
def _offer(menu: Menu, move: Move, deadwood: int) -> None:
    place = menu.count
    menu.actions[place], menu.taken[place], menu.cards[place] = move
    menu.deadwood[place] = deadwood
    menu.count += 1


@kernel
def _offer_endings(
    menu: Menu, hand: CardBits, taken: CardBit, stock: int, hand_rules: HandRules
) -> None:
    if hand_rules.big_gin_bonus != NO_BIG_GIN and least_deadwood(hand) == 0:
        _offer(menu, Move(KNOCK, taken, NO_CARD), 0)
    must_knock = taken != NO_CARD and stock <= DEAD_STOCK
    cards = legal_discards(hand, taken, hand_rules)
    while cards:
        card = first_card(cards)
        cards ^= card
        loose = melded(hand ^ card, hand_rules)[2]
        if may_knock(loose, hand_rules):
            _offer(menu, Move(KNOCK, taken, card), value(loose))
        if not must_knock:
            _offer(menu, Move(DISCARD, taken, card), value(loose))


@long_kernel
def list_moves(sight: Sight, hand_rules: HandRules, menu: Menu) -> None:
    """Every legal move. Before the draw, the first is the one that leaves the upcard."""
    menu.count = 0
    taken = sight.taken
    if count_bits(sight.hand) == HAND_SIZE:
        action = PASS if sight.offers or sight.stock <= DEAD_STOCK else DRAW_STOCK
        _offer(menu, Move(action, NO_CARD, NO_CARD), least_deadwood(sight.hand))
        taken = sight.upcard
    if count_bits(sight.hand | taken) > HAND_SIZE:
        _offer_endings(menu, sight.hand | taken, taken, sight.stock, hand_rules)

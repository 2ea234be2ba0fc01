"""How well a guess at a player's cards explains their turns."""

from typing import NamedTuple

import numpy as np

from gin_api.advisor.dice import below, roll
from gin_api.advisor.features import Floats, View, holding
from gin_api.advisor.kinds import discard_chance, knock_chance, take_chance
from gin_api.advisor.position import Move, full_stock
from gin_api.game.cards.bits import HAND_SIZE, Cards, Ints, highest_card, value
from gin_api.game.cards.solver import legal_discards, may_knock
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import kernel

# The columns of a table of moves.
UPCARD, TOOK, DREW, DISCARD, SEEN, FEARED, SPURNED, TURN, GUESSED = range(len(Move._fields))

# Each turn's chance is at least 1e-9, so a product of this many cannot underflow.
_TURNS_WEIGHED = 30
_SOME_STOCK = full_stock(2)  # Any past turn was before the last one.
# A move pieced together from memory may be misplaced, so no guess is wholly ruled out by it.
_MISPLACED_DISCARD, _MISPLACED_DRAW = 0.025, 0.015
_MEMO_PLACES = 64


class Memo(NamedTuple):
    """Moves' chances as lately worked out. A step of the chain leaves many turns as they were."""

    keys: Ints  # The hand before the draw, the hand after it, and the kind.
    chances: Floats


def new_memo() -> Memo:
    size = _TURNS_WEIGHED * _MEMO_PLACES
    return Memo(np.zeros((size, 3), dtype=np.int64), np.zeros(size))


@kernel
def _move_chance(
    kind: int, plan: Floats, moves: Ints, t: int, before: Cards, drawn: Cards, hand_rules: HandRules
) -> float:
    """The chance of move `t`, from the hand before the draw and the hand after it."""
    upcard, discard, turn = moves[t, UPCARD], moves[t, DISCARD], moves[t, TURN]
    chance = 1.0
    if upcard:
        takes = take_chance(kind, upcard, before, hand_rules)
        chance = (takes if moves[t, TOOK] else 1 - takes) + _MISPLACED_DRAW * moves[t, GUESSED]
    if not discard:
        return min(chance, 1.0)

    held = holding(drawn, hand_rules.most_loose)
    cards = legal_discards(held.loose, upcard * moves[t, TOOK], hand_rules)
    least = held.loose ^ highest_card(cards) if cards else held.loose
    if may_knock(least, hand_rules):
        chance *= 1 - knock_chance(kind, value(least), turn, _SOME_STOCK)
    view = View(drawn, moves[t, SEEN], moves[t, FEARED], moves[t, SPURNED], turn)
    throws = discard_chance(kind, plan, discard, cards, held, view, hand_rules)
    return min(chance * (throws + _MISPLACED_DISCARD * moves[t, GUESSED]), 1.0)


@kernel
def final_hand(moves: Ints, arrivals: Ints) -> Cards:
    """The hand after `moves`, or 0 if a card is thrown before it arrives.

    `arrivals` holds the ten dealt cards, then the card that came with each move.
    """
    hand = 0
    for slot in range(HAND_SIZE):
        hand |= arrivals[slot]
    for t in range(len(moves)):
        hand |= arrivals[HAND_SIZE + t]
        if moves[t, DISCARD] & ~hand:
            return 0
        hand ^= moves[t, DISCARD]
    return hand


@kernel
def likelihood(
    kind: int,
    plan: Floats,
    moves: Ints,
    arrivals: Ints,
    floor: float,
    hand_rules: HandRules,
    memo: Memo,
) -> float:
    """The chance of all of `moves`, or 0 as soon as it is sure to be under `floor`."""
    hand = final_hand(moves, arrivals)
    if not hand:
        return 0.0
    chance = 1.0
    # Backwards, because a wrong guess most often fails on the latest turns.
    for back in range(min(len(moves), _TURNS_WEIGHED)):
        t = len(moves) - 1 - back
        drawn = hand | moves[t, DISCARD]
        hand = drawn ^ arrivals[HAND_SIZE + t]
        place = back * _MEMO_PLACES + below(roll(hand, drawn + kind), 0, _MEMO_PLACES)
        keys = memo.keys
        if keys[place, 0] != hand or keys[place, 1] != drawn or keys[place, 2] != kind:
            keys[place, 0], keys[place, 1], keys[place, 2] = hand, drawn, kind
            memo.chances[place] = _move_chance(kind, plan, moves, t, hand, drawn, hand_rules)
        chance *= memo.chances[place]
        if chance < floor:
            return 0.0
    return chance

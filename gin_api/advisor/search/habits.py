"""The styles that play by rule, and not by the actor."""

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.hand_features import loose_after_drawing
from gin_api.advisor.network.inputs import close_to
from gin_api.advisor.network.policy import lowest_knock
from gin_api.advisor.network.styles import CARELESS, HUNTER
from gin_api.advisor.table.chance import fraction, random_bits
from gin_api.advisor.table.moves import MoveList
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import DISCARD
from gin_api.game.cards.bits import (
    DECK,
    HAND_SIZE,
    CardBit,
    CardBits,
    count_bits,
    first_card,
    highest_card,
    rank_of,
    value,
)
from gin_api.game.cards.solver import completions, least_loose
from gin_api.game.hand_rules import DEAD_STOCK, HandRules

_CARELESSNESS = 0.2
_EARLY_TURNS = 3  # A hunter knocks this soon, while the others' counts are high.
_BEST_DRAWS = 7
_BYTE = 8
_NEVER_WORTH = 18  # The added deadwood at which a hunter does not consider a discard.


@kernel
def _insert(gains: int, gain: int) -> int:
    """Keep the highest gains, a byte each and the highest lowest, as a kernel has no lists."""
    kept = 0
    for place in range(_BEST_DRAWS):
        here = gains >> _BYTE * place & 0xFF
        kept |= max(here, gain) << _BYTE * place
        gain = min(here, gain)
    return kept


@kernel
def _best_draws(hand: CardBits, unseen: CardBits, hand_rules: HandRules) -> float:
    """The mean of the least deadwoods that one more card can give."""
    loose, outs = least_loose(hand), completions(hand)
    highest = value(highest_card(loose)) if loose else 0
    gains = total = 0
    while unseen:
        card = first_card(unseen)
        unseen ^= card
        gain = max(highest - value(card), 0)
        if card & outs:
            gain = max(value(loose) - value(loose_after_drawing(hand, card, hand_rules)), 0)
        gains = _insert(gains, gain)
    for place in range(_BEST_DRAWS):
        total += gains >> _BYTE * place & 0xFF
    return value(loose) - total / _BEST_DRAWS


@kernel
def _hunters_cost(
    observation: Observation, hand: CardBits, card: CardBit, deadwood: int, rules: HandRules
) -> float:
    fits = (
        20
        if card & completions(observation.known)
        else 10
        if card & close_to(observation.known)
        else 0
    )
    safe = 0 if card & completions(observation.unseen | observation.known) else 20
    future = 18 * 0.9**observation.my_rounds
    return float(
        deadwood + future * _best_draws(hand ^ card, observation.unseen, rules) + fits - safe
    )


@kernel
def _least_deadwood(move_list: MoveList) -> int:
    least = value(DECK)
    for place in range(move_list.count):
        if move_list.cards[place]:
            least = min(least, move_list.deadwood[place])
    return least


@kernel
def _wants_upcard(style: int, observation: Observation, move_list: MoveList, seed: int) -> bool:
    if observation.stock <= DEAD_STOCK:
        return True
    if observation.upcard & observation.just_thrown:
        return False
    if style == CARELESS and fraction(seed, 0) < _CARELESSNESS:
        return fraction(seed, 1) < 0.5
    if style != HUNTER:
        return bool(observation.upcard & completions(observation.hand))
    lowers = _least_deadwood(move_list) < move_list.deadwood[0]
    return bool(
        lowers and not observation.upcard & least_loose(observation.hand | observation.upcard)
    )


@kernel
def _knocks(style: int, deadwood: int, observation: Observation, seed: int) -> bool:
    if deadwood == 0 or (
        observation.stock <= DEAD_STOCK and count_bits(observation.hand) == HAND_SIZE
    ):
        return True
    if style == HUNTER:
        return bool(observation.my_rounds < _EARLY_TURNS)
    return style != CARELESS or fraction(seed, 2) >= _CARELESSNESS


@long_kernel
def by_habit(
    style: int,
    observation: Observation,
    move_list: MoveList,
    hand_rules: HandRules,
    kings_first: bool,
    seed: int,
) -> int:
    """The place in `move_list` of the move that this style makes.

    Of cards that count alike, some players throw the highest in rank, and some any.
    """
    drawing = count_bits(observation.hand) == HAND_SIZE
    if drawing and (move_list.count == 1 or not _wants_upcard(style, observation, move_list, seed)):
        return 0
    knock = lowest_knock(move_list)
    if knock >= 0 and _knocks(style, move_list.deadwood[knock], observation, seed):
        return knock
    slips = style == CARELESS and fraction(seed, 3) < _CARELESSNESS
    most = _least_deadwood(move_list) + _NEVER_WORTH
    best: int = move_list.count - 1
    least = 1e9
    for place in range(move_list.count):
        if move_list.actions[place] != DISCARD:
            continue
        cost = fraction(random_bits(seed, 4), place) / 1000  # Settles ties.
        cost -= rank_of(move_list.cards[place]) / 500 if kings_first and not slips else 0
        if style == HUNTER and move_list.deadwood[place] <= most:
            hand = observation.hand | move_list.taken[place]
            cost += _hunters_cost(
                observation, hand, move_list.cards[place], move_list.deadwood[place], hand_rules
            )
        elif style == HUNTER:
            continue
        elif not slips:
            cost += move_list.deadwood[place]
        if cost < least:
            best, least = place, cost
    return best

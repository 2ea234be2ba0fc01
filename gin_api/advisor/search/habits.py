"""The styles that play by rule, and not by the actor."""

from gin_api.advisor.belief.styles import CARELESS, HUNTER
from gin_api.advisor.network.hand_features import loose_after_drawing
from gin_api.advisor.network.inputs import close_to
from gin_api.advisor.network.policy import best_knock
from gin_api.advisor.table.chance import fraction, random_bits
from gin_api.advisor.table.moves import Menu
from gin_api.advisor.table.sight import Sight
from gin_api.advisor.table.state import DISCARD
from gin_api.game.cards.bits import (
    DECK,
    HAND_SIZE,
    CardBit,
    CardBits,
    first_card,
    highest_card,
    value,
)
from gin_api.game.cards.solver import completions, least_loose
from gin_api.game.hand_rules import DEAD_STOCK, HandRules
from gin_api.game.kernel import count_bits, kernel, long_kernel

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
    sight: Sight, hand: CardBits, card: CardBit, deadwood: int, rules: HandRules
) -> float:
    fits = 20 if card & completions(sight.known) else 10 if card & close_to(sight.known) else 0
    safe = 0 if card & completions(sight.unseen | sight.known) else 20
    future = 18 * 0.9**sight.rounds
    return float(deadwood + future * _best_draws(hand ^ card, sight.unseen, rules) + fits - safe)


@kernel
def _least_deadwood(menu: Menu) -> int:
    least = value(DECK)
    for place in range(menu.count):
        if menu.cards[place]:
            least = min(least, menu.deadwood[place])
    return least


@kernel
def _wants_upcard(style: int, sight: Sight, menu: Menu, seed: int) -> bool:
    if sight.stock <= DEAD_STOCK:
        return True
    if style == CARELESS and fraction(seed, 0) < _CARELESSNESS:
        return fraction(seed, 1) < 0.5
    if style != HUNTER:
        return bool(sight.upcard & completions(sight.hand))
    lowers = _least_deadwood(menu) < menu.deadwood[0]
    return bool(lowers and not sight.upcard & least_loose(sight.hand | sight.upcard))


@kernel
def _knocks(style: int, deadwood: int, sight: Sight, seed: int) -> bool:
    if deadwood == 0 or (sight.stock <= DEAD_STOCK and count_bits(sight.hand) == HAND_SIZE):
        return True
    if style == HUNTER:
        return bool(sight.rounds <= _EARLY_TURNS)
    return style != CARELESS or fraction(seed, 2) >= _CARELESSNESS


@long_kernel
def by_habit(style: int, sight: Sight, menu: Menu, hand_rules: HandRules, seed: int) -> int:
    """The place in `menu` of the move that this style makes."""
    drawing = count_bits(sight.hand) == HAND_SIZE
    if drawing and (menu.count == 1 or not _wants_upcard(style, sight, menu, seed)):
        return 0
    knock = best_knock(menu)
    if knock >= 0 and _knocks(style, menu.deadwood[knock], sight, seed):
        return knock
    slips = style == CARELESS and fraction(seed, 3) < _CARELESSNESS
    most = _least_deadwood(menu) + _NEVER_WORTH
    best: int = menu.count - 1
    least = 1e9
    for place in range(menu.count):
        if menu.actions[place] != DISCARD:
            continue
        cost = fraction(random_bits(seed, 4), place) / 1000  # Settles ties.
        if style == HUNTER and menu.deadwood[place] <= most:
            hand = sight.hand | menu.taken[place]
            cost += _hunters_cost(sight, hand, menu.cards[place], menu.deadwood[place], hand_rules)
        elif style == HUNTER:
            continue
        elif not slips:
            cost += menu.deadwood[place]
        if cost < least:
            best, least = place, cost
    return best

"""Laying off on the knocker's melds."""

from gin_api.game.cards.bits import CardBits, count_bits, neighbours, same_rank
from gin_api.game.cards.solver import least_deadwood
from gin_api.game.compilable import compilable


@compilable
def layable(cards: CardBits, runs: CardBits, sets: CardBits) -> CardBits:
    """Those of `cards` that can go onto the melds, one after another."""
    grown = runs
    while neighbours(grown) & cards & ~grown:
        grown |= neighbours(grown) & cards
    return cards & (grown | same_rank(sets))


@compilable
def best_layoffs(hand: CardBits, runs: CardBits, sets: CardBits) -> tuple[CardBits, int]:
    """The fewest cards to lay off that leave the least deadwood, and that deadwood."""
    best, least = 0, least_deadwood(hand)
    reach = trial = layable(hand, runs, sets)
    while trial:
        if layable(trial, runs, sets) == trial:  # No gap in a chain.
            left = least_deadwood(hand ^ trial)
            if left < least or (left == least and count_bits(trial) < count_bits(best)):
                best, least = trial, left
        trial = (trial - 1) & reach  # Count down through the subsets of `reach`.
    return best, least

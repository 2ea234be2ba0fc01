"""Laying off on the knocker's melds."""

from gin_api.game.cards.aces import (
    ACE_TO_KING,
    LOW_ACES,
    Aces,
    deadwood_of,
    high_aces,
    run_neighbours,
)
from gin_api.game.cards.bits import CardBits, count_bits, same_rank
from gin_api.game.cards.solver import next_sets, run_cards
from gin_api.game.compilable import compilable


@compilable
def layable(cards: CardBits, runs: CardBits, sets: CardBits, aces: Aces = LOW_ACES) -> CardBits:
    """Those of `cards` that can go onto the melds, one after another."""
    grown = runs
    while run_neighbours(grown, aces) & cards & ~grown:
        grown |= run_neighbours(grown, aces) & cards
    return cards & (grown | same_rank(sets))


@compilable
def best_layoffs(
    hand: CardBits, runs: CardBits, sets: CardBits, aces: Aces = LOW_ACES
) -> tuple[CardBits, int]:
    """The fewest cards to lay off that leave the least deadwood, and that deadwood.

    Once a defender's sets are chosen, breaking up a run gains nothing. The one exception is
    Q-K-A-2-3, where laying off the queen and king frees the ace to go low.
    """
    best, least, own_sets, freed = 0, deadwood_of(hand, aces), 0, 0
    while True:
        rest = hand ^ own_sets
        loose = rest ^ run_cards(rest ^ freed, aces)
        laid = layable(loose, runs, sets, aces)
        left = deadwood_of(loose ^ laid, aces)
        if (left, count_bits(laid), -laid) < (least, count_bits(best), -best):
            best, least = laid, left
        # Count through the subsets of the kings before high aces, and then go on to other sets.
        freed = freed - 1 & high_aces(rest, aces) << ACE_TO_KING
        if not freed:
            own_sets = next_sets(own_sets, hand)
            if not own_sets:
                return best, least

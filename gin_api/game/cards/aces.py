"""How aces are played: where they go in a run, and what a loose one counts.

It is one integer, and 0 is the usual game. So the usual game pays one test for the others, and in
the advisor's kernels, which play nothing else, not even that.
"""

from typing import Literal, TypeAlias, get_args

from gin_api.game.cards.bits import ACES, DECK, RANKS, CardBits, count_bits, neighbours, value
from gin_api.game.compilable import compilable

AceRuns: TypeAlias = Literal["low", "high_or_low", "round_the_corner"]
Aces: TypeAlias = int

_ACE_RUNS: tuple[AceRuns, ...] = get_args(AceRuns)
LOW_ACES, HIGH_OR_LOW, ROUND_THE_CORNER = range(len(_ACE_RUNS))
_EXTRA = 2  # Above this many bits are the points that an ace counts beyond its one.

ACE_TO_KING = len(RANKS) - 1
_PAST_THE_KING = len(RANKS)  # The first of a lane's spare bits.
_ACES_AND_TWOS = ACES | ACES << 1


def aces_played(runs: AceRuns, ace_value: int) -> Aces:
    return _ACE_RUNS.index(runs) | ace_value - 1 << _EXTRA


@compilable
def deadwood_of(cards: CardBits, aces: Aces) -> int:
    """What `cards` count, if they are all loose."""
    return value(cards) + count_bits(cards & ACES) * (aces >> _EXTRA) if aces else value(cards)


@compilable
def high_aces(cards: CardBits, aces: Aces) -> CardBits:
    """Where an ace is high or low, those that go after a queen and king.

    That melds more than A-2-3 would, unless a jack lets the queen and king do without it.
    """
    both_run = cards >> ACE_TO_KING - 2 & cards >> 1 & cards >> 2
    high = cards & ACES & cards >> ACE_TO_KING & cards >> ACE_TO_KING - 1 & ~both_run
    return high if aces & HIGH_OR_LOW else 0


@compilable
def unrolled(cards: CardBits, aces: Aces) -> CardBits:
    """With what may follow a king put into the spare bits after it, so that every run is a row."""
    if aces & ROUND_THE_CORNER:
        return cards | (cards & _ACES_AND_TWOS) << _PAST_THE_KING
    high = high_aces(cards, aces)
    return cards ^ high | high << _PAST_THE_KING


@compilable
def rolled_up(cards: CardBits) -> CardBits:
    return cards & DECK | cards >> _PAST_THE_KING & _ACES_AND_TWOS


def past_the_king(runs: CardBits, aces: Aces) -> CardBits:
    """The cards of `runs` that follow on from a king."""
    if aces & ROUND_THE_CORNER:
        return runs & ~(runs + (runs & ACES & runs >> ACE_TO_KING))
    return high_aces(runs, aces)


@compilable
def run_neighbours(runs: CardBits, aces: Aces) -> CardBits:
    """The cards that lie next to one of `runs`, and would be in a run with it."""
    after_a_king = runs >> ACE_TO_KING & ACES
    if aces & ROUND_THE_CORNER:
        return neighbours(runs) | after_a_king | (runs & ACES) << ACE_TO_KING
    # Otherwise an ace ends its run, and nothing goes beyond it.
    return neighbours(runs & ~ACES) | after_a_king if aces & HIGH_OR_LOW else neighbours(runs)

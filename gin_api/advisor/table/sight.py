"""What the player to move knows of one other player. It holds no hidden card."""

from typing import Any, TypeAlias

import numpy as np

from gin_api.advisor.table.state import TURNS_KEPT, Table
from gin_api.game.cards.bits import DECK, HAND_SIZE, NO_CARD, CardBit
from gin_api.game.kernel import count_bits, kernel, long_kernel

Sight: TypeAlias = Any  # One record of SIGHT.

_DECK_SIZE = DECK.bit_count()
_BY_AGE = (np.int64, (TURNS_KEPT,))  # Their latest turn is first.
SIGHT = np.dtype(
    [
        ("players", np.int64),
        ("stock", np.int64),
        ("upcard", np.int64),
        ("taken", np.int64),
        ("offers", np.int64),
        ("hand", np.int64),
        ("shown", np.int64),  # My cards that they saw me take.
        ("my_discards", np.int64),
        ("unseen", np.int64),
        ("missing", np.int64),  # How many of the unseen cards are really in the pile.
        ("from_memory", np.int64),
        ("style", np.int64),  # The style that they are supposed to play.
        ("known", np.int64),  # Their cards that I saw them take.
        ("discards", np.int64),
        ("declined", np.int64),
        ("rounds", np.int64),  # How many turns they have had.
        ("takes", np.int64),
        ("recalled", np.int64),  # How many of those turns are listed below.
        ("offered", *_BY_AGE),
        ("took", *_BY_AGE),
        ("threw", *_BY_AGE),
    ]
)


@kernel
def _add_turn(sight: Sight, offered: CardBit, took: int, threw: CardBit) -> None:
    age = sight.recalled
    sight.offered[age], sight.took[age], sight.threw[age] = offered, took, threw
    sight.discards |= threw
    sight.declined |= NO_CARD if took else offered
    sight.takes += took
    sight.recalled += 1


@kernel
def _read_turns(table: Table, other: int, forgotten: int, sight: Sight) -> None:
    sight.rounds = table.turns[other]
    for age in range(min(sight.rounds, TURNS_KEPT)):
        place = (sight.rounds - 1 - age) % TURNS_KEPT
        offered, threw = table.offered[other, place], table.threw[other, place]
        _add_turn(sight, offered & ~forgotten, table.took[other, place], threw & ~forgotten)
    for place in range(min(table.turns[table.to_play], TURNS_KEPT)):
        sight.my_discards |= table.threw[table.to_play, place]


@kernel
def _guess_turns(table: Table, other: int, forgotten: int, sight: Sight) -> None:
    """Deal the pile back out to the players, from the top down, as if nobody had taken."""
    seat, above = table.to_play, NO_CARD
    for place in range(table.depth, -1, -1):
        card = table.taken if place == table.depth else table.pile[place] & ~forgotten
        if not card:
            continue
        if seat == other and above and sight.recalled < TURNS_KEPT:
            _add_turn(sight, card, 0, above)
        seat, above = (seat + table.players - 1) % table.players, card
    if seat == other and above and sight.recalled < TURNS_KEPT:
        _add_turn(sight, NO_CARD, 0, above)
    sight.takes = count_bits(sight.known)
    drawn = _DECK_SIZE - HAND_SIZE * table.players - table.stock
    sight.rounds = drawn // table.players + (sight.takes + 1) // 2


@long_kernel
def observe(table: Table, other: int, sight: Sight) -> None:
    """Fill `sight` for the player to move, looking at the seat `other`."""
    me = table.to_play
    forgotten = table.forgotten[me] & ~(table.upcard | table.taken)
    seen, hidden = 0, 0
    for place in range(table.depth):
        seen |= table.pile[place] & ~forgotten
    for seat in range(table.players):
        if seat != me:
            seen |= table.known[seat] & ~forgotten
            hidden += HAND_SIZE - count_bits(table.known[seat] & ~forgotten)

    sight.players, sight.stock, sight.offers = table.players, table.stock, table.offers
    sight.upcard, sight.taken = table.upcard, table.taken
    sight.hand, sight.from_memory = table.hands[me], table.from_memory[me]
    sight.shown = table.taken if sight.from_memory else table.known[me]
    sight.unseen = DECK & ~(seen | sight.hand)
    sight.missing = count_bits(sight.unseen) - hidden - table.stock
    sight.style, sight.known = table.styles[other], table.known[other] & ~forgotten
    sight.my_discards = sight.discards = sight.declined = sight.takes = sight.recalled = 0
    if sight.from_memory:
        _guess_turns(table, other, forgotten, sight)
    else:
        _read_turns(table, other, forgotten, sight)

"""What the player to move knows of one other player. It holds no hidden card."""

from typing import Any, TypeAlias

import numpy as np

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.table.state import TURNS_KEPT, Table
from gin_api.game.cards.bits import DECK, HAND_SIZE, NO_CARD, CardBit, count_bits

Observation: TypeAlias = Any  # One record of OBSERVATION.

_DECK_SIZE = DECK.bit_count()
_BY_AGE = (np.int64, (TURNS_KEPT,))  # Their latest turn is first.
OBSERVATION = np.dtype(
    [
        ("players", np.int64),
        ("stock", np.int64),
        ("upcard", np.int64),
        ("taken", np.int64),
        ("offers", np.int64),
        ("hand", np.int64),
        ("shown", np.int64),  # My cards that they saw me take.
        ("my_discards", np.int64),
        ("just_thrown", np.int64),  # Those of them since the last draw from the stock.
        ("my_rounds", np.int64),  # How many discards I have made.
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
def _add_turn(observation: Observation, offered: CardBit, took: int, threw: CardBit) -> None:
    age = observation.recalled
    observation.offered[age], observation.took[age], observation.threw[age] = offered, took, threw
    observation.discards |= threw
    observation.declined |= NO_CARD if took else offered
    observation.takes += took
    observation.recalled += 1


@kernel
def _read_turns(table: Table, other: int, forgotten: int, observation: Observation) -> None:
    observation.rounds, observation.my_rounds = table.turns[other], table.turns[table.to_play]
    for age in range(min(observation.rounds, TURNS_KEPT)):
        place = (observation.rounds - 1 - age) % TURNS_KEPT
        offered, threw = table.offered[other, place], table.threw[other, place]
        _add_turn(observation, offered & ~forgotten, table.took[other, place], threw & ~forgotten)
    for place in range(min(table.turns[table.to_play], TURNS_KEPT)):
        observation.my_discards |= table.threw[table.to_play, place]
        observation.my_rounds -= table.threw[table.to_play, place] == NO_CARD  # A pass.


@kernel
def _guess_turns(table: Table, other: int, forgotten: int, observation: Observation) -> None:
    """Deal the pile back out to the players, from the top down, as if nobody had taken."""
    seat, above = table.to_play, NO_CARD
    for place in range(table.depth, -1, -1):
        card = table.taken if place == table.depth else table.pile[place] & ~forgotten
        if not card:
            continue
        if seat == other and above and observation.recalled < TURNS_KEPT:
            _add_turn(observation, card, 0, above)
        seat, above = (seat + table.players - 1) % table.players, card
    if seat == other and above and observation.recalled < TURNS_KEPT:
        _add_turn(observation, NO_CARD, 0, above)
    observation.takes = count_bits(observation.known)
    drawn = _DECK_SIZE - HAND_SIZE * table.players - table.stock
    observation.rounds = drawn // table.players + (observation.takes + 1) // 2
    observation.my_rounds = observation.rounds


@long_kernel
def observe(table: Table, other: int, observation: Observation) -> None:
    """Fill `observation` for the player to move, looking at the seat `other`."""
    me = table.to_play
    forgotten = table.forgotten[me] & ~(table.upcard | table.taken)
    seen, hidden = 0, 0
    for place in range(table.depth):
        seen |= table.pile[place] & ~forgotten
    for seat in range(table.players):
        if seat != me:
            seen |= table.known[seat] & ~forgotten
            hidden += HAND_SIZE - count_bits(table.known[seat] & ~forgotten)

    observation.players, observation.stock, observation.offers = (
        table.players,
        table.stock,
        table.offers,
    )
    observation.upcard, observation.taken = table.upcard, table.taken
    observation.hand, observation.from_memory = table.hands[me], table.from_memory[me]
    observation.just_thrown = table.just_thrown[me]
    observation.shown = table.taken if observation.from_memory else table.known[me]
    observation.unseen = DECK & ~(seen | observation.hand)
    observation.missing = count_bits(observation.unseen) - hidden - table.stock
    observation.style, observation.known = table.styles[other], table.known[other] & ~forgotten
    observation.my_discards = observation.discards = observation.declined = observation.takes = (
        observation.recalled
    ) = 0
    if observation.from_memory:
        _guess_turns(table, other, forgotten, observation)
    else:
        _read_turns(table, other, forgotten, observation)

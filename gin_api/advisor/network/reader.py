"""The reader: it deals a player a likely hand, card by card from the kings down.

For each unseen card the network gives the chance that they hold it, knowing their turns and the
cards dealt so far. So every hand is an independent sample, with its melds in it.
"""

import math

from gin_api.advisor.kernel import Floats, kernel, long_kernel
from gin_api.advisor.network.layers import STRIP, Network, Reading, add_rows, clear, finish
from gin_api.advisor.network.reader_features import note_placed
from gin_api.advisor.network.turn_features import ask_style, note_card, note_play
from gin_api.advisor.network.vectors import load, store
from gin_api.advisor.table.observation import Observation
from gin_api.game.cards.bits import (
    HAND_SIZE,
    CardBit,
    CardBits,
    count_bits,
    first_card,
    highest_card,
    trailing_zeros,
)
from gin_api.game.hand_rules import HandRules

WIDTH = STRIP  # It is narrow, because it runs for every card of every sample.
HOLDS = 0  # The output for a card: the log-odds that it is held, above those of a blind deal.
STYLE_EVIDENCE = 1  # The outputs from here: each style's log-likelihood.
PLACES = 64  # A card's place is the number of its bit.


@kernel
def chance_held(reading: Reading, held: CardBits, undecided: CardBits) -> float:
    """The chance for the card just asked about, which is not among the `undecided`."""
    room = HAND_SIZE - count_bits(held)
    spare = count_bits(undecided) + 1 - room
    return room / (room + spare * math.exp(-reading.outputs[HOLDS]))


@long_kernel
def weigh_styles(
    reader: Network, observation: Observation, hand_rules: HandRules, reading: Reading
) -> None:
    clear(reading)
    note_play(reading, observation, hand_rules)
    ask_style(reading)
    finish(reader, reading)


@long_kernel
def prepare(
    reader: Network, observation: Observation, hand_rules: HandRules, reading: Reading, sums: Floats
) -> None:
    """Add up, for each unseen card, the rows that are the same in every sample."""
    clear(reading)
    note_play(reading, observation, hand_rules)
    add_rows(reader, reading)
    play = load(reading.first, 0, WIDTH)
    cards = observation.unseen
    while cards:
        card = first_card(cards)
        cards ^= card
        store(reading.first, 0, play)
        reading.count = 0
        note_card(reading, observation, card)
        add_rows(reader, reading)
        store(sums, trailing_zeros(card) * WIDTH, load(reading.first, 0, WIDTH))


@long_kernel
def next_chance(
    reader: Network,
    observation: Observation,
    sums: Floats,
    card: CardBit,
    held: CardBits,
    undecided: CardBits,
    hand_rules: HandRules,
    reading: Reading,
) -> float:
    """The chance that `card` joins those `held`, with the `undecided` still to be asked about."""
    if count_bits(held | undecided) < HAND_SIZE:
        return 1.0
    store(reading.first, 0, load(sums, trailing_zeros(card) * WIDTH, WIDTH))
    reading.count = 0
    note_placed(reading, observation, card, held, undecided, hand_rules)
    finish(reader, reading)
    return chance_held(reading, held, undecided)


@long_kernel
def deal_hand(
    reader: Network,
    observation: Observation,
    sums: Floats,
    pool: CardBits,
    fractions: Floats,
    totals: Floats,
    hand_rules: HandRules,
    reading: Reading,
) -> CardBits:
    """A hand from `pool`, by a random fraction for each place. Each chance is added to `totals`."""
    held: CardBits = observation.known
    while count_bits(held) < HAND_SIZE:
        card = highest_card(pool)
        pool ^= card
        chance = next_chance(reader, observation, sums, card, held, pool, hand_rules, reading)
        totals[trailing_zeros(card)] += chance
        if fractions[trailing_zeros(card)] < chance:
            held |= card
    return held

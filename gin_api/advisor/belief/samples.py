"""Samples of the other players' hands, and what they say of the next player."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gin_api.advisor.belief.balance import balanced_picks
from gin_api.advisor.kernel import Floats, Ints, kernel, long_kernel
from gin_api.advisor.network.layers import Network, Reading, aligned_zeros
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.reader import (
    PLACES,
    STYLE_EVIDENCE,
    WIDTH,
    deal_hand,
    prepare,
    weigh_styles,
)
from gin_api.advisor.network.styles import STYLE_COUNT
from gin_api.advisor.table.chance import fraction
from gin_api.advisor.table.observation import Observation, observe
from gin_api.advisor.table.state import Table
from gin_api.game.cards.bits import HAND_SIZE, CardBit, CardBits, each, first_card, trailing_zeros
from gin_api.game.cards.solver import completions, least_deadwood
from gin_api.game.hand_rules import HandRules
from gin_api.game.referee.seats import NEXT

# From one sample to the next, each place's fraction moves on by its own irrational step. Any
# stretch of samples then covers each card's chance evenly, as independent ones would not.
_PRIMES = [n for n in range(2, 320) if all(n % factor for factor in range(2, n))]
_STEPS = np.sqrt(_PRIMES[:PLACES]) % 1
_SCALINGS = 4
_STYLE_PLACE = 13  # A spare bit, between two suits.


class Deals(NamedTuple):
    """`hands` has a row for each sample and a column for each seat. Mine is left empty."""

    hands: Ints
    styles: Ints


@dataclass(frozen=True, slots=True)
class Belief:
    deals: Deals
    styles: Floats  # The chance of each.
    held: Floats  # By place, the chance that the next player holds the card,
    held_by_any: Floats  # that any other player does,
    wanted: Floats  # and that the next player could meld it.
    deadwood: float

    def holds(self, cards: CardBits) -> dict[CardBit, float]:
        held = self.held.tolist()
        return {card: held[card.bit_length() - 1] for card in each(cards)}

    def danger(self, card: CardBit) -> float:
        return float(self.wanted[card.bit_length() - 1])


@long_kernel
def _deal_hands(
    reader: Network,
    table: Table,
    observation: Observation,
    hand_rules: HandRules,
    styles: Floats,
    seed: int,
    deals: Deals,
    sums: Floats,
    fractions: Floats,
    totals: Floats,
    reading: Reading,
) -> None:
    """Deal to each seat in turn, from the cards that the seats before it leave."""
    for seat in range(NEXT, table.players):
        observe(table, seat, observation)
        prepare(reader, observation, hand_rules, reading, sums)
        for place in range(PLACES):
            fractions[place] = fraction(seed, seat * PLACES + place)
        for sample in range(len(deals.hands)):
            for place in range(PLACES):
                fractions[place] += _STEPS[place]
                fractions[place] -= fractions[place] >= 1
            if seat == NEXT:
                deals.styles[sample] = _pick(styles, fractions[_STYLE_PLACE])
            observation.style, pool = deals.styles[sample], observation.unseen
            for before in range(NEXT, seat):
                pool &= ~deals.hands[sample, before]
            hand = deal_hand(
                reader, observation, sums, pool, fractions, totals[seat], hand_rules, reading
            )
            deals.hands[sample, seat] = hand
    observe(table, NEXT, observation)


@kernel
def _pick(chances: Floats, fraction: float) -> int:
    picked = 0
    for place in range(len(chances)):
        if fraction >= 0 and chances[place]:
            picked = place
        fraction -= chances[place]
    return picked


@long_kernel
def _survey(hands: Ints, mine: CardBits, wanted: Floats, deadwood: Ints) -> None:
    """Count who could meld each of my cards, and note each sample's deadwood."""
    for sample in range(len(hands)):
        deadwood[sample] = least_deadwood(hands[sample, NEXT])
        cards = completions(hands[sample, NEXT]) & mine
        while cards:
            wanted[trailing_zeros(cards)] += 1
            cards ^= first_card(cards)


def read_styles(reader: Network, position: Position, prior: Floats) -> Floats:
    """The chance of each style, once this hand's play is taken into account."""
    reading = position.readings[0]
    weigh_styles(reader, position.observation, position.trained_rules, reading)
    evidence = reading["outputs"][STYLE_EVIDENCE : STYLE_EVIDENCE + STYLE_COUNT].tolist()
    styles = prior * [math.exp(each - max(evidence)) for each in evidence]
    return styles / styles.sum()


def sample_belief(
    reader: Network, position: Position, prior: Floats, samples: int, seed: int
) -> Belief:
    view, styles = position.view, read_styles(reader, position, prior)
    deals = Deals(np.zeros((samples, view.players), np.int64), np.zeros(samples, np.int64))
    totals, wanted = np.zeros((view.players, PLACES)), np.zeros(PLACES)
    _deal_hands(
        reader,
        position.table,
        position.observation,
        position.trained_rules,
        styles,
        seed,
        deals,
        aligned_zeros(PLACES * WIDTH, np.float32),
        np.zeros(PLACES),
        totals,
        position.readings[0],
    )
    deadwood = np.zeros(samples, np.int64)
    _survey(deals.hands, view.hand | view.upcard, wanted, deadwood)
    # The chances of single cards are true as dealt. Only whole hands need balancing.
    picks = balanced_picks(*deals, position.observation["rounds"], position.trained_rules)
    deals, count = Deals(deals.hands[picks], deals.styles[picks]), float(deadwood[picks].mean())
    hidden = HAND_SIZE - np.array([known.bit_count() for known in view.known[NEXT:]])
    held = _adding_up(totals[NEXT:] / samples, hidden)
    return Belief(deals, styles, held[0], held.sum(axis=0), wanted / samples, count)


def _adding_up(chances: Floats, cards: Ints) -> Floats:
    """Means of chances are steadier than counts of cards, but add up to a hand only roughly.

    Each row's odds are scaled until it does, which keeps every chance below 1.
    """
    for _ in range(_SCALINGS):
        lack = cards - chances.sum(axis=1)
        room = np.maximum((chances * (1 - chances)).sum(axis=1), 1e-9)
        odds = np.exp((lack / room).clip(-1, 1))[:, None]
        chances = odds * chances / (1 + (odds - 1) * chances)
    return chances

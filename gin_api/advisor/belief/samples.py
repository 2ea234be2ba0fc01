"""Samples of the other players' hands, and what they say of the next player."""

import math
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from gin_api.advisor.belief.balance import balanced_picks
from gin_api.advisor.kernel import Floats, Ints, kernel, long_kernel
from gin_api.advisor.network.hand_features import loose_after_drawing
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
from gin_api.advisor.network.styles import SIMPLE, SOUND, STYLE_COUNT
from gin_api.advisor.table.chance import TRACE, fraction
from gin_api.advisor.table.observation import Observation, observe
from gin_api.advisor.table.state import Table
from gin_api.game.cards.bits import (
    HAND_SIZE,
    CardBit,
    CardBits,
    each,
    first_card,
    trailing_zeros,
    value,
)
from gin_api.game.cards.solver import completions, least_deadwood, may_knock
from gin_api.game.hand_rules import HandRules
from gin_api.game.referee.seats import NEXT
from gin_api.game.referee.view import View

# From one sample to the next, each place's fraction moves on by its own irrational step. Any
# stretch of samples then covers each card's chance evenly, as independent ones would not.
_PRIMES = [n for n in range(2, 320) if all(n % factor for factor in range(2, n))]
_STEPS = np.sqrt(_PRIMES[:PLACES]) % 1
_SCALINGS = 4
_FEW_DEALS = 1001  # As when four cards are left between two players.
_STYLE_PLACE = 13  # A spare bit, between two suits.


class Deals(NamedTuple):
    """`hands` has a row for each sample and a column for each seat. Mine is left empty."""

    hands: Ints
    styles: Ints


class Feed(NamedTuple):
    """What a card of mine would do for the next player."""

    melds: float  # The chance that they can meld it,
    knocks: float  # and that they can then knock.
    saving: float  # What it takes off their count when they meld it.


@dataclass(frozen=True, slots=True)
class Belief:
    deals: Deals
    every: Deals | None  # All that the other hands could be, if those are few.
    styles: Floats  # The chance of each.
    held: Floats  # By place, the chance that the next player holds the card,
    held_by_any: Floats  # and that any other player does.
    feeds: dict[CardBit, Feed]
    deadwood: float

    def holds(self, cards: CardBits) -> dict[CardBit, float]:
        held = self.held.tolist()
        return {card: held[card.bit_length() - 1] for card in each(cards)}

    def in_stock(self, unseen: CardBits) -> Floats:
        """For each unseen card, how likely it is to be drawn, against the others."""
        return np.maximum(1 - self.held_by_any[[x.bit_length() - 1 for x in each(unseen)]], 1e-3)

    def given(self, drawn: CardBit, unseen: CardBits) -> "Belief":
        """The deals in which that card was there to be drawn."""

        def without(deals: Deals) -> Deals:
            held = deals.hands.sum(axis=1)
            if (fit := held & drawn == 0).any():
                return Deals(deals.hands[fit], deals.styles[fit])
            free = unseen & ~held  # Every sample holds it, so it changes places with another.
            swaps = (drawn | free & -free)[:, None] * (deals.hands & drawn != 0)
            return Deals(deals.hands ^ swaps, deals.styles)

        return replace(self, deals=without(self.deals), every=self.every and without(self.every))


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
def _survey(
    hands: Ints, mine: CardBits, hand_rules: HandRules, feeds: Floats, counts: Ints
) -> None:
    """Note each sample's deadwood, and add up by place the fields of each of my cards' `Feed`."""
    for sample in range(len(hands)):
        hand = hands[sample, NEXT]
        counts[sample], cards = least_deadwood(hand), completions(hand) & mine
        while cards:
            card = first_card(cards)
            cards ^= card
            loose, totals = loose_after_drawing(hand, card, hand_rules), feeds[trailing_zeros(card)]
            totals[0] += 1
            totals[1] += may_knock(loose, hand_rules)
            totals[2] += max(counts[sample] - value(loose), 0)


def _surveyed(deals: Deals, view: View) -> tuple[Floats, Ints]:
    feeds, counts = np.zeros((PLACES, len(Feed._fields))), np.zeros(len(deals.hands), np.int64)
    _survey(deals.hands, view.hand | view.upcard, view.hand_rules, feeds, counts)
    return feeds / len(counts), counts


def _feeds(sampled: Floats, every: Deals | None, view: View) -> dict[CardBit, Feed]:
    """Only what is so in every possible hand is given as certain."""
    theirs, feeds = view.known[NEXT], {}
    may, must = completions(theirs | view.unseen), completions(theirs)
    counted, means = _surveyed(every, view)[0].tolist() if every else None, sampled.tolist()
    for card in each(view.hand | view.upcard):
        melds, knocks, saved = means[card.bit_length() - 1]
        doubt = bool(card & may) / 2
        bare = counted[card.bit_length() - 1] if counted else [bool(card & must) or doubt, doubt]
        saving = saved / melds if melds else 0.0
        melds, knocks = melds + TRACE * (bare[0] - melds), knocks + TRACE * (bare[1] - knocks)
        feeds[card] = Feed(melds, knocks, saving)
    return feeds


def _every_deal(view: View, hidden: list[int]) -> Deals | None:
    """Each comes with a style that knocks whenever it may, and with one that thinks it over."""
    ways = math.perm(view.unseen.bit_count(), sum(hidden)) // math.prod(map(math.factorial, hidden))
    if ways > _FEW_DEALS:
        return None
    rows: list[tuple[int, ...]] = [(0,)]
    for known, count in zip(view.known[NEXT:], hidden, strict=True):
        pools = ((row, each(view.unseen & ~sum(row))) for row in rows)
        rows = [(*row, known | sum(x)) for row, pool in pools for x in combinations(pool, count)]
    return Deals(np.repeat(rows, 2, axis=0), np.tile([SOUND, SIMPLE], len(rows)))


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
    totals = np.zeros((view.players, PLACES))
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
    hidden = [HAND_SIZE - known.bit_count() for known in view.known[NEXT:]]
    every, (feeds, counts) = _every_deal(view, hidden), _surveyed(deals, view)
    # The chances of single cards are true as dealt. Only whole hands need balancing.
    picks = balanced_picks(*deals, position.observation["rounds"], position.trained_rules)
    deals, count = Deals(deals.hands[picks], deals.styles[picks]), float(counts[picks].mean())
    held = _adding_up(totals[NEXT:] / samples, np.array(hidden))
    mine = held[0].clip(TRACE, 1 - TRACE) * bool(hidden[0])
    return Belief(deals, every, styles, mine, held.sum(axis=0), _feeds(feeds, every, view), count)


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

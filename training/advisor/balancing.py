"""Comparing the reader's samples with the real hands, to weigh each kind of hand."""

from typing import Any, NamedTuple

import numpy as np

from gin_api.advisor.belief.balance import KINDS, kind_of
from gin_api.advisor.kernel import Floats, Ints, kernel, long_kernel
from gin_api.advisor.network.layers import aligned_zeros
from gin_api.advisor.network.reader import PLACES, WIDTH, deal_hand, prepare
from gin_api.advisor.network.weights import Networks
from gin_api.advisor.table.chance import fraction, random_bits
from gin_api.advisor.table.moves import move_at
from gin_api.advisor.table.state import KNOCK, kills_the_hand, play, seat_after
from gin_api.game.cards.bits import HAND_SIZE, count_bits
from gin_api.game.hand_rules import HandRules
from training.advisor.deals import deal, rules_of, setups
from training.advisor.lessons import MOST_STEPS, Buffers, new_buffers
from training.advisor.self_play import next_place

_SAMPLES = 64
_DOUBT = 5  # In hands: a kind that is seen less often than this keeps a weight near 1.
_LEAST_WEIGHT = 0.05  # Even an early knocker may overlook a knock.
_PASSES = 30


class _Space(NamedTuple):
    """What the reader works in as it deals."""

    sums: Floats
    fractions: Floats
    totals: Floats


@kernel
def _note_kinds(
    networks: Networks, buffers: Buffers, rules: HandRules, space: _Space, seed: int, kinds: Ints
) -> None:
    """The kind of the next player's real hand, and then of each sample."""
    table, observation, reading = buffers.table[0], buffers.observation[0], buffers.appraised[0]
    real = table.hands[seat_after(table, table.to_play)]
    kinds[0] = kind_of(real, observation.style, observation.rounds, table.players, rules)
    sums, fractions, totals = space
    prepare(networks.reader, observation, rules, reading, sums)
    for sample in range(1, len(kinds)):
        for place in range(PLACES):
            fractions[place] = fraction(seed, sample * PLACES + place)
        hand = deal_hand(
            networks.reader,
            observation,
            sums,
            observation.unseen,
            fractions,
            totals,
            rules,
            reading,
        )
        kinds[sample] = kind_of(hand, observation.style, observation.rounds, table.players, rules)


@long_kernel
def _watch_hand(
    networks: Networks, buffers: Buffers, setup: Any, space: _Space, seed: int, kinds: Ints
) -> int:
    """Fill a row of `kinds` for each of the learner's discards, and say how many there were."""
    table, observation, move_list, rules = (
        buffers.table[0],
        buffers.observation[0],
        buffers.move_list[0],
        rules_of(setup),
    )
    learner, rows = random_bits(seed, -1) % setup.players, 0
    deal(table, setup, learner, random_bits(seed, -2))
    for count in range(MOST_STEPS):
        bits = random_bits(seed, count)
        place = next_place(networks.actor, buffers, rules, told=False, seed=bits)
        if table.to_play == learner and count_bits(observation.hand) > HAND_SIZE:
            _note_kinds(networks, buffers, rules, space, random_bits(bits, -1), kinds[rows])
            rows += 1
        move = move_at(move_list, place)
        if move.action == KNOCK or kills_the_hand(move, table.stock, rules):
            break
        play(table, move)
    return rows


def fit_weights(real: Ints, sampled: Ints) -> Floats:
    """Weights by which each kind is drawn from the rows of samples as often as it was real."""
    seen, weights = np.bincount(real, minlength=KINDS), np.ones(KINDS)
    for _ in range(_PASSES):
        shares = np.broadcast_to(1 / weights[sampled].sum(axis=1, keepdims=True), sampled.shape)
        offered = np.bincount(sampled.ravel(), shares.ravel(), KINDS)
        weights = np.maximum((seen + _DOUBT) / (offered + _DOUBT), _LEAST_WEIGHT)
    return weights


def count_balance(networks: Networks, hands: int, seed: int) -> Floats:
    """Watch so many hands, of the sort that are trained on."""
    buffers, kinds = new_buffers(), np.zeros((MOST_STEPS, 1 + _SAMPLES), np.int64)
    space = _Space(aligned_zeros(PLACES * WIDTH, np.float32), np.zeros(PLACES), np.zeros(PLACES))
    rows = []
    for hand, setup in enumerate(setups(np.random.default_rng(seed), hands)):
        count = _watch_hand(networks, buffers, setup, space, random_bits(~seed, hand), kinds)
        rows.append(kinds[:count].copy())
    watched = np.concatenate(rows)
    return fit_weights(watched[:, 0], watched[:, 1:])

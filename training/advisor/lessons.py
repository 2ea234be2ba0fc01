"""What each network learns from a hand."""

import math
from typing import Any, NamedTuple

import numpy as np

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.forecast import POINTS, Forecast
from gin_api.advisor.network.layers import (
    HIDDEN,
    OUTPUTS,
    READING,
    Network,
    Reading,
    aligned_zeros,
    clear,
    finish,
)
from gin_api.advisor.network.policy import UNJUDGED, forecast_move
from gin_api.advisor.network.reader import HOLDS, STYLE_EVIDENCE, chance_held, weigh_styles
from gin_api.advisor.network.reader_features import note_placed
from gin_api.advisor.network.styles import STYLE_COUNT
from gin_api.advisor.network.turn_features import note_card, note_play
from gin_api.advisor.network.vectors import add, add_scaled, load, store, zeros
from gin_api.advisor.table.chance import fraction, random_bits
from gin_api.advisor.table.moves import MOST_MOVES, MOVE_LIST, move_at
from gin_api.advisor.table.observation import OBSERVATION, observe
from gin_api.advisor.table.state import TABLE, kills_the_hand, seat_after
from gin_api.game.cards.bits import HAND_SIZE, count_bits, highest_card
from gin_api.game.hand_rules import HandRules
from training.advisor.appraisal import appraise
from training.advisor.deals import STYLE_SHARES
from training.advisor.gradients import Backprop, learn

MOST_STEPS = 160  # A hand that has gone on so long is called dead.
STEP = np.dtype(
    [
        ("seat", np.int64),
        ("learns", np.bool_),  # Whether the critic made this step's forecast, and may learn here.
        ("explored", np.bool_),  # If so, `instead` is the forecast for the actor's own choice.
        ("slipped", np.bool_),  # Whether the move was made at random.
        ("instead", np.float32, (OUTPUTS,)),
    ]
)

_TRACE = 0.7  # TD's lambda. A turn has up to two steps: the draw and the discard.
_SIDE_WEIGHT = 0.1  # Of the outputs other than the points. More takes room from those.
_COMPARED = 3
_ODD_ONE = 0.5  # How often a random move is compared too, so that bad moves get their price.
_SHARED_ERROR = 0.95  # How much is taken out of the error that compared moves have in common.


class Buffers(NamedTuple):
    """One worker's space. The first three have a single record."""

    table: Any
    observation: Any
    move_list: Any
    judged: Any  # The actor's readings, by place in the move list.
    appraised: Any  # The critic's.
    steps: Any
    played: Any  # The critic's readings, by step.
    places: Any


def new_buffers() -> Buffers:
    judged, appraised = (aligned_zeros(MOST_MOVES, READING) for _ in range(2))
    return Buffers(
        np.zeros(1, TABLE),
        np.zeros(1, OBSERVATION),
        np.zeros(1, MOVE_LIST),
        judged,
        appraised,
        np.zeros(MOST_STEPS, STEP),
        aligned_zeros(MOST_STEPS, READING),
        np.zeros(_COMPARED + 1, np.int64),
    )


@kernel
def _learn_errors(backprop: Backprop, reading: Reading) -> None:
    for output in range(OUTPUTS):
        backprop.errors[HIDDEN + output] *= 1 if output == POINTS else _SIDE_WEIGHT
    learn(backprop, reading)


@kernel
def rank_moves(buffers: Buffers) -> int:
    """List the places of the best moves that the actor judged, and return how many."""
    listed = 0  # A bit for each place.
    for rank in range(_COMPARED):
        best, most = -1, UNJUDGED
        for place in range(buffers.move_list[0].count):
            if not listed >> place & 1 and buffers.judged[place].outputs[POINTS] > most:
                best, most = place, buffers.judged[place].outputs[POINTS]
        if best < 0:
            return rank
        buffers.places[rank] = best
        listed |= 1 << best
    return _COMPARED


@kernel
def _add_odd_one(
    actor: Network, buffers: Buffers, count: int, hand_rules: HandRules, seed: int
) -> int:
    place = random_bits(seed, 1) % buffers.move_list[0].count
    for rank in range(count):
        if buffers.places[rank] == place:
            return count
    forecast_move(
        actor,
        buffers.observation[0],
        move_at(buffers.move_list[0], place),
        hand_rules,
        buffers.judged[place],
    )
    buffers.places[count] = place
    return count + 1


@long_kernel
def teach_actor(
    actor: Backprop, critic: Network, buffers: Buffers, hand_rules: HandRules, seed: int
) -> None:
    """Draw the actor toward the critic, on several moves of one real deal.

    It is the differences between moves that count, and in those the luck of the deal cancels.
    """
    table, observation, move_list = buffers.table[0], buffers.observation[0], buffers.move_list[0]
    count = rank_moves(buffers)
    if fraction(seed, 0) < _ODD_ONE:
        count = _add_odd_one(actor.network, buffers, count, hand_rules, seed)
    shared = zeros(OUTPUTS)
    for place in buffers.places[:count]:
        target = buffers.appraised[place]
        appraise(critic, table, observation, move_at(move_list, place), hand_rules, target)
        error = load(buffers.judged[place].outputs, 0, OUTPUTS)
        error = add_scaled(error, load(target.outputs, 0, OUTPUTS), -1.0)
        store(target.outputs, 0, error)
        shared = add(shared, error)
    for place in buffers.places[:count]:
        if not kills_the_hand(move_at(move_list, place), table.stock, hand_rules):
            error = load(buffers.appraised[place].outputs, 0, OUTPUTS)
            store(actor.errors, HIDDEN, add_scaled(error, shared, -_SHARED_ERROR / count))
            _learn_errors(actor, buffers.judged[place])


@long_kernel
def teach_critic(
    critic: Backprop, buffers: Buffers, count: int, seat: int, ending: Forecast
) -> None:
    """TD(lambda) along one seat's steps, backwards from how the hand ended."""
    target, spoiled = load(ending, 0, OUTPUTS), False
    for place in range(count - 1, -1, -1):
        step = buffers.steps[place]
        if step.seat != seat:
            spoiled |= step.slipped  # A gift from another player is no guide to good play.
            continue
        forecast = load(buffers.played[place].outputs, 0, OUTPUTS)
        error = add_scaled(forecast, target, -1.0)
        if step.learns and not spoiled:
            store(critic.errors, HIDDEN, error)
            _learn_errors(critic, buffers.played[place])
        target = forecast if spoiled else add_scaled(forecast, error, -_TRACE)
        if step.explored:
            target = load(step.instead, 0, OUTPUTS)
        spoiled = False


@kernel
def _teach_style(
    reader: Backprop, observation: Any, hand_rules: HandRules, reading: Reading
) -> None:
    weigh_styles(reader.network, observation, hand_rules, reading)
    store(reader.errors, HIDDEN, zeros(OUTPUTS))
    errors, total = reader.errors[HIDDEN + STYLE_EVIDENCE :], 0.0
    # The shares are given, so that the outputs hold the evidence alone.
    for style in range(STYLE_COUNT):
        errors[style] = STYLE_SHARES[style] * math.exp(reading.outputs[STYLE_EVIDENCE + style])
        total += errors[style]
    for style in range(STYLE_COUNT):
        errors[style] = errors[style] / total - (style == observation.style)
    learn(reader, reading)


@long_kernel
def teach_reader(
    reader: Backprop, buffers: Buffers, hand_rules: HandRules, cards_too: bool, seed: int
) -> None:
    """Teach the style of another seat, and its real hand card by card. It changes `buffers`."""
    table, observation, reading = buffers.table[0], buffers.observation[0], buffers.appraised[0]
    other = seat_after(table, table.to_play)
    _teach_style(reader, observation, hand_rules, reading)
    if not cards_too:
        return
    pool = observation.unseen
    for _ in range(random_bits(seed, 0) % (table.players - 1)):
        pool &= ~table.hands[other]
        other = seat_after(table, other)
    observe(table, other, observation)
    held = observation.known
    while count_bits(held) < HAND_SIZE < count_bits(held | pool):
        card = highest_card(pool)
        pool ^= card
        clear(reading)
        note_play(reading, observation, hand_rules)
        note_card(reading, observation, card)
        note_placed(reading, observation, card, held, pool, hand_rules)
        finish(reader.network, reading)
        holds = card & table.hands[other]
        store(reader.errors, HIDDEN, zeros(OUTPUTS))
        reader.errors[HIDDEN + HOLDS] = chance_held(reading, held, pool) - (holds != 0)
        learn(reader, reading)
        held |= holds

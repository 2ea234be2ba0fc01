"""Playing hands, and gathering their lessons."""

import math
from typing import Any, NamedTuple

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.forecast import POINTS, UNIT, write_ending
from gin_api.advisor.network.layers import OUTPUTS, Network
from gin_api.advisor.network.policy import choose
from gin_api.advisor.network.styles import SOUND
from gin_api.advisor.network.vectors import load, store
from gin_api.advisor.search.rollout import look, styled_move
from gin_api.advisor.table.chance import fraction, random_bits
from gin_api.advisor.table.moves import move_at
from gin_api.advisor.table.state import (
    KNOCK,
    NO_SCORE,
    TableEnding,
    kills_the_hand,
    knock,
    play,
)
from gin_api.game.hand_rules import HandRules
from training.advisor.appraisal import appraise
from training.advisor.deals import deal, rules_of
from training.advisor.gradients import Backprop
from training.advisor.lessons import (
    MOST_STEPS,
    Buffers,
    rank_moves,
    teach_actor,
    teach_critic,
)

# The share of decisions at which each thing is done.
_SLIP = 0.01  # Any legal move is made, so that the critic knows bad positions.
_EXPLORE = 0.15  # The second or third best is tried, if it is near enough.
_TEACH_ACTOR = 0.5

_NEAR = 1.5  # In points: a move so far behind is tried 1/e as often as an equal one.


class Learners(NamedTuple):
    actor: Backprop
    critic: Backprop
    reader: Backprop
    rival: Network  # The actor that the other seats play by.


@kernel
def explore(buffers: Buffers, best: int, seed: int) -> int:
    count = rank_moves(buffers)
    if count == 1 or fraction(seed, 0) >= _EXPLORE:
        return best
    other: int = buffers.places[1 + random_bits(seed, 1) % (count - 1)]
    behind = UNIT * (buffers.judged[best].outputs[POINTS] - buffers.judged[other].outputs[POINTS])
    return other if fraction(seed, 2) < math.exp(-behind / _NEAR) else best


@long_kernel
def _learners_move(
    learners: Learners, buffers: Buffers, number: int, rules: HandRules, seed: int
) -> int:
    table, observation, move_list = buffers.table[0], buffers.observation[0], buffers.move_list[0]
    step, reading, critic = buffers.steps[number], buffers.played[number], learners.critic.network
    best = choose(learners.actor.network, observation, move_list, rules, buffers.judged)
    place = explore(buffers, best, random_bits(seed, 1))
    if step.slipped:
        place = random_bits(seed, 2) % move_list.count
    if fraction(seed, 3) < _TEACH_ACTOR:
        teach_actor(learners.actor, critic, buffers, rules, random_bits(seed, 4))
    step.explored = place != best
    if step.explored:
        appraise(critic, table, observation, move_at(move_list, best), rules, reading)
        store(step.instead, 0, load(reading.outputs, 0, OUTPUTS))
    step.learns = not appraise(
        critic, table, observation, move_at(move_list, place), rules, reading
    )
    return place


@kernel
def _learns(learners: Learners, buffers: Buffers, seat: int, learner: int) -> bool:
    shares_actor = learners.rival.ctypes.data == learners.actor.network.ctypes.data
    return seat == learner or (shares_actor and buffers.table[0].styles[seat] == SOUND)


@long_kernel
def _play_and_learn(learners: Learners, buffers: Buffers, setup: Any, seed: int) -> None:
    table, observation, move_list, hand_rules = (
        buffers.table[0],
        buffers.observation[0],
        buffers.move_list[0],
        rules_of(setup),
    )
    learner = random_bits(seed, -1) % setup.players
    deal(table, setup, learner, random_bits(seed, -2))
    ending, count = NO_SCORE, 0
    while count < MOST_STEPS:
        bits, step, seat = random_bits(seed, count), buffers.steps[count], table.to_play
        look(table, observation, move_list, hand_rules)
        learns = _learns(learners, buffers, seat, learner)
        step.seat, step.slipped = seat, learns and fraction(bits, 0) < _SLIP
        if learns:
            place = _learners_move(learners, buffers, count, hand_rules, bits)
        else:
            seed_of_move = random_bits(bits, 1)
            place = styled_move(
                learners.rival,
                table,
                observation,
                move_list,
                hand_rules,
                buffers.judged,
                seed_of_move,
            )
        count += 1
        move = move_at(move_list, place)
        if move.action == KNOCK:
            ending = knock(table, move, hand_rules)
        if move.action == KNOCK or kills_the_hand(move, table.stock, hand_rules):
            break
        play(table, move)
    _teach_ending(learners, buffers, count, learner, ending)


@kernel
def _teach_ending(
    learners: Learners, buffers: Buffers, count: int, learner: int, ending: TableEnding
) -> None:
    players, forecast = buffers.table[0].players, buffers.appraised[0].outputs
    for seat in range(players):
        if _learns(learners, buffers, seat, learner):
            write_ending(ending, seat, players, forecast)
            teach_critic(learners.critic, buffers, count, seat, forecast)


@long_kernel
def play_and_learn(
    learners: Learners, buffers: Buffers, setups: Any, seed: int, hands: int
) -> None:
    """Play so many hands, and add their gradients to the learners'."""
    for hand in range(hands):
        bits = random_bits(seed, hand)
        _play_and_learn(learners, buffers, setups[random_bits(bits, -3) % len(setups)], bits)


@long_kernel
def next_place(actor: Network, buffers: Buffers, rules: HandRules, told: bool, seed: int) -> int:
    """The place of the next move. A player who is not `told` the others' style takes it as sound.

    Evidence of a style is gathered untold, or the watcher's own moves would give the answer away.
    """
    table, observation, move_list = buffers.table[0], buffers.observation[0], buffers.move_list[0]
    look(table, observation, move_list, rules)
    style = observation.style
    observation.style = style if told else SOUND
    place = styled_move(actor, table, observation, move_list, rules, buffers.judged, seed)
    observation.style = style
    return place


@long_kernel
def play_out(
    actor: Network, rival: Network, buffers: Buffers, setup: Any, seat: int, told: bool, seed: int
) -> TableEnding:
    """One hand in earnest, with `actor` in `seat`. `places[0]` is left at the last move."""
    table, move_list, hand_rules = buffers.table[0], buffers.move_list[0], rules_of(setup)
    deal(table, setup, seat, random_bits(seed, -2))
    for count in range(MOST_STEPS):
        network, bits = actor if table.to_play == seat else rival, random_bits(seed, count)
        buffers.places[0] = next_place(network, buffers, hand_rules, told, bits)
        move = move_at(move_list, buffers.places[0])
        if move.action == KNOCK:
            return knock(table, move, hand_rules)
        if kills_the_hand(move, table.stock, hand_rules):
            break
        play(table, move)
    return NO_SCORE

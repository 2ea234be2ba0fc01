"""Playing hands, and gathering their lessons."""

import math
from typing import Any, NamedTuple

from gin_api.advisor.belief.styles import SOUND
from gin_api.advisor.network.appraisal import appraise
from gin_api.advisor.network.forecast import POINTS, UNIT, write_ending
from gin_api.advisor.network.lanes import load, store
from gin_api.advisor.network.layers import OUTPUTS, Network
from gin_api.advisor.network.policy import choose
from gin_api.advisor.search.rollout import look, styled_move
from gin_api.advisor.table.chance import fraction, random_bits
from gin_api.advisor.table.moves import move_at
from gin_api.advisor.table.state import (
    KNOCK,
    NO_SCORE,
    Ending,
    kills_the_hand,
    knock,
    play,
)
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import kernel, long_kernel
from training.deals import deal, rules_of
from training.gradients import Pupil
from training.lessons import MOST_STEPS, Desk, rank_moves, teach_actor, teach_critic, teach_reader

# The share of decisions at which each thing is done.
_SLIP = 0.01  # Any legal move is made, so that the critic knows bad positions.
_EXPLORE = 0.15  # The second or third best is tried, if it is near enough.
_TEACH_ACTOR = 0.5
_TEACH_STYLE = 0.25
_TEACH_CARDS = 0.05

_NEAR = 1.5  # In points: a move so far behind is tried 1/e as often as an equal one.


class School(NamedTuple):
    actor: Pupil
    critic: Pupil
    reader: Pupil
    rival: Network  # The actor that the other seats play by.


@kernel
def explore(desk: Desk, best: int, seed: int) -> int:
    count = rank_moves(desk)
    if count == 1 or fraction(seed, 0) >= _EXPLORE:
        return best
    other: int = desk.places[1 + random_bits(seed, 1) % (count - 1)]
    behind = UNIT * (desk.judged[best].outputs[POINTS] - desk.judged[other].outputs[POINTS])
    return other if fraction(seed, 2) < math.exp(-behind / _NEAR) else best


@long_kernel
def _learners_move(school: School, desk: Desk, number: int, rules: HandRules, seed: int) -> int:
    table, sight, menu = desk.table[0], desk.sight[0], desk.menu[0]
    step, reading, critic = desk.steps[number], desk.played[number], school.critic.network
    best = choose(school.actor.network, sight, menu, rules, desk.judged)
    place = explore(desk, best, random_bits(seed, 1))
    if step.slipped:
        place = random_bits(seed, 2) % menu.count
    if fraction(seed, 3) < _TEACH_ACTOR:
        teach_actor(school.actor, critic, desk, rules, random_bits(seed, 4))
    step.explored = place != best
    if step.explored:
        appraise(critic, table, sight, move_at(menu, best), rules, reading)
        store(step.instead, 0, load(reading.outputs, 0, OUTPUTS))
    step.learns = not appraise(critic, table, sight, move_at(menu, place), rules, reading)
    return place


@kernel
def _learns(school: School, desk: Desk, seat: int, learner: int) -> bool:
    shares_actor = school.rival.ctypes.data == school.actor.network.ctypes.data
    return seat == learner or (shares_actor and desk.table[0].styles[seat] == SOUND)


@long_kernel
def _play_and_learn(school: School, desk: Desk, setup: Any, seed: int) -> None:
    table, sight, menu, hand_rules = desk.table[0], desk.sight[0], desk.menu[0], rules_of(setup)
    learner = random_bits(seed, -1) % setup.players
    deal(table, setup, learner, random_bits(seed, -2))
    ending, count = NO_SCORE, 0
    while count < MOST_STEPS:
        bits, step, seat = random_bits(seed, count), desk.steps[count], table.to_play
        look(table, sight, menu, hand_rules)
        learns = _learns(school, desk, seat, learner)
        step.seat, step.slipped = seat, learns and fraction(bits, 0) < _SLIP
        if learns:
            place = _learners_move(school, desk, count, hand_rules, bits)
        else:
            seed_of_move = random_bits(bits, 1)
            place = styled_move(
                school.rival, table, sight, menu, hand_rules, desk.judged, seed_of_move
            )
        lesson = fraction(bits, 5)
        if seat == learner and lesson < _TEACH_STYLE:
            cards_too = lesson < _TEACH_CARDS
            teach_reader(school.reader, desk, hand_rules, cards_too, random_bits(bits, 6))
        count += 1
        move = move_at(menu, place)
        if move.action == KNOCK:
            ending = knock(table, move, hand_rules)
        if move.action == KNOCK or kills_the_hand(move, table.stock, hand_rules):
            break
        play(table, move)
    _teach_ending(school, desk, count, learner, ending)


@kernel
def _teach_ending(school: School, desk: Desk, count: int, learner: int, ending: Ending) -> None:
    players, forecast = desk.table[0].players, desk.appraised[0].outputs
    for seat in range(players):
        if _learns(school, desk, seat, learner):
            write_ending(ending, seat, players, forecast)
            teach_critic(school.critic, desk, count, seat, forecast)


@long_kernel
def play_and_learn(school: School, desk: Desk, setups: Any, seed: int, hands: int) -> None:
    """Play so many hands, and add their gradients to the pupils'."""
    for hand in range(hands):
        bits = random_bits(seed, hand)
        _play_and_learn(school, desk, setups[random_bits(bits, -3) % len(setups)], bits)


@long_kernel
def play_out(
    actor: Network, rival: Network, desk: Desk, setup: Any, seat: int, seed: int
) -> Ending:
    """One hand in earnest, with `actor` in `seat`. `places[0]` is left at the last move."""
    table, sight, menu, hand_rules = desk.table[0], desk.sight[0], desk.menu[0], rules_of(setup)
    deal(table, setup, seat, random_bits(seed, -2))
    for count in range(MOST_STEPS):
        look(table, sight, menu, hand_rules)
        network, bits = actor if table.to_play == seat else rival, random_bits(seed, count)
        desk.places[0] = styled_move(network, table, sight, menu, hand_rules, desk.judged, bits)
        move = move_at(menu, desk.places[0])
        if move.action == KNOCK:
            return knock(table, move, hand_rules)
        if kills_the_hand(move, table.stock, hand_rules):
            break
        play(table, move)
    return NO_SCORE

"""How much better or worse than the average a draw from the stock was."""

import numpy as np

from gin_api.advisor.belief.samples import Belief
from gin_api.advisor.kernel import Floats, long_kernel
from gin_api.advisor.network.layers import OUTPUTS, Network
from gin_api.advisor.network.policy import Readings, choose
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.reader import PLACES
from gin_api.advisor.network.vectors import load, store
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.stakes.spread import point_weights
from gin_api.advisor.table.moves import MoveList, list_moves
from gin_api.advisor.table.observation import Observation
from gin_api.game.cards.bits import CardBit, each, first_card, trailing_zeros
from gin_api.game.hand_rules import HandRules


@long_kernel
def _judge_draws(
    actor: Network,
    observation: Observation,
    move_list: MoveList,
    hand_rules: HandRules,
    readings: Readings,
    forecasts: Floats,
) -> None:
    """For each unseen card's place, the actor's forecast for its best move once it has come."""
    hand, unseen = observation.hand, observation.unseen
    observation.stock -= 1
    cards = unseen
    while cards:
        card = first_card(cards)
        cards ^= card
        observation.hand, observation.unseen = hand | card, unseen ^ card
        list_moves(observation, hand_rules, move_list)
        best = choose(actor, observation, move_list, hand_rules, readings)
        store(forecasts[trailing_zeros(card)], 0, load(readings[best].outputs, 0, OUTPUTS))


def luck_of_draw(position: Position, belief: Belief, card: CardBit) -> float:
    """In points, for the draw of `card` from the stock."""
    observation, move_list = position.observation.copy(), position.move_list.copy()
    observation["style"] = belief.styles.argmax()
    forecasts = np.zeros((PLACES, OUTPUTS), np.float32)
    _judge_draws(
        load_networks().actor,
        observation,
        move_list,
        position.trained_rules,
        position.readings,
        forecasts,
    )
    points = forecasts @ point_weights(position.view.hand_rules, position.view.players)
    unseen = [card.bit_length() - 1 for card in each(position.view.unseen)]
    usual = np.average(points[unseen], weights=belief.in_stock(position.view.unseen))
    return float(points[card.bit_length() - 1] - usual)

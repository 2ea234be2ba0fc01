"""Playing on from a move, with each seat seeing only its own cards."""

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.appraisal import appraise
from gin_api.advisor.network.forecast import write_ending
from gin_api.advisor.network.layers import Network
from gin_api.advisor.network.policy import Readings, choose, lowest_knock
from gin_api.advisor.network.styles import EAGER, SOUND
from gin_api.advisor.network.weights import Networks
from gin_api.advisor.search.habits import by_habit
from gin_api.advisor.table.chance import random_bits
from gin_api.advisor.table.moves import MoveList, list_moves, move_at
from gin_api.advisor.table.observation import Observation, observe
from gin_api.advisor.table.state import (
    DISCARD,
    KNOCK,
    NO_SCORE,
    Table,
    TableMove,
    kills_the_hand,
    knock,
    play,
    seat_after,
)
from gin_api.game.hand_rules import HandRules
from gin_api.game.referee.seats import ME


@kernel
def look(
    table: Table, observation: Observation, move_list: MoveList, hand_rules: HandRules
) -> None:
    """Fill in the observation and the moves of the player to move."""
    observe(table, seat_after(table, table.to_play), observation)
    list_moves(observation, hand_rules, move_list)


@long_kernel
def styled_move(
    actor: Network,
    table: Table,
    observation: Observation,
    move_list: MoveList,
    hand_rules: HandRules,
    readings: Readings,
    seed: int,
) -> int:
    """The place of the move that the style of the player to move makes."""
    style = table.styles[table.to_play]
    if style not in (SOUND, EAGER):
        return by_habit(style, observation, move_list, hand_rules, table.seed % 2 == 0, seed)
    if style == EAGER and lowest_knock(move_list) >= 0:
        return lowest_knock(move_list)
    return choose(actor, observation, move_list, hand_rules, readings)


@long_kernel
def play_a_round(
    networks: Networks,
    table: Table,
    observation: Observation,
    move_list: MoveList,
    move: TableMove,
    hand_rules: HandRules,
    readings: Readings,
) -> None:
    """Make my move and play on to my next discard. The forecast is left in the first reading."""
    while move.action != KNOCK and not kills_the_hand(move, table.stock, hand_rules):
        play(table, move)
        look(table, observation, move_list, hand_rules)
        seed = random_bits(table.seed, -table.stock)
        move = move_at(
            move_list,
            styled_move(networks.actor, table, observation, move_list, hand_rules, readings, seed),
        )
        if table.to_play == ME and move.action == DISCARD:
            appraise(networks.critic, table, observation, move, hand_rules, readings[0])
            return
    ending = knock(table, move, hand_rules) if move.action == KNOCK else NO_SCORE
    write_ending(ending, ME, table.players, readings[0].outputs)

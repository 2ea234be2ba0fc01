"""Playing on from a move, with each seat seeing only its own cards."""

from gin_api.advisor.belief.styles import EAGER, SOUND
from gin_api.advisor.network.appraisal import appraise
from gin_api.advisor.network.forecast import write_ending
from gin_api.advisor.network.layers import Network
from gin_api.advisor.network.policy import Readings, best_knock, choose
from gin_api.advisor.network.weights import Networks
from gin_api.advisor.search.habits import by_habit
from gin_api.advisor.table.chance import random_bits
from gin_api.advisor.table.moves import Menu, list_moves, move_at
from gin_api.advisor.table.sight import Sight, observe
from gin_api.advisor.table.state import (
    DISCARD,
    KNOCK,
    NO_SCORE,
    Move,
    Table,
    kills_the_hand,
    knock,
    play,
    seat_after,
)
from gin_api.game.hand_rules import HandRules
from gin_api.game.kernel import kernel, long_kernel
from gin_api.game.play.view import ME


@kernel
def look(table: Table, sight: Sight, menu: Menu, hand_rules: HandRules) -> None:
    """Fill in the sight and the moves of the player to move."""
    observe(table, seat_after(table, table.to_play), sight)
    list_moves(sight, hand_rules, menu)


@long_kernel
def styled_move(
    actor: Network,
    table: Table,
    sight: Sight,
    menu: Menu,
    hand_rules: HandRules,
    readings: Readings,
    seed: int,
) -> int:
    """The place of the move that the style of the player to move makes."""
    style = table.styles[table.to_play]
    if style not in (SOUND, EAGER):
        return by_habit(style, sight, menu, hand_rules, seed)
    if style == EAGER and best_knock(menu) >= 0:
        return best_knock(menu)
    return choose(actor, sight, menu, hand_rules, readings)


@long_kernel
def play_a_round(
    networks: Networks,
    table: Table,
    sight: Sight,
    menu: Menu,
    move: Move,
    hand_rules: HandRules,
    readings: Readings,
) -> None:
    """Make my move and play on to my next discard. The forecast is left in the first reading."""
    while move.action != KNOCK and not kills_the_hand(move, table.stock, hand_rules):
        play(table, move)
        look(table, sight, menu, hand_rules)
        seed = random_bits(table.seed, -table.stock)
        move = move_at(
            menu, styled_move(networks.actor, table, sight, menu, hand_rules, readings, seed)
        )
        if table.to_play == ME and move.action == DISCARD:
            appraise(networks.critic, table, sight, move, hand_rules, readings[0])
            return
    ending = knock(table, move, hand_rules) if move.action == KNOCK else NO_SCORE
    write_ending(ending, ME, table.players, readings[0].outputs)

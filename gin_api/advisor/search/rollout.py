"""Playing on from a move, with each seat seeing only its own cards."""

from gin_api.advisor.kernel import kernel, long_kernel
from gin_api.advisor.network.critic import assess
from gin_api.advisor.network.forecast import POINTS, UNIT, write_ending
from gin_api.advisor.network.layers import Network
from gin_api.advisor.network.policy import Readings, choose, lowest_knock
from gin_api.advisor.network.position import Space
from gin_api.advisor.network.styles import EAGER, SOUND
from gin_api.advisor.network.weights import Networks
from gin_api.advisor.search.habits import by_habit
from gin_api.advisor.table.chance import any_card, random_bits
from gin_api.advisor.table.moves import MoveList, list_moves, move_at
from gin_api.advisor.table.observation import Observation, observe
from gin_api.advisor.table.state import (
    DRAW_STOCK,
    KNOCK,
    NO_SCORE,
    Table,
    TableEnding,
    TableMove,
    kills_the_hand,
    knock,
    play,
    seat_after,
)
from gin_api.game.cards.bits import HAND_SIZE, NO_CARD, CardBit, CardBits, count_bits
from gin_api.game.hand_rules import MOST_PLAYERS, HandRules
from gin_api.game.referee.seats import ME

TO_THE_END = 100  # In rounds: more than a hand has.
_NEAR_THE_BEST = 1.5  # In points.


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


@kernel
def _next_card(table: Table, unseen: CardBits, sample: int) -> CardBit:
    """A fair draw, made so that luck cancels between moves and between samples.

    It goes by the seat and its turn, and so does not shift when somebody takes an upcard. From one
    sample to the next it steps through the unseen cards, wherever the stock has them.
    """
    turn = random_bits(table.seed, table.turns[table.to_play] * MOST_PLAYERS + table.to_play)
    card = any_card(unseen, (random_bits(turn, sample // count_bits(unseen)) >> 1) + sample)
    return card & table.undrawn or any_card(table.undrawn, random_bits(turn, ~sample))


@long_kernel
def _next_move(actor: Network, space: Space, hand_rules: HandRules, sample: int) -> TableMove:
    """A hand comes up again and again, so the actor then weighs only what was near the best."""
    table, observation, move_list = space.tables[1], space.observations[1], space.move_lists[1]
    look(table, observation, move_list, hand_rules)
    if table.to_play == ME:  # I am not told which style this sample has.
        observation.style = space.observations[0].style
    on_offer = observation.upcard if count_bits(observation.hand) == HAND_SIZE else NO_CARD
    key = random_bits(random_bits(observation.hand, on_offer), table.stock)
    kept = space.shortlists[key % len(space.shortlists)]
    if kept[0] == key:
        move_list.shortlist = kept[1]
    seed = random_bits(random_bits(~table.seed, sample), table.stock)
    best = styled_move(actor, table, observation, move_list, hand_rules, space.readings, seed)
    if kept[0] != key and table.styles[table.to_play] == SOUND:
        least = space.readings[best].outputs[POINTS] - _NEAR_THE_BEST / UNIT
        kept[0], kept[1] = key, 0
        for place in range(move_list.count):
            kept[1] |= (space.readings[place].outputs[POINTS] >= least) << place
    return move_at(move_list, best)


@long_kernel
def play_on(
    networks: Networks,
    space: Space,
    move: TableMove,
    rounds: int,
    sample: int,
    hand_rules: HandRules,
) -> TableEnding:
    """Finish my turn, play so many more rounds, and leave the forecast in the first reading."""
    space.tables[1] = space.tables[0]
    table, observation, reading = space.tables[1], space.observations[0], space.readings[0]
    unseen = observation.unseen
    while move.action != KNOCK and not kills_the_hand(move, table.stock, hand_rules):
        if move.action == DRAW_STOCK:
            move = TableMove(DRAW_STOCK, NO_CARD, _next_card(table, unseen, sample))
        elif table.to_play == ME:
            if not rounds:
                assess(networks.critic, table, observation, move, hand_rules, reading)
                return NO_SCORE
            rounds -= 1
        play(table, move)
        observation = space.observations[1]
        move = _next_move(networks.actor, space, hand_rules, sample)
    ending = knock(table, move, hand_rules) if move.action == KNOCK else NO_SCORE
    write_ending(ending, ME, table.players, reading.outputs)
    return ending

"""The compiled loops of the search: every move, or one knock, over many samples."""

from typing import Any

from gin_api.advisor.belief.samples import Deals
from gin_api.advisor.kernel import Floats, Ints, kernel, long_kernel
from gin_api.advisor.network.appraisal import appraise
from gin_api.advisor.network.forecast import way_of
from gin_api.advisor.network.layers import OUTPUTS, Network, Reading
from gin_api.advisor.network.policy import Readings, forecast_move
from gin_api.advisor.network.vectors import add_scaled, load, store
from gin_api.advisor.network.weights import Networks
from gin_api.advisor.search.rollout import play_a_round
from gin_api.advisor.table.chance import random_bits
from gin_api.advisor.table.moves import MoveList, move_at
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import Table, show_down
from gin_api.game.cards.bits import CardBits
from gin_api.game.hand_rules import HandRules
from gin_api.game.referee.seats import NEXT


@kernel
def seat_sample(table: Table, deals: Deals, sample: int) -> None:
    for seat in range(NEXT, table.players):
        table.hands[seat], table.styles[seat] = deals.hands[sample, seat], deals.styles[sample]


@kernel
def shuffle_sample(table: Table, deals: Deals, sample: int, unseen: CardBits) -> None:
    """Seat a sample's hands, and make a new stock of the other unseen cards."""
    seat_sample(table, deals, sample)
    table.seed, table.undrawn = random_bits(table.seed, sample), unseen
    for seat in range(NEXT, table.players):
        table.undrawn &= ~table.hands[seat]


@long_kernel
def judge_moves(
    actor: Network,
    observation: Observation,
    move_list: MoveList,
    hand_rules: HandRules,
    styles: Floats,
    reading: Reading,
    forecasts: Floats,
) -> None:
    """Add to each move's row the actor's forecast, averaged over the styles."""
    for style in range(len(styles)):
        observation.style = style
        for place in range(move_list.count if styles[style] else 0):
            forecast_move(actor, observation, move_at(move_list, place), hand_rules, reading)
            so_far, more = load(forecasts[place], 0, OUTPUTS), load(reading.outputs, 0, OUTPUTS)
            store(forecasts[place], 0, add_scaled(so_far, more, styles[style]))


@long_kernel
def appraise_moves(
    critic: Network,
    table: Table,
    observation: Observation,
    move_list: MoveList,
    hand_rules: HandRules,
    deals: Deals,
    places: Ints,
    samples: Ints,
    reading: Reading,
    forecasts: Floats,
) -> None:
    """Fill `forecasts`, by move and sample, with the critic's for these moves and samples."""
    for sample in samples:
        seat_sample(table, deals, sample)
        for place in places:
            appraise(critic, table, observation, move_at(move_list, place), hand_rules, reading)
            store(forecasts[place, sample], 0, load(reading.outputs, 0, OUTPUTS))


@long_kernel
def play_rounds(
    networks: Networks,
    tables: Any,
    observations: Any,
    move_lists: Any,
    hand_rules: HandRules,
    deals: Deals,
    places: Ints,
    readings: Readings,
    forecasts: Floats,
) -> None:
    """Fill `forecasts`, by listed move and sample, from a round played on the second table.

    Every move meets the same stock in one sample, so that most of the luck cancels between them.
    """
    start, table = tables[0], tables[1]
    for sample in range(forecasts.shape[1]):
        shuffle_sample(start, deals, sample, observations[0].unseen)
        for row in range(len(places)):
            tables[1] = start
            move = move_at(move_lists[0], places[row])
            play_a_round(
                networks, table, observations[1], move_lists[1], move, hand_rules, readings
            )
            store(forecasts[row, sample], 0, load(readings[0].outputs, 0, OUTPUTS))


@long_kernel
def show_downs(
    table: Table,
    deals: Deals,
    layout: tuple[CardBits, CardBits, CardBits],
    hand_rules: HandRules,
    endings: Ints,
) -> None:
    """Against each sample, the winner, way and difference if I lay these cards down."""
    runs, sets, loose = layout
    for sample in range(len(deals.hands)):
        seat_sample(table, deals, sample)
        ending = show_down(table, runs, sets, loose, hand_rules)
        for column, fact in enumerate((ending.winner, way_of(ending.outcome), ending.difference)):
            endings[sample, column] = fact

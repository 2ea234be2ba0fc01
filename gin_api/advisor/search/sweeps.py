"""The compiled loops of the search: every move, or one knock, over many samples."""

from collections.abc import Sequence

import numpy as np

from gin_api.advisor.belief.samples import Deals
from gin_api.advisor.kernel import Floats, Ints, kernel, long_kernel
from gin_api.advisor.network.forecast import way_of
from gin_api.advisor.network.layers import OUTPUTS, Network, Reading
from gin_api.advisor.network.policy import forecast_move
from gin_api.advisor.network.position import Position, Space
from gin_api.advisor.network.vectors import add_scaled, load, store
from gin_api.advisor.network.weights import Networks, load_networks
from gin_api.advisor.search.rollout import play_on
from gin_api.advisor.table.moves import MoveList, move_at
from gin_api.advisor.table.observation import Observation
from gin_api.advisor.table.state import Table, TableEnding, show_down
from gin_api.game.cards.bits import CardBits
from gin_api.game.hand_rules import HandRules
from gin_api.game.referee.seats import NEXT


@kernel
def _seat_sample(table: Table, deals: Deals, sample: int, unseen: CardBits) -> None:
    """Seat a sample's hands, and make a stock of the other unseen cards."""
    table.undrawn = unseen
    for seat in range(NEXT, table.players):
        table.hands[seat], table.styles[seat] = deals.hands[sample, seat], deals.styles[sample]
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


@kernel
def _note_ending(ending: TableEnding, row: Ints) -> None:
    row[0], row[1], row[2] = ending.winner, way_of(ending.outcome), ending.difference


@long_kernel
def _play_samples(
    networks: Networks,
    space: Space,
    hand_rules: HandRules,
    deals: Deals,
    places: Ints,
    first: int,
    rounds: int,
    forecasts: Floats,
    endings: Ints,
) -> None:
    for column in range(forecasts.shape[1]):
        sample = first + column
        _seat_sample(
            space.tables[0], deals, sample % len(deals.hands), space.observations[0].unseen
        )
        for row in range(len(places)):
            move = move_at(space.move_lists[0], places[row])
            ending = play_on(networks, space, move, rounds, sample, hand_rules)
            store(forecasts[row, column], 0, load(space.readings[0].outputs, 0, OUTPUTS))
            _note_ending(ending, endings[row, column])


def play_samples(
    position: Position, deals: Deals, places: Sequence[int], samples: range, rounds: int
) -> tuple[Floats, Ints]:
    """By move and sample, the forecast after my turn and so many rounds, and any ending.

    Past the last of the deals they are used again, with other stocks.
    """
    shape = len(places), len(samples)
    found = np.empty((*shape, OUTPUTS), np.float32), np.empty((*shape, 3), np.int64)
    table = load_networks(), position.space, position.trained_rules, deals
    _play_samples(*table, np.array(places), samples.start, rounds, *found)
    return found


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
        _seat_sample(table, deals, sample, 0)
        _note_ending(show_down(table, runs, sets, loose, hand_rules), endings[sample])

"""Counting what happens in play, once the networks are trained.

As a command, it counts the shipped tallies again from the shipped weights.
"""

from bisect import bisect_left
from pathlib import Path

import numpy as np

from gin_api.advisor import tallies
from gin_api.advisor.belief.reader import Floats
from gin_api.advisor.belief.styles import SOUND, STYLE_COUNT
from gin_api.advisor.network.forecast import BY_GIN, BY_KNOCK, BY_UNDERCUT, WINS
from gin_api.advisor.network.rule_features import as_trained
from gin_api.advisor.network.weights import Networks, load_networks
from gin_api.advisor.table import state
from gin_api.advisor.table.chance import random_bits
from gin_api.advisor.tallies import COUNT_ENDS, TURN_ENDS, Tallies
from gin_api.game import PRESETS
from gin_api.game.cards.bits import NAMES
from gin_api.game.scoring.points import PLAIN_KNOCK, UNDERCUT
from training.advisor.balancing import count_balance
from training.advisor.deals import SETUP
from training.advisor.lessons import Buffers, new_buffers
from training.advisor.self_play import play_out

# People follow no style exactly, so each ending keeps this share of its chance under any style.
_OUT_OF_STYLE = 0.08
_SPREAD_POINTS = 8
_WINS_NEEDED = np.array([0, *np.geomspace(0.05, 600, 60)])
_RACES = 4000
_WATCHED_A_HAND = 8
_SHIPPED_HANDS, _SHIPPED_SEED = 4000, 1


def _ending_cell(buffers: Buffers, ending: state.TableEnding, watched: int) -> tuple[int, int, int]:
    """Who knocked, and the bands of the watched seat's deadwood and turns."""
    table, move_list, place = buffers.table[0], buffers.move_list[0], buffers.places[0]
    ended_it = table["to_play"] == watched
    turns = np.count_nonzero(table["threw"][watched, : table["turns"][watched]]) + ended_it
    count, who = move_list["deadwood"][place], tallies.THEY_KNOCKED
    if move_list["actions"][place] != state.KNOCK:
        count, who = 0, tallies.NOBODY_KNOCKED
    elif not ended_it:
        count += -ending.difference if ending.outcome == UNDERCUT else ending.difference
        who = tallies.ANOTHER_KNOCKED
    return who, bisect_left(COUNT_ENDS, count), bisect_left(TURN_ENDS, turns)


def _race(points: Floats, random: np.random.Generator) -> Floats:
    """How long it takes to gather so many mean wins, if one comes in each unit of time."""
    longest = int(1.3 * _WINS_NEEDED[-1])
    totals = random.choice(points / points.mean(), (_RACES, longest)).cumsum(axis=1)
    times = np.log(random.exponential(size=totals.shape).cumsum(axis=1))
    taken = np.array([times[range(_RACES), (totals < x).sum(axis=1)] for x in _WINS_NEEDED])
    return np.array([_WINS_NEEDED, taken.mean(axis=1), taken.var(axis=1)])


def count_play(networks: Networks, hands: int, seed: int) -> Tallies:
    """Play so many hands against each style, under each preset."""
    actor, cells = networks.actor, (len(PRESETS), STYLE_COUNT)
    endings = np.zeros((*cells, 3, len(COUNT_ENDS) + 1, len(TURN_ENDS) + 1))
    wins, differences = np.zeros((2, *cells, 2, WINS))
    buffers, setup, upcards = new_buffers(), np.zeros(1, SETUP), list(NAMES)
    won: list[state.TableEnding] = []
    for cell in np.ndindex(cells):
        preset, style = cell
        by_upcard = [as_trained([*PRESETS.values()][preset].for_hand(card)) for card in upcards]
        for hand in range(hands):
            setup[0], seat = (by_upcard[hand // 2 % len(upcards)], 2, style, 0, 0), hand % 2
            ending = play_out(actor, actor, buffers, setup[0], seat, random_bits(-seed, hand))
            endings[(*cell, *_ending_cell(buffers, ending, 1 - seat))] += 1
            if ending.winner != state.NOBODY:
                way = {PLAIN_KNOCK: BY_KNOCK, UNDERCUT: BY_UNDERCUT}.get(ending.outcome, BY_GIN)
                wins[(*cell, int(ending.winner != seat), way)] += 1
                differences[(*cell, int(ending.winner != seat), way)] += ending.difference
                won += [ending] * (style == SOUND)

    differences /= np.maximum(wins, 1)
    for counted in (wins, differences):  # Against itself the actor is level, whatever chance says.
        counted[:, SOUND] = counted[:, SOUND].mean(axis=1, keepdims=True)
    endings += 0.5  # An ending that never came up is still possible.
    endings /= endings.sum(axis=(2, 3, 4), keepdims=True)
    endings = (1 - _OUT_OF_STYLE) * endings + _OUT_OF_STYLE * endings.mean(axis=1, keepdims=True)
    gaps = np.array([ending.difference for ending in won])
    spread = np.quantile(gaps, (np.arange(_SPREAD_POINTS) + 0.5) / _SPREAD_POINTS)
    race = _race(gaps + [ending.bonus for ending in won], np.random.default_rng(seed))
    wins, balance = (wins + 0.5) / hands, count_balance(networks, _WATCHED_A_HAND * hands, seed)
    return Tallies(endings, wins, differences, spread / spread.mean(), race, balance)


def save_tallies(counted: Tallies, file: Path) -> None:
    np.savez_compressed(file, **counted._asdict())


if __name__ == "__main__":
    save_tallies(count_play(load_networks(), _SHIPPED_HANDS, _SHIPPED_SEED), tallies.SHIPPED)

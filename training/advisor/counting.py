"""Counting what happens in play, once the networks are trained.

As a command, it counts the shipped tallies again from the shipped weights.
"""

from bisect import bisect_left
from dataclasses import asdict
from pathlib import Path

import numpy as np
from tqdm import tqdm

from gin_api import PRESETS
from gin_api.advisor.network import tallies
from gin_api.advisor.network.forecast import WINS, way_of
from gin_api.advisor.network.styles import SOUND, STYLE_COUNT
from gin_api.advisor.network.tallies import COUNT_ENDS, MOST_DIFFERENCE, TURN_ENDS, Tallies
from gin_api.advisor.network.weights import Networks, load_networks
from gin_api.advisor.table import state
from gin_api.advisor.table.chance import random_bits
from gin_api.game.scoring.points import UNDERCUT
from training.advisor.balancing import count_balance
from training.advisor.deals import two_handed
from training.advisor.lessons import Buffers, new_buffers
from training.advisor.self_play import play_out

# People follow no style exactly, so each ending keeps this share of its chance under any style.
_OUT_OF_STYLE = 0.08
_WATCHED_A_HAND = 4
SHIPPED_HANDS, SHIPPED_SEED = 40_000_000, 1  # Of self-play.
HANDS_A_COUNT = 1400  # For so many hands of self-play, one is counted in each tally.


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


def count_play(networks: Networks, hands: int, seed: int) -> Tallies:
    """Play so many hands against each style, under each preset."""
    actor, buffers, cells = networks.actor, new_buffers(), (len(tallies.TALLIED), STYLE_COUNT)
    endings = np.zeros((*cells, 3, len(COUNT_ENDS) + 1, len(TURN_ENDS) + 1))
    wins = np.zeros((*cells, 2, WINS, MOST_DIFFERENCE + 1))
    for cell in tqdm([*np.ndindex(cells)], desc="counting"):
        setups = two_handed(PRESETS[tallies.TALLIED[cell[0]]], style=cell[1])
        for hand in range(hands):
            setup, seat = setups[hand // 2 % len(setups)], hand % 2
            bits = random_bits(-seed, hand)
            ending = play_out(actor, actor, buffers, setup, seat, told=False, seed=bits)
            endings[(*cell, *_ending_cell(buffers, ending, 1 - seat))] += 1
            ending = play_out(actor, actor, buffers, setup, seat, told=True, seed=bits)
            if ending.winner != state.NOBODY:
                way = way_of(ending.outcome) % WINS  # Big gin counts as gin.
                wins[(*cell, int(ending.winner != seat), way, ending.difference)] += 1 / hands

    # Against itself the actor is level, whatever chance says.
    wins[:, SOUND] = wins[:, SOUND].mean(axis=1, keepdims=True)
    endings += 0.5  # An ending that never came up is still possible.
    endings /= endings.sum(axis=(2, 3, 4), keepdims=True)
    endings = (1 - _OUT_OF_STYLE) * endings + _OUT_OF_STYLE * endings.mean(axis=1, keepdims=True)
    return Tallies(endings, wins, count_balance(networks, _WATCHED_A_HAND * hands, seed))


def save_tallies(counted: Tallies, file: Path) -> None:
    np.savez_compressed(file, **asdict(counted))


if __name__ == "__main__":
    shipped = count_play(load_networks(), SHIPPED_HANDS // HANDS_A_COUNT, SHIPPED_SEED)
    save_tallies(shipped, tallies.SHIPPED)

"""Two actors against each other, with no search, on mirrored deals.

It plays thousands of hands a second, and so can tell two runs of training apart.
"""

import argparse
from pathlib import Path

import numpy as np

from arena.intervals import interval
from gin_api import PRESETS, Rules
from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.layers import Network
from gin_api.advisor.network.styles import SOUND, STYLE_NAMES
from gin_api.advisor.network.weights import SHIPPED, load_networks
from gin_api.advisor.table.chance import random_bits
from training.advisor.deals import two_handed
from training.advisor.lessons import new_buffers
from training.advisor.self_play import play_out


def duel(
    actor: Network, rival: Network, rules: Rules, deals: int, seed: int, style: int = SOUND
) -> Floats:
    """The actor's mean points in each deal, before any doubling. The rival plays in that style."""
    setups, buffers, points = two_handed(rules, style), new_buffers(), np.zeros((deals, 2))
    for deal, seat in np.ndindex(points.shape):
        setup, bits = setups[deal % len(setups)], random_bits(seed, deal)
        winner, _, difference, bonus = play_out(
            actor, rival, buffers, setup, seat, told=True, seed=bits
        )
        points[deal, seat] = (difference + bonus) * (1 if winner == seat else -1)
    return points.mean(axis=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("rival", type=Path, nargs="?", default=SHIPPED)
    parser.add_argument("--style", default="sound", choices=STYLE_NAMES, help="the rival's")
    parser.add_argument("--rules", nargs="+", default=["eaai"], choices=PRESETS)
    parser.add_argument("--hands", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=-1, help="the docs report on -2")
    given = parser.parse_args()
    actors = load_networks(given.weights).actor, load_networks(given.rival).actor
    for preset in given.rules:
        style = STYLE_NAMES.index(given.style)
        points = duel(*actors, PRESETS[preset], given.hands // 2, given.seed, style)
        print(f"{preset}: {interval(points.tolist(), 2, '+')} points a hand", flush=True)


if __name__ == "__main__":
    main()

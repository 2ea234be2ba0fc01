"""What training counted in play: how hands end, how a race is run, and where the reader errs."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gin_api.advisor.belief.reader import Floats
from gin_api.game.scoring.rules import PRESETS, Rules

SHIPPED = Path(__file__).with_name("network") / "tallies.npz"

# How a hand ended for the player who is watched.
THEY_KNOCKED, ANOTHER_KNOCKED, NOBODY_KNOCKED = range(3)
COUNT_ENDS = (0, 3, 6, 10, 20, 35)  # The highest deadwood of each band but the last.
TURN_ENDS = (2, 4, 6, 8, 10, 12)


class Tallies(NamedTuple):
    """The first three are by preset, and by the style that the actor played against."""

    endings: Floats  # Chances by who knocked, their band of deadwood and their band of turns.
    wins: Floats  # For the actor and then for them, the chance of each way to win a hand,
    differences: Floats  # and its mean difference between the counts.
    spread: Floats  # Equally likely differences, over their mean.
    # For points to go, in mean wins: the mean and variance of the log of the time that they take.
    race: Floats
    balance: Floats  # By kind of hand, how much commoner it is in play than in the samples.


@cache
def load_tallies() -> Tallies:
    with np.load(SHIPPED, allow_pickle=False) as arrays:
        return Tallies(*(arrays[name] for name in Tallies._fields))


def nearest_preset(rules: Rules) -> int:
    """The place of the preset under which hands end most as they do under `rules`."""
    loose = rules.max_deadwood_cards
    if rules.knock_limit == 0 or loose == 0:
        name = "straight"
    elif loose == 1:
        name = "nine_card"
    elif rules.oklahoma or rules.knock_limit <= 5:
        name = "oklahoma"
    else:
        name = "classic" if rules.gin_bonus + rules.undercut_bonus < 40 else "eaai"
    return list(PRESETS).index(name)

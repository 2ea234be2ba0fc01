"""What training counted in play: how hands end, and where the reader errs."""

from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.styles import SOUND
from gin_api.game.scoring.rules import Rules

SHIPPED = Path(__file__).with_name("tallies.npz")
TALLIED = ("classic", "modern", "nine_card", "oklahoma", "straight", "eaai")  # The presets in it.

# How a hand ended for the player who is watched.
THEY_KNOCKED, ANOTHER_KNOCKED, NOBODY_KNOCKED = range(3)
COUNT_ENDS = (0, 3, 6, 10, 20, 35)  # The highest deadwood of each band but the last.
TURN_ENDS = (2, 4, 6, 8, 10, 12)
LOW_LIMIT = 5  # The highest knock limit that is low.
HIGH_BONUSES = 40  # For gin and undercut together: from here on it often pays to wait.
MOST_DIFFERENCE = 100  # Between two counts.
_QUANTILES = 48


@dataclass(frozen=True)
class Tallies:
    """The first two are by `TALLIED`, and by the style that the actor played against."""

    endings: Floats  # Chances by who knocked, their band of deadwood and their band of turns.
    wins: Floats  # Chances for the actor and then for them, by way of winning and difference.
    balance: Floats  # By kind of hand, how much commoner it is in play than in the samples.

    @cached_property
    def differences(self) -> Floats:
        """For each way of winning, equally likely differences."""
        below = self.wins[:, SOUND].sum(axis=(0, 1)).cumsum(axis=1)
        shares, ends = (np.arange(_QUANTILES) + 0.5) / _QUANTILES, np.arange(below.shape[1]) + 0.5
        return np.array([np.interp(shares, way / way[-1], ends) for way in below])


@cache
def load_tallies() -> Tallies:
    with np.load(SHIPPED, allow_pickle=False) as arrays:
        return Tallies(*(arrays[field.name] for field in fields(Tallies)))


def nearest_preset(rules: Rules) -> int:
    """The place of the preset under which hands end most as they do under `rules`."""
    loose = rules.max_deadwood_cards
    if rules.knock_limit == 0 or loose == 0:
        name = "straight"
    elif loose == 1:
        name = "nine_card"
    elif rules.oklahoma or rules.knock_limit <= LOW_LIMIT:
        name = "oklahoma"
    else:
        name = "classic" if rules.gin_bonus + rules.undercut_bonus < HIGH_BONUSES else "eaai"
    return TALLIED.index(name)

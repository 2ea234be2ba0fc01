"""My chance of winning the game, from the score and from how hands went in training."""

import math
from collections.abc import Sequence

import numpy as np

from gin_api.advisor.belief.reader import Floats
from gin_api.advisor.tallies import load_tallies, nearest_preset
from gin_api.game.cards.bits import Ints
from gin_api.game.hand_rules import HandRules
from gin_api.game.play.view import ME, NEXT
from gin_api.game.scoring.rules import Rules

_LOGISTIC_SPREAD = math.pi / math.sqrt(3)
_SPADES = 1.25  # The mean multiplier, where a spade doubles.


def bonuses(rules: HandRules | Rules) -> Floats:
    """By way of winning."""
    return np.array([rules.gin_bonus, rules.knock_bonus, rules.undercut_bonus], dtype=float)


class GameRace:
    """A race to the target against each style, with hands won as they were in training."""

    def __init__(self, rules: Rules, score: Sequence[int], styles: Floats) -> None:
        tallies, preset = load_tallies(), nearest_preset(rules)
        self._race, self._styles = tallies.race, styles
        self._to_go, self._players = rules.target - np.array(score), len(score)
        sides = np.minimum(np.arange(self._players), NEXT)
        # By seat, style and way of winning.
        wins, differences = (
            x[preset].swapaxes(0, 1)[sides] for x in (tallies.wins, tallies.differences)
        )
        points = differences * (self._players - 1) + bonuses(rules)
        rates = wins.sum(axis=2, keepdims=True)
        self._log_rates = np.log(rates)
        self._sizes = (wins * points).sum(axis=2, keepdims=True) / rates
        self._sizes *= _SPADES if rules.spade_doubles else 1

    def chance_after(self, winners: Ints, points: Floats | Ints) -> Floats:
        """My chance of the game, once these seats have scored these points."""
        to_go = self._to_go[:, None] - points * (winners == np.arange(self._players)[:, None])
        wins_needed, mean, variance = self._race
        needed = np.maximum(to_go, 0)[:, None] / self._sizes
        times = np.interp(needed, wins_needed, mean) - self._log_rates
        doubts = np.interp(needed, wins_needed, variance)
        lag = (times[ME] - times[NEXT:]) / np.sqrt(doubts[ME] + doubts[NEXT:])
        chance = self._styles @ (1 / (1 + np.exp(_LOGISTIC_SPREAD * lag).sum(axis=0)))
        return np.where(to_go[ME] <= 0, 1.0, np.where(to_go.min(axis=0) <= 0, 0.0, chance))

    def chance_now(self) -> float:
        return float(self.chance_after(np.array([ME]), np.zeros(1))[0])

"""What a spread is worth, in whatever is played for, and always on the scale of points."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gin_api.advisor.choices import PlayFor
from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.forecast import WAY_OUTCOMES, WINS
from gin_api.advisor.network.styles import SOUND
from gin_api.advisor.network.tallies import load_tallies, nearest_preset
from gin_api.advisor.stakes.game_table import GameTable
from gin_api.advisor.stakes.spread import my_shares, scored
from gin_api.advisor.table.chance import exact
from gin_api.game.hand_rules import HandRules
from gin_api.game.referee.seats import ME, NEXT
from gin_api.game.scoring.rules import Rules

# The table alone would rank moves by what they do to a chance of one in a million, or by wagers on
# the spread that the networks cannot judge so finely. So points take over in two cases.
_DECIDED = 2e-4  # They count for half where one moves my chance by as little as this.
_NEAR, _FAR = 5.5, 9  # They count for all once the leader needs this many usual wins.
_UNSURE = 1e-4  # Only what is certain shows as 0 or 1.


class Price(NamedTuple):
    """`worth` ranks the moves. The last two need a score."""

    worth: float
    points: float
    chance: float | None = None
    settlement: float | None = None


class Stakes:
    def __init__(
        self,
        rules: Rules,
        hand_rules: HandRules,
        score: Sequence[int] | None,
        play_for: PlayFor,
        styles: Sequence[float],
    ) -> None:
        self.play_for, self.score, self.rules = play_for, score, rules
        if score is None or rules.target is None:
            return
        table, players = GameTable(rules, score, styles), len(score)
        points = scored(hand_rules, players)
        boxes = [[rules.boxes(way, hand_rules.multiplier)] for way in WAY_OUTCOMES]
        won = points.ravel(), np.broadcast_to(boxes, points.shape).ravel()
        self._now = np.ravel(table.after(ME, np.zeros(1, int), np.zeros(1, int)))
        after = np.stack([table.after(seat, *won) for seat in range(players)], axis=1)
        # What each ending adds to my chance, and to my settlement.
        self._gains = after.reshape(2, players, *points.shape) - self._now.reshape(2, 1, 1, 1)

        needs = rules.target - np.array(score)
        self._ends_game = points >= needs[:, None, None]

        usual = load_tallies().wins[nearest_preset(rules), SOUND, ME]

        def swing(values: Floats) -> float:
            """From a usual loss to a usual win."""
            means = (values[:, :WINS, :: players - 1] * usual).sum(axis=(1, 2))
            return float(means[ME] - means[NEXT:].mean())

        a_point = 1 / swing(my_shares(players) * points)
        chance, settlement = self._gains
        if play_for == "settlement":
            self._worths = settlement / (swing(settlement) * a_point)
            return
        needed = my_shares(players) * np.minimum(points, needs[:, None, None])
        needed /= swing(needed) * a_point
        slope = swing(chance) * a_point
        near = np.clip((_FAR - needs.min() / table.usual_win) / (_FAR - _NEAR), 0, 1)
        weight = near * slope / (slope**2 + _DECIDED**2)
        self._worths = weight * chance + (1 - weight * slope) * needed

    def price(self, spread: Floats, points: float) -> Price:
        if self.score is None:
            return Price(points, points)
        chance, settlement = (self._now + self._gains.reshape(2, -1) @ spread.ravel()).tolist()
        # Rounded, so that what is equal but for the sums' last bits is equal.
        worth = round(float(self._worths.ravel() @ spread.ravel()), 9)
        ends = (spread * self._ends_game).sum(axis=(1, 2))
        is_certain = exact(max(ends[ME], ends[NEXT:].sum())) == 1
        return Price(
            points if self.play_for == "points" else worth,
            points,
            float(round(chance)) if is_certain else min(max(chance, _UNSURE), 1 - _UNSURE),
            settlement if self.play_for == "settlement" else None,
        )

"""What the moves that play on are worth, from three witnesses of rising cost.

The actor judges a move unaided, the critic judges it against each sample, and play shows what
follows. Each counts by how little it errs: by the luck of its samples, and in its judgement.
"""

from typing import NamedTuple

import numpy as np

from gin_api.advisor.belief.samples import Deals
from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.forecast import POINTS, UNIT
from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.network.position import Position
from gin_api.advisor.search.rollout import TO_THE_END
from gin_api.advisor.search.sweeps import play_samples


class _Error(NamedTuple):
    """A witness's standard error early in a hand, in points, against hands played to the end."""

    own: float  # In each move,
    shared: float  # and in all of a position's moves alike.


_ACTOR, _CRITIC, _ROUND, _PLAYED_OUT = (
    _Error(1.0, 3.0),
    _Error(0.6, 0.8),
    _Error(0.25, 0.4),
    _Error(0.05, 0.1),
)
_EARLY_STOCK, _DOUBLING_CARDS = 25, 13  # From there, the errors double over so many draws.
_HOLDING_GIN = 10.0  # The networks seldom hold a gin, and so value that poorly.
_A_SURPRISE = 20.0  # In points: what a result that no sample has shown yet could be worth.
PLAYED_OUT_STOCK = 10  # With no more than this, play goes on to the end, and not for one round.


class Estimates:
    """`forecasts`, `errors`, `looks` and `plays` are by place among the position's moves."""

    def __init__(self, position: Position, deals: Deals, judged: Floats, plays_out: bool) -> None:
        self._position, self._deals, self._judged = position, deals, judged
        self._rounds = TO_THE_END if plays_out else 1
        self.lateness = 1 + max(_EARLY_STOCK - position.view.stock, 0) / _DOUBLING_CARDS
        odd = np.diag((_HOLDING_GIN * (position.counts == 0)) ** 2)
        self._prior, critic = (self._covariance(x) + odd for x in (_ACTOR, _CRITIC))
        play = self._covariance(_PLAYED_OUT if plays_out else _ROUND)
        self._misjudged = np.block([[critic, 0 * odd], [0 * odd, play]])
        # A row for the critic on each move, and then one for what play adds to that.
        self._seen = [np.empty((0, OUTPUTS), np.float32)] * 2 * len(judged)
        self._means = np.zeros((len(self._seen), OUTPUTS))
        self._luck = np.zeros((len(self._seen), len(deals.hands)))
        self._counts = np.zeros(len(self._seen), np.int64)
        self.looks, self.plays = self._counts.reshape(2, -1)
        self.forecasts, self.errors = judged, np.sqrt(self._prior.diagonal())

    def _covariance(self, error: _Error) -> Floats:
        return (error.own**2 * np.eye(len(self._judged)) + error.shared**2) * self.lateness**2

    def look(self, places: list[int], samples: int) -> None:
        """Have the critic see these moves on so many samples in all."""
        self._sample(places, samples, played=False)
        self._weigh()

    def play(self, places: list[int], samples: int) -> None:
        """Play these moves on, in so many samples in all."""
        self._sample(places, samples, played=False)
        self._sample(places, samples, played=True)
        self._weigh()

    def _sample(self, places: list[int], samples: int, played: bool) -> None:
        counts = (self.plays if played else self.looks).tolist()
        for first in sorted({counts[place] for place in places if counts[place] < samples}):
            alike = [place for place in places if counts[place] == first]
            table = self._position, self._deals, alike
            found, _ = play_samples(*table, range(first, samples), self._rounds * played)
            for place, more in zip(alike, found, strict=True):
                if played:
                    more -= self._seen[place][first:samples]
                self._note(place + len(counts) * played, more)

    def _note(self, row: int, more: Floats) -> None:
        seen = self._seen[row] = np.concatenate([self._seen[row], more])
        self._counts[row], self._means[row] = len(seen), seen.sum(axis=0) / len(seen)
        # A deal that is used again brings the same luck again.
        deals = np.arange(len(seen)) % len(self._deals.hands)
        luck = (seen[:, POINTS] - self._means[row, POINTS]) * (UNIT / len(seen))
        self._luck[row] = np.bincount(deals, luck, len(self._deals.hands))

    def _weigh(self) -> None:
        """The best linear estimate: a Kalman filter's update of the actor by all that was seen."""
        [rows], moves = self._counts.nonzero(), len(self._judged)
        places, played = rows % moves, (rows >= moves)[:, None]
        means, luck = (x[rows] + played * x[places] for x in (self._means, self._luck))
        noise = luck @ luck.T + np.diag((_A_SURPRISE / self._counts[rows]) ** 2)
        noise += self._misjudged[rows][:, rows]
        gain = np.linalg.solve(self._prior[places][:, places] + noise, self._prior[places]).T
        self.forecasts = self._judged + gain @ (means - self._judged[places])
        self.errors = np.sqrt((self._prior - gain @ self._prior[places]).diagonal())

"""Spending the search where the choice is close. The position decides how much, and no clock."""

from typing import NamedTuple

import numpy as np

from gin_api.advisor.belief.samples import Deals
from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.position import Position
from gin_api.advisor.search.estimates import PLAYED_OUT_STOCK, Estimates
from gin_api.advisor.stakes.spread import point_weights, stakes_scale
from gin_api.advisor.table.state import DISCARD, KNOCK
from gin_api.game.cards.solver import completions

# So many samples are played for each move that is within so many points of the leader.
_HEATS = {32: 1.3, 64: 0.85, 128: 0.5, 256: 0.25, 512: 0.08, 1024: 0.04, 2048: 0.02}
_FIRST_LOOK, _WORTH_A_LOOK = 16, 2.5
_LATE_STOCK = 18
_MOST_IN_A_HEAT = 4


class Work(NamedTuple):
    samples: int  # Of the hidden hands.
    looks: bool = False  # Whether the critic is asked.
    reach: float = 0  # How many times the heats' reach.
    turns: int = 0  # The most that are played for one decision.

    def at(self, position: Position) -> "Work":
        """More where the hand may end, since an ending is all luck and much hangs on it."""
        if any(move.action == KNOCK for move in position.moves):
            return Work(3 * self.samples, True, 2 * self.reach, self.turns)
        late = self.turns and position.view.stock <= _LATE_STOCK
        return self._replace(samples=3 * self.samples) if late else self


class Contest:
    def __init__(self, position: Position, deals: Deals, judged: Floats, work: Work) -> None:
        view = position.view
        self._position, self._work, self._turns = position, work, work.turns
        self._weights = point_weights(view.hand_rules, view.players)
        self._scale = stakes_scale(view.hand_rules)
        self.plays_out = bool(work.turns) and view.stock <= PLAYED_OUT_STOCK
        self._estimates = Estimates(position, deals, judged, self.plays_out)
        self._turns_a_play = max(view.players, view.stock * self.plays_out)

    def hold(self, places: list[int], knock: float) -> tuple[Floats, Floats, Floats]:
        """By move, its forecast, its error in points and its samples. `knock` is the best's points.

        The discards are settled first and by themselves, as the request after a take will do.
        """
        view, moves, estimates = self._position.view, self._position.moves, self._estimates
        discards = [place for place in places if moves[place].action == DISCARD]
        # After a take that melds nothing, which card to throw is seldom worth a contest.
        taken = view.upcard if view.drawing else view.taken
        likely = not taken or taken & completions(view.hand & ~taken)
        self._settle(discards, knock, self._work.reach * bool(likely))
        forecasts, errors = estimates.forecasts.copy(), estimates.errors.copy()
        if discards != places:  # Then the first move leaves the upcard.
            take = self._leaders(discards, knock, 0)
            if self._work.looks:  # A draw has the luck of its card as well as of the hidden hands.
                estimates.look([0], 2 * self._work.samples)
            self._settle([0, *take], -np.inf if take else knock, self._work.reach)
            forecasts[0], errors[0] = estimates.forecasts[0], estimates.errors[0]
            forecasts[0] += (forecasts - estimates.forecasts)[take].sum(axis=0)
        return forecasts, errors * self._scale, estimates.looks

    def _settle(self, places: list[int], knock: float, reach: float) -> None:
        estimates, work = self._estimates, self._work
        if holding_gin := [place for place in places if not self._position.counts[place]]:
            estimates.play(holding_gin, min(work.samples, 128))
        if not (places and work.looks):
            return
        estimates.look(places, _FIRST_LOOK)
        estimates.look(self._leaders(places, -np.inf, _WORTH_A_LOOK), work.samples)
        if self.plays_out and reach:  # The leader is played even if it has no rival.
            samples = min(work.samples, self._turns // (2 * self._turns_a_play))
            self._play(self._leaders(places, -np.inf, 0), samples)
        for samples, points in _HEATS.items():
            leaders = self._leaders(places, knock, points * reach)
            best = (estimates.forecasts[places] @ self._weights).max()
            if len(leaders) + (knock >= best - self._in_points(points * reach)) < 2:
                return
            self._play(leaders, samples)

    def _play(self, places: list[int], samples: int) -> None:
        turns = np.maximum(samples - self._estimates.plays[places], 0).sum() * self._turns_a_play
        if 0 < turns <= self._turns:
            self._turns -= turns
            self._estimates.play(places, samples)

    def _in_points(self, reach: float) -> float:
        return reach * self._estimates.lateness * self._scale

    def _leaders(self, places: list[int], knock: float, reach: float) -> list[int]:
        points = (self._estimates.forecasts @ self._weights).tolist()
        ranked = sorted(places, key=lambda place: -points[place])[:_MOST_IN_A_HEAT]
        least = max([knock, *(points[place] for place in ranked)]) - self._in_points(reach)
        return sorted(place for place in ranked if points[place] >= least)

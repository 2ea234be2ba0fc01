"""Correcting the actor's forecasts from the sampled hands.

The critic sees each move against each sample. The moves that could be best are then played on for
a round, which corrects the critic in its turn. Every correction is measured against the anchor,
the actor's own best discard, and is shrunk as far as it could be the samples' luck.
"""

import math
from typing import NamedTuple

import numpy as np

from gin_api.advisor.belief.samples import Belief, Deals
from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.search import sweeps
from gin_api.advisor.search.lines import margin_of
from gin_api.advisor.stakes.spread import point_weights
from gin_api.advisor.table.state import DISCARD, KNOCK

_TRUST_IN_CRITIC = 0.8  # Where it differs from the actor.
_TRUST_IN_PLAY = 0.8  # Where a round of play differs from the critic.
_LUCK = 0.5  # In standard errors: so much of a correction is put down to the samples.
_NETWORKS_ERROR = 0.8  # In points, between two moves.
_WITHIN_REACH = 2.0  # In points: a move further behind after the first look gets no second.
# The critic makes light of feeding a meld, so a discard this dangerous is always played on.
_A_LIKELY_FEED, _ROUNDS_FOR_A_FEED = 0.6, 128


class Work(NamedTuple):
    samples: int  # Of the hidden hands.
    first_look: int  # On how many of them the critic sees every move,
    finalists: int  # and how many discards it sees on them all.
    rounds: int  # On how many those are played on for a round.

    def most_turns(self, position: Position) -> int:
        """How many turns the search may simulate, which is nearly all the cost of a dear one."""
        left = position.move_list["deadwood"]
        holding_gin = sum(x.action != KNOCK and not left[at] for at, x in enumerate(position.moves))
        rounds = (self.finalists + 1) * (self.rounds or _ROUNDS_FOR_A_FEED)
        return position.view.players * (rounds + holding_gin * self.samples)


def play_a_round(position: Position, deals: Deals, places: list[int], rounds: int) -> Floats:
    """By move and sample, the forecast once a round has been played."""
    later = np.empty((len(places), rounds, OUTPUTS), np.float32)
    sweeps.play_rounds(
        load_networks(),
        position.tables,
        position.observations,
        position.move_lists,
        position.trained_rules,
        deals,
        np.array(places),
        position.readings,
        later,
    )
    return later


class Corrections:
    """`forecasts`, `margins` and `samples` are by place among the position's moves."""

    def __init__(self, position: Position, belief: Belief, judged: Floats, anchor: int) -> None:
        self._position, self._belief = position, belief
        self._judged, self._anchor = judged, anchor
        self._points = point_weights(position.view.hand_rules, position.view.players)
        self._plain_points = self._points / position.view.hand_rules.multiplier
        self.forecasts = judged.copy()
        self.margins, self.samples = [0.0] * len(judged), [0] * len(judged)

    def make(self, places: list[int], work: Work) -> None:
        appraised = np.empty((len(self._judged), work.samples, OUTPUTS), np.float32)
        self._ask_critic(places, 0, work.first_look, appraised)
        finalists = self._finalists(places, work.finalists)
        self._ask_critic(finalists, work.first_look, work.samples, appraised)
        self.forecasts[places] += appraised[self._anchor].mean(axis=0) - self._judged[self._anchor]
        if rounds := work.rounds or _ROUNDS_FOR_A_FEED * self._would_feed(finalists):
            surprises = play_a_round(self._position, self._belief.deals, finalists, rounds)
            surprises -= appraised[finalists, :rounds]
            anchors = surprises[[finalists.index(self._anchor)]]
            self.forecasts[finalists] += self._believed(surprises - anchors, _TRUST_IN_PLAY)
            self.forecasts[places] += self._believed(anchors, _TRUST_IN_PLAY)

        margins = {x: margin_of(appraised[x] @ self._points) for x in finalists}
        for place in places:
            self.margins[place] = margins.get(place, margins[self._anchor])
            self.samples[place] = work.samples if place in margins else work.first_look

    def _would_feed(self, places: list[int]) -> bool:
        """Whether the next player can probably meld the best of these discards."""
        moves, worths = self._position.moves, self.forecasts @ self._plain_points
        discards = [place for place in places if moves[place].action == DISCARD]
        if not discards:
            return False
        return self._belief.danger(moves[max(discards, key=worths.item)].card) >= _A_LIKELY_FEED

    def _finalists(self, places: list[int], most: int) -> list[int]:
        """The discards are chosen among themselves, as the request after a take will choose."""
        worths = (self.forecasts @ self._plain_points).tolist()
        discards = [place for place in places if self._position.moves[place].action == DISCARD]
        ranked = sorted(discards, key=lambda place: -worths[place])[:most]
        leaders = [place for place in ranked if worths[place] >= worths[ranked[0]] - _WITHIN_REACH]
        return sorted({self._anchor, *leaders, *set(places) - set(discards)})

    def _ask_critic(self, places: list[int], start: int, end: int, appraised: Floats) -> None:
        """Appraise these moves on more samples, and correct them by all their samples so far."""
        position = self._position
        sweeps.appraise_moves(
            load_networks().critic,
            position.table,
            position.observation,
            position.move_list,
            position.trained_rules,
            self._belief.deals,
            np.array(places),
            np.arange(start, end),
            position.readings[0],
            appraised,
        )
        surprises = appraised[places, :end] - self._judged[places, None]
        surprises -= surprises[places.index(self._anchor)]
        self.forecasts[places] = self._judged[places] + self._believed(surprises, _TRUST_IN_CRITIC)

    def _believed(self, surprises: Floats, trust: float) -> Floats:
        """For each move, the share of its mean surprise that is more than the samples' luck."""
        points = surprises @ self._plain_points
        sizes, errors = np.abs(points.mean(axis=1)), points.std(axis=1) / math.sqrt(points.shape[1])
        clear = np.maximum(sizes - _LUCK * errors, 0) / np.maximum(sizes, 1e-9)
        shares = trust * clear / (1 + (errors / _NETWORKS_ERROR) ** 2)
        return shares[:, None] * surprises.mean(axis=1)

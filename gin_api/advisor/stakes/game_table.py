"""What each score is worth: my chance of the game, and what I expect to be paid.

Each side wins hands at its own rate, of the sizes that were counted in training. So a side has one
table, of the chance that it is still short of so many points after so many hands, and the game goes
to whoever stops being short first. That serves any number of players, is the same from every seat,
and cannot fall as my score rises.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gin_api.advisor.kernel import Floats, Ints
from gin_api.advisor.network.forecast import WAY_OUTCOMES, WINS
from gin_api.advisor.network.tallies import load_tallies, nearest_preset
from gin_api.game.cards.bits import ACES
from gin_api.game.cards.card import cards_of
from gin_api.game.referee.seats import ME, NEXT
from gin_api.game.scoring.rules import Rules

_EXACT_WINS = 16  # The total of more wins than this is as good as normal.
_FAR_OUT = 6  # In standard deviations.
_STEP = 0.15  # Between times, in the square root of hands, where a game's length varies evenly.


class Worth(NamedTuple):
    chance: Floats
    settlement: Floats  # It is of use only for two players.


class _Side:
    """How one player gathers points."""

    def __init__(self, rules: Rules, wins: Floats, players: int, longest: int) -> None:
        """`wins` is its chance in a hand of each way to win, by each difference."""
        times = np.array([rules.multiplier(ace) for ace in cards_of(ACES)])[:, None, None]
        bonuses = np.array([rules.gin_bonus, rules.knock_bonus, rules.undercut_bonus])[:, None]
        points = times * (bonuses + (players - 1) * np.arange(wins.shape[1]))
        boxes = [[[rules.boxes(way, int(x))] for way in WAY_OUTCOMES[:WINS]] for x in times.flat]
        self.rate = float(wins.sum())
        shares = np.broadcast_to(wins / self.rate / len(times), points.shape)
        self.points, self.boxes = float((shares * points).sum()), float((shares * boxes).sum())
        self.variance = float((shares * points**2).sum()) - self.points**2
        self.overshoot = (self.variance / self.points + self.points - 1) / 2

        usual_wins = longest / self.points
        self.most_wins = usual_wins + _FAR_OUT * math.sqrt(usual_wins * self.variance) / self.points
        self.most_wins = max(self.most_wins, _EXACT_WINS) + _FAR_OUT
        one_win = np.bincount(points.ravel(), shares.ravel(), longest)[:longest]
        total, totals = np.eye(1, longest)[0], []
        transform = np.fft.rfft(one_win, 2 * longest)
        for _ in range(_EXACT_WINS):
            totals.append(np.append(0, total.cumsum()))
            total = np.fft.irfft(np.fft.rfft(total, 2 * longest) * transform)[:longest].clip(0)
        self._short_after = np.array(totals)  # By wins and points needed.

    def wins_by(self, times: Floats) -> Floats:
        """By time, the chance of each number of wins."""
        wins, means = np.arange(math.ceil(self.most_wins)), self.rate * times[:, None]
        log_factorials = np.log(np.maximum(wins, 1)).cumsum()
        return np.asarray(np.exp(wins * np.log(means + 1e-300) - means - log_factorials))

    def short_after(self, needs: Ints) -> Floats:
        """By wins and points needed, the chance that those wins are not enough."""
        wins = np.arange(_EXACT_WINS, math.ceil(self.most_wins))[:, None]
        z = ((needs - 0.5 - wins * self.points) / np.sqrt(wins * self.variance)).clip(-9, 9)
        normal = (1 + np.tanh(math.sqrt(2 / math.pi) * (z + 0.044715 * z**3))) / 2
        return np.vstack([self._short_after[:, needs], normal * (needs > 0)])


class _Race:
    """A game against one style."""

    def __init__(self, rules: Rules, players: int, style: int, longest: int) -> None:
        assert rules.target
        self._rules, self._target = rules, rules.target
        wins = load_tallies().wins[nearest_preset(rules), style]
        self.sides = [_Side(rules, each_side, players, longest) for each_side in wins]
        last = min((x.most_wins + _FAR_OUT * math.sqrt(x.most_wins)) / x.rate for x in self.sides)
        self._times = np.arange(0, math.sqrt(last) + _STEP, _STEP) ** 2
        self._wins_by = [side.wins_by(self._times) for side in self.sides]

    def _short(self, seat: int, points: Ints) -> Floats:
        """By time and score. The first row is from before the hand, when nobody had finished."""
        side, needs = min(seat, NEXT), np.maximum(self._target - points, 0)
        distinct, places = np.unique(needs, return_inverse=True)
        short = self._wins_by[side] @ self.sides[side].short_after(distinct)
        return np.asarray(np.vstack([np.ones(len(distinct)), short])[:, places])

    def worth(self, scores: Sequence[Ints], boxes: Ints) -> Worth:
        """For these points by seat, and these boxes just won by me, or if negative by them."""
        short = [self._short(seat, points) for seat, points in enumerate(scores)]
        chance = _first(short[ME], math.prod(short[NEXT:], start=np.ones(1)))
        if len(scores) > 2:
            return Worth(chance, np.zeros_like(chance))
        rules, (me, them) = self._rules, self.sides
        hands = np.diff(self._times, prepend=0) @ _middles(short[ME] * short[NEXT])
        gains = [side.rate * (side.points + rules.box_bonus * side.boxes) for side in (me, them)]
        paid = scores[ME] - scores[NEXT] + rules.box_bonus * boxes + (gains[0] - gains[1]) * hands
        paid += rules.game_bonus * (2 * chance - 1)
        for seat, other, sign in ((ME, NEXT, 1), (NEXT, ME, -1)):
            scoreless = np.append(1, np.exp(-self.sides[other].rate * self._times))[:, None]
            bonus = self._shutout_bonus(self.sides[seat], scores[seat], sign * boxes)
            paid += sign * (scores[other] == 0) * _first(short[seat], scoreless) * bonus
        return Worth(chance, paid)

    def _shutout_bonus(self, side: _Side, points: Ints, boxes: Ints) -> Floats:
        rules = self._rules
        final = np.where(points < self._target, self._target + side.overshoot, points)
        boxes_won = np.maximum(boxes, 0) + (final - points) / side.points * side.boxes
        return np.asarray(rules.shutout_bonus(final, boxes_won * rules.box_bonus))


def _middles(by_time: Floats) -> Floats:
    return (by_time[:-1] + by_time[1:]) / 2


def _first(short: Floats, others_short: Floats) -> Floats:
    """The chance that a side stops being short while the others still are."""
    return np.asarray((-np.diff(short, axis=0) * _middles(others_short)).sum(axis=0).clip(0, 1))


_race = lru_cache(maxsize=10)(_Race)


class GameTable:
    """From one score, against a player who has each style with these chances."""

    def __init__(self, rules: Rules, score: Sequence[int], styles: Sequence[float]) -> None:
        assert rules.target
        self._score, longest = score, rules.target - min(0, *score)
        self._races = [
            (chance, _race(rules, len(score), style, longest))
            for style, chance in enumerate(styles)
            if chance
        ]
        self.usual_win = sum(chance * race.sides[ME].points for chance, race in self._races)

    def after(self, seat: int, points: Ints, boxes: Ints) -> Worth:
        """Once that seat has scored each of these."""
        scores = [
            had + (points if other == seat else np.zeros(1, int))
            for other, had in enumerate(self._score)
        ]
        mine = boxes if seat == ME else -boxes
        worths = (chance * np.array(race.worth(scores, mine)) for chance, race in self._races)
        return Worth(*sum(worths, np.zeros((2, 1))))

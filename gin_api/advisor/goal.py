"""What a hand's result is worth to me: its points, or my chance of winning the game."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gin_api.advisor.features import Floats, Stakes
from gin_api.advisor.policy import stakes_of
from gin_api.advisor.position import ME, NEXT
from gin_api.game.cards.bits import Ints
from gin_api.game.hand_rules import HandRules
from gin_api.game.scoring.rules import Rules

_USUAL_DIFFERENCE = 14  # Between the counts, in a hand that is won.
_SPREAD = 0.4  # The variance of a won hand's points, over their squared mean.
_PROBIT = 1.702  # A logistic curve this steep is within 0.01 of the normal one.


@dataclass(frozen=True, slots=True)
class Goal:
    rules: Rules
    players: int
    score: Sequence[int] | None

    def net_points(self, winners: Ints, points: Ints) -> Floats:
        """My points less the average of the others'."""
        return np.where(winners == ME, points, points / (1 - self.players))

    def worth(self, winners: Ints, points: Ints) -> Floats:
        if self.score is None:
            return self.net_points(winners, points)
        to_go = [
            self.rules.target - score - points * (winners == seat)
            for seat, score in enumerate(self.score)
        ]
        odds_against = sum(self._odds_against(to_go[ME], theirs) for theirs in to_go[NEXT:])
        lost = np.minimum.reduce(to_go[NEXT:]) <= 0
        return np.where(to_go[ME] <= 0, 1.0, np.where(lost, 0.0, 1 / (1 + odds_against)))

    def _odds_against(self, mine: Ints, theirs: Ints) -> Floats:
        """A race between equal players, each of whom needs so many more won hands."""
        rules = self.rules
        bonuses = 0.3 * rules.gin_bonus + 0.2 * rules.undercut_bonus + 0.5 * rules.knock_bonus
        a_win = _USUAL_DIFFERENCE * (self.players - 1) + bonuses
        my_wins, their_wins = (1 + np.maximum(left - 1, 0) / a_win for left in (mine, theirs))
        hands = my_wins + their_wins - 1
        lead = (their_wins - my_wins) / np.sqrt(hands + _SPREAD * (hands - 1))
        return np.exp(-_PROBIT * lead)

    def _worth_of(self, winner: int, points: int) -> float:
        return float(self.worth(np.array([winner]), np.array([points]))[0])

    def worth_of_a_point(self) -> float:
        swing = self._worth_of(ME, 2 * _USUAL_DIFFERENCE) - self._worth_of(
            NEXT, 2 * _USUAL_DIFFERENCE
        )
        return max(swing / (4 * _USUAL_DIFFERENCE), 1e-9)

    def stakes(self, hand_rules: HandRules) -> Stakes:
        """The bonuses as they count for me: gin is worth nothing where a knock wins the game."""
        gin, undercut = float(hand_rules.gin_bonus), float(hand_rules.undercut_bonus)
        if self.score is not None:
            level, knock = self._worth_of(ME, 0), _USUAL_DIFFERENCE * hand_rules.multiplier
            a_point = max(self._worth_of(ME, knock) - level, 1e-9) / _USUAL_DIFFERENCE
            with_gin = self._worth_of(ME, knock + hand_rules.gin_bonus * hand_rules.multiplier)
            gin = (with_gin - self._worth_of(ME, knock)) / a_point
            undercut = (
                level - self._worth_of(NEXT, hand_rules.undercut_bonus * hand_rules.multiplier)
            ) / a_point
        return stakes_of(gin, undercut, hand_rules, self.players)

"""Playing lines out on deals that agree with the belief."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gin_api.advisor import rollout
from gin_api.advisor.belief import Belief
from gin_api.advisor.dice import roll
from gin_api.advisor.goal import Goal
from gin_api.advisor.policy import WEIGHTS, policy_for
from gin_api.advisor.position import Position
from gin_api.advisor.table import new_shuffle, table_for
from gin_api.game.cards.bits import NO_CARD, Card, Ints
from gin_api.game.cards.layouts import Layout
from gin_api.game.hand_rules import HandRules

_GOLDEN_RATIO = 0.6180339887498949


@dataclass(frozen=True, slots=True)
class Line:
    """One way to play the rest of my turn."""

    draw: int
    ending: int = rollout.BY_POLICY
    card: Card = NO_CARD
    layout: Layout | None = None
    hunch: float | None = None  # What the policy alone makes of a discard, in points.

    def row(self) -> tuple[int, ...]:
        melds = (self.layout.runs, self.layout.sets) if self.layout else (0, 0)
        return self.draw, self.ending, self.card, *melds


def spread(first: int, deals: int, parts: int) -> Ints:
    """Which of so many equal parts of the samples each deal is drawn from.

    Neighbouring samples are alike; this order spreads any stretch of deals over them all.
    """
    return (np.arange(first, first + deals) * _GOLDEN_RATIO % 1 * parts).astype(np.int64)


class Simulator:
    def __init__(
        self, position: Position, hand_rules: HandRules, belief: Belief, goal: Goal, seed: int
    ) -> None:
        self.position, self.hand_rules, self.belief, self.goal = position, hand_rules, belief, goal
        self.policy = policy_for(belief.opponent.knocks_early, hand_rules, goal.stakes(hand_rules))
        self._game = rollout.Game(hand_rules, self.policy, WEIGHTS["builder"], new_shuffle())
        self._tables = table_for(position)
        self._seed = seed
        self.samples = belief.hands.shape[1]

    def play(self, lines: Sequence[Line], first: int, deals: int) -> tuple[Ints, Ints]:
        """Winners and points, a row for each line and a column for each deal from `first` on."""
        return self._play(lines, spread(first, deals, self.samples), roll(self._seed, first))

    def show(self, knocks: Sequence[Line]) -> tuple[Ints, Ints]:
        """The same for lines that end the hand at once, against every sample."""
        return self._play(knocks, np.arange(self.samples), self._seed)

    def _play(self, lines: Sequence[Line], samples: Ints, seed: int) -> tuple[Ints, Ints]:
        winners, points = np.empty((2, len(lines), len(samples)), dtype=np.int64)
        rows = np.array([line.row() for line in lines], dtype=np.int64)
        hands, kinds = self.belief.hands, self.belief.kinds
        rollout.play_lines(
            self._tables, self._game, self.position.unseen, hands, kinds, samples, seed, rows,
            winners, points,
        )  # fmt: skip
        return winners, points

"""My own play, by policy iteration: regress differences in points on differences in features."""

import numpy as np

from benchmarks.fit.study import Evidence, study
from gin_api.advisor import features as f
from gin_api.advisor import kinds, rollout
from gin_api.advisor import table as t
from gin_api.advisor.features import Floats
from gin_api.advisor.policy import Policy, stakes_of
from gin_api.game import PRESETS, Rules

_ROUNDS = (40_000, 40_000, 80_000, 80_000, 160_000, 400_000)  # Hands, for each round of iteration.
_TABLES = 40  # Sets of rules in a round; every other one is `eaai` for two.
_MEMORY = 0.4  # How much of the earlier rounds' evidence each round keeps.


def _some_table(number: int, luck: np.random.Generator) -> tuple[Rules, int]:
    if number % 2 == 0:
        return PRESETS["eaai"], 2
    rules = Rules(
        gin_bonus=int(luck.integers(0, 40)),
        undercut_bonus=int(luck.integers(0, 40)),
        knock_bonus=int(luck.choice([0, 0, 10, 20])),
        layoffs=bool(luck.random() < 0.7),
    )
    return rules, int(luck.choice([2, 2, 2, 2, 3, 4]))


def _solve(equations: Floats) -> Floats:
    """Least squares for each context, pulled toward the fit over all of them."""
    pull = 30 * np.eye(equations.shape[1] - 1)
    pooled = equations.sum(axis=0)
    overall = np.linalg.solve(pooled[:-1, :-1] + pull, pooled[:-1, -1])
    return np.array(
        [np.linalg.solve(e[:-1, :-1] + pull, e[:-1, -1] + pull @ overall) for e in equations]
    )


def fit_reply(style: kinds.Style, plan: Floats) -> list[Floats]:
    """The discard, take and knock weights that do best against players of this style."""
    weights = [
        np.zeros((f.DISCARD_CONTEXTS, f.DISCARD_FEATURES)),
        np.zeros((f.PHASES, f.TAKE_FEATURES)),
        np.zeros((f.PHASES, f.KNOCK_FEATURES)),
    ]
    weights[0][:, :3] = 5, 0, -1  # Throw high cards, and keep outs.
    weights[1][:, :2] = -1, 3  # Take what melds.
    evidence = Evidence(*(np.zeros((len(w), w.shape[1] + 1, w.shape[1] + 1)) for w in weights))
    luck = np.random.default_rng(1)
    for hands in _ROUNDS:
        for equations in evidence:
            equations *= _MEMORY
        points = []
        for number in range(_TABLES):
            rules, players = _some_table(number, luck)
            hand_rules, tables = rules.for_hand(), np.zeros(2, t.TABLE)
            tables["players"] = players
            stakes = stakes_of(rules.gin_bonus, rules.undercut_bonus, hand_rules, players)
            policy = Policy(weights[0], weights[1], weights[2], stakes)
            game, seed = (
                rollout.Game(hand_rules, policy, plan, t.new_shuffle()),
                int(luck.integers(2**62)),
            )
            points.append(study(tables, game, kinds.prior(style), seed, hands // _TABLES, evidence))
        print(f"{style}: {2 * sum(points[::2]) / hands:+.2f} points a hand", flush=True)
        weights = [_solve(equations) for equations in evidence]
    return weights

"""Comparing lines on the same deals, and spending further deals only on those still close."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gin_api.advisor.features import Floats
from gin_api.advisor.simulator import Line, Simulator

Z_95 = 1.96
_DROP_AT = 2.3  # Standard errors behind the leader.
_FIRST_ROUND = 0.12  # Of the budget.
_GROWTH = 0.7  # Each round adds this share of the deals so far.
_FEWEST_DEALS = 24
_LONE_LINE = 0.06  # Of the budget: enough for a fair estimate of a line without rivals.
_HUNCH_DEALS = 500  # The policy's hunch about a discard is as good as this many deals.

_WORTH, _POINTS = 0, 1


@dataclass(frozen=True, slots=True)
class Estimate:
    """`worth` ranks the lines: it is the points, or with a score the chance of winning."""

    worth: float
    worth_margin: float
    points: float
    margin: float
    deals: int


def race(simulator: Simulator, lines: Sequence[Line], budget: int) -> list[Estimate]:
    """An estimate for each line, from about `budget` hands played out."""
    goal = simulator.goal
    hunches = np.array([math.nan if line.hunch is None else line.hunch for line in lines])
    hunches = np.outer([goal.worth_of_a_point(), 1], hunches)
    running = np.arange(len(lines))
    results = np.empty((2, len(lines), 0))  # Worth and points, by running line and by deal.
    behind: list[tuple[int, int, Floats, Floats, int]] = []
    deals, left = max(int(budget * _FIRST_ROUND / len(lines)), _FEWEST_DEALS), budget
    while deals >= _FEWEST_DEALS:
        played = simulator.play([lines[i] for i in running], results.shape[2], deals)
        results = np.concatenate([results, [goal.worth(*played), goal.net_points(*played)]], axis=2)
        left -= deals * len(running)
        means, so_far = _means(results, hunches[:, running]), results.shape[2]
        leader = _leader(means)
        gaps = means - means[:, leader, None]
        errors = _errors(results - results[:, leader, None])
        trust = np.where(
            np.isnan(hunches[_WORTH, running] + hunches[_WORTH, running[leader]]), 1, _trust(so_far)
        )
        dropped = gaps[_WORTH] < -_DROP_AT * errors[_WORTH] * np.sqrt(trust)
        behind += [
            (running[i], running[leader], gaps[:, i], errors[:, i], so_far)
            for i in np.flatnonzero(dropped)
        ]
        running, results, means = running[~dropped], results[:, ~dropped], means[:, ~dropped]
        if len(running) > 1:
            deals = min(max(int(so_far * _GROWTH), _FEWEST_DEALS), left // len(running))
        else:
            deals = min(int(budget * _LONE_LINE) - so_far, left)

    errors = _errors(results)
    found = {line: (means[:, i], errors[:, i], so_far) for i, line in enumerate(running)}
    # A dropped line is placed by its gap to the leader of its day, which the same deals measured.
    for line, leader, gap, error, deals in reversed(behind):
        found[line] = (found[leader][0] + gap, np.hypot(found[leader][1], error), deals)
    return [_estimate(*found[line]) for line in range(len(lines))]


def _trust(deals: int) -> float:
    """How far the deals count, against the hunch."""
    return deals / (deals + _HUNCH_DEALS)


def _means(results: Floats, hunches: Floats) -> Floats:
    """Each line's mean, drawn toward the policy's hunch of how it differs from the others."""
    means: Floats = results.mean(axis=2)
    known = ~np.isnan(hunches[_WORTH])
    if known.any():
        surprise = means[:, known] - hunches[:, known]
        surprise -= surprise.mean(axis=1, keepdims=True)
        means[:, known] -= surprise * (1 - _trust(results.shape[2]))
    return means


def _leader(means: Floats) -> int:
    return int(np.lexsort(means[::-1])[-1])


def _errors(results: Floats) -> Floats:
    errors: Floats = results.std(axis=2) / math.sqrt(results.shape[2] - 1)
    return errors


def _estimate(mean: Floats, error: Floats, deals: int) -> Estimate:
    margin = (Z_95 * error).tolist()
    return Estimate(
        float(mean[_WORTH]), margin[_WORTH], float(mean[_POINTS]), margin[_POINTS], deals
    )

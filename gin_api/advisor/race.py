"""Comparing lines on the same deals, and spending further deals only on those still close."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gin_api.advisor.features import Floats
from gin_api.advisor.simulator import Line, Simulator, spread

_Z_95 = 1.96
_DROP_AT = 2.2  # Standard errors behind the leader.
_FIRST_ROUND = 0.12  # Of the budget.
_GROWTH = 0.7  # Each round adds this share of the deals so far.
_FEWEST_DEALS = 32
_LONE_LINE = 0.06  # Of the budget: enough for a fair estimate of a line without rivals.
_HUNCH_DEALS = 200  # The policy's hunch about a discard is as good as this many deals.
_STRETCHES = 12

# Every array here has these two rows first.
_WORTH, _POINTS = 0, 1


@dataclass(frozen=True, slots=True)
class Estimate:
    """`worth` ranks the lines: it is the points, or with a score the chance of winning."""

    worth: float
    points: float
    worth_margin: float
    margin: float
    deals: int


class _Dropped(NamedTuple):
    line: int
    leader: int
    gap: Floats
    error: Floats
    deals: int


def race(simulator: Simulator, lines: Sequence[Line], budget: int) -> list[Estimate]:
    """An estimate for each line, from about `budget` hands played out."""
    goal = simulator.goal
    in_points = [math.nan if line.hunch is None else line.hunch for line in lines]
    hunches = np.outer([goal.worth_of_a_point(), 1], in_points)
    running = np.arange(len(lines))
    results = np.empty((2, len(lines), 0))  # By running line, and by deal.
    dropped: list[_Dropped] = []
    done, left = 0, budget
    deals = max(int(budget * _FIRST_ROUND / len(lines)), _FEWEST_DEALS)
    while deals >= _FEWEST_DEALS:
        played = simulator.play([lines[i] for i in running], done, deals)
        results = np.concatenate([results, [goal.worth(*played), goal.net_points(*played)]], axis=2)
        done, left = done + deals, left - deals * len(running)

        means = _means(results, hunches[:, running])
        leader = int(np.lexsort(means[::-1])[-1])
        gaps, errors = means - means[:, leader, None], _errors(results - results[:, leader, None])
        unaided = np.isnan(hunches[_WORTH, running] + hunches[_WORTH, running[leader]])
        doubt = errors[_WORTH] * np.where(unaided, 1, math.sqrt(_trust(done)))
        beaten = gaps[_WORTH] < -_DROP_AT * doubt
        for i in np.flatnonzero(beaten):
            dropped.append(_Dropped(running[i], running[leader], gaps[:, i], errors[:, i], done))
        running, results, means = running[~beaten], results[:, ~beaten], means[:, ~beaten]

        more = (
            max(done * _GROWTH, _FEWEST_DEALS) if len(running) > 1 else budget * _LONE_LINE - done
        )
        deals = min(int(more), left // len(running))

    errors = np.maximum(_errors(results), _errors(_by_stretch(results)))
    found = {line: (means[:, i], errors[:, i], done) for i, line in enumerate(running)}
    # A dropped line is placed by its gap to the leader of the time, on the deals that they shared.
    for out in reversed(dropped):
        mean, error, _ = found[out.leader]
        found[out.line] = (mean + out.gap, np.hypot(error, out.error), out.deals)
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


def _errors(results: Floats) -> Floats:
    errors: Floats = results.std(axis=2) / math.sqrt(results.shape[2] - 1)
    return errors


def _by_stretch(results: Floats) -> Floats:
    """Means over stretches of the chain. Their scatter includes the belief's own error."""
    members = spread(0, results.shape[2], _STRETCHES)[:, None] == np.arange(_STRETCHES)
    means: Floats = np.einsum("wld,ds->wls", results, members / members.sum(axis=0))
    return means


def _estimate(mean: Floats, error: Floats, deals: int) -> Estimate:
    (worth, points), (worth_margin, margin) = mean.tolist(), (_Z_95 * error).tolist()
    return Estimate(worth, points, worth_margin, margin, deals)

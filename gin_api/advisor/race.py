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
    gap_error: Floats
    mean: Floats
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
        played = simulator.play([lines[i] for i in running.tolist()], done, deals)
        results = np.concatenate([results, [goal.worth(*played), goal.net_points(*played)]], axis=2)
        done, left = done + deals, left - deals * len(running)

        means = _means(results, hunches[:, running])
        leader = int(np.lexsort(means[::-1])[-1])
        gaps, errors = means - means[:, leader, None], _errors(results - results[:, leader, None])
        unaided = np.isnan(hunches[_WORTH, running] + hunches[_WORTH, running[leader]])
        doubt = errors[_WORTH] * np.where(unaided, 1, math.sqrt(_trust(done)))
        beaten = gaps[_WORTH] < -_DROP_AT * doubt
        own_errors = _own_errors(results) if beaten.any() else errors
        for i in np.flatnonzero(beaten):
            facts = gaps[:, i], errors[:, i], means[:, i], own_errors[:, i]
            dropped.append(_Dropped(running[i], running[leader], *facts, done))
        running, results, means = running[~beaten], results[:, ~beaten], means[:, ~beaten]

        more = (
            max(done * _GROWTH, _FEWEST_DEALS) if len(running) > 1 else budget * _LONE_LINE - done
        )
        deals = min(int(more), left // len(running))

    errors = _own_errors(results)
    found = {line: (means[:, i], errors[:, i], done) for i, line in enumerate(running.tolist())}
    for out in reversed(dropped):
        found[out.line] = (*_place(out, *found[out.leader][:2]), out.deals)
    return [_estimate(*found[line]) for line in range(len(lines))]


def _place(out: _Dropped, leader: Floats, leader_error: Floats) -> tuple[Floats, Floats]:
    """A dropped line's mean and error: by its gap to the leader, or alone if that is surer."""
    error = np.hypot(leader_error, out.gap_error)
    if out.error[_WORTH] < error[_WORTH] and out.mean[_WORTH] < leader[_WORTH]:
        return out.mean, out.error
    return leader + out.gap, error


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


def _own_errors(results: Floats) -> Floats:
    """Errors that include the belief's, which shows as scatter between stretches of the chain."""
    members = spread(0, results.shape[2], _STRETCHES)[:, None] == np.arange(_STRETCHES)
    by_stretch = np.einsum("wld,ds->wls", results, members / members.sum(axis=0))
    return np.maximum(_errors(results), _errors(by_stretch))


def _estimate(mean: Floats, error: Floats, deals: int) -> Estimate:
    (worth, points), (worth_margin, margin) = mean.tolist(), (_Z_95 * error).tolist()
    return Estimate(worth, points, worth_margin, margin, deals)

"""The options with their estimates, best first."""

import math
from dataclasses import replace

from gin_api.advisor import rollout
from gin_api.advisor.choices import Choice, live_outs
from gin_api.advisor.race import Estimate, race
from gin_api.advisor.results import Option
from gin_api.advisor.simulator import Line, Simulator
from gin_api.game.cards.solver import least_deadwood


def rank(simulator: Simulator, choices: list[Choice], budget: int) -> tuple[list[Option], bool]:
    """The options in order, and whether the first two are within the first one's margin."""
    lines = [line for choice in choices for line in choice.lines]
    estimates = dict(zip(lines, race(simulator, lines, budget), strict=True))

    def merit(line: Line) -> tuple[float, float]:
        return estimates[line].worth, estimates[line].points

    played = [(max(c.lines, key=merit), c.option) for c in choices if c.lines]
    played.sort(key=lambda pair: merit(pair[0]), reverse=True)
    options = [_with_estimate(option, line, estimates[line], simulator) for line, option in played]
    first = estimates[played[0][0]]
    second = estimates[played[1][0]].worth if len(played) > 1 else -math.inf
    ruled_out = [choice.option for choice in choices if not choice.lines]
    return options + ruled_out, first.worth - second < first.worth_margin


def _with_estimate(option: Option, line: Line, estimate: Estimate, simulator: Simulator) -> Option:
    position = simulator.position
    if line.draw == rollout.TAKE:
        kept = (position.hand | position.upcard) ^ line.card
        option = replace(option, deadwood=least_deadwood(kept), outs=live_outs(kept, position))
    has_score = simulator.goal.score is not None
    return replace(
        option,
        expected_points=estimate.points,
        margin=estimate.margin,
        win_probability=min(max(estimate.worth, 0.0), 1.0) if has_score else None,
        simulations=estimate.deals,
    )

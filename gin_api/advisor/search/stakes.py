"""What a hand's result is worth to me: its points, or with a score my chance of the game.

Both are taken as weights on a forecast's outputs, so the worth of a mean is the mean of worths.
"""

from typing import NamedTuple

import numpy as np

from gin_api.advisor.belief.reader import Floats
from gin_api.advisor.network.forecast import CHANCES, DIFFERENCES, POINTS, SCORED, UNIT, WINS
from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.position import Position
from gin_api.advisor.search.race import GameRace, bonuses
from gin_api.advisor.tallies import load_tallies
from gin_api.game.play.view import NEXT

_RARE = 0.02  # Added to each result's chance, so that a rare one has a sensible difference.
_USUAL_DIFFERENCE = 12
_LEAST_SLOPE = 1e-5


class Stakes(NamedTuple):
    """A forecast is worth `base` and its product with `weights`."""

    points: Floats  # The weights that give a forecast's points.
    base: float
    weights: Floats
    per_point: float  # What a point is usually worth.
    race: GameRace | None


def _my_shares(players: int) -> Floats:
    """For each scoring result, what a point of it is to me."""
    return np.repeat([1, 1 / (1 - players)], WINS)


def for_points(position: Position) -> Stakes:
    """The networks' points, with the part of each bonus that they were not told."""
    view, weights = position.view, np.zeros(OUTPUTS)
    weights[POINTS] = UNIT
    if view.hand_rules != position.trained_rules:
        untold = np.tile(bonuses(view.hand_rules) - bonuses(position.trained_rules), 2)
        weights[CHANCES : CHANCES + SCORED] = untold * _my_shares(view.players)
    weights *= view.hand_rules.multiplier
    return Stakes(weights, 0.0, weights, 1.0, None)


def _chances_by_result(race: GameRace, points: Floats, players: int) -> Floats:
    """For a table of points with a row for each scoring result. Any other player may win."""
    loses = np.repeat([0, 1], points.size // 2)
    tables = [race.chance_after(loses * seat, points.ravel()) for seat in range(NEXT, players)]
    return np.mean(tables, axis=0).reshape(points.shape)


def for_the_game(position: Position, race: GameRace, typical: Floats) -> Stakes:
    """The best straight-line fit to my chance, for forecasts like `typical`.

    The points are the networks' surest output, so they carry all that they can. Each result's
    chance and difference carry only what the score adds to that.
    """
    hand_rules, players = position.view.hand_rules, position.view.players
    chances = np.maximum(typical[CHANCES : CHANCES + SCORED], 0) + _RARE
    totals = UNIT * np.maximum(typical[DIFFERENCES : DIFFERENCES + SCORED], 0)
    means = (totals + _RARE * _USUAL_DIFFERENCE) / chances
    differences = (players - 1) * means[:, None] * load_tallies().spread
    real, told = (np.tile(bonuses(x), 2)[:, None] for x in (hand_rules, position.trained_rules))
    game = _chances_by_result(race, (differences + real) * hand_rules.multiplier, players)
    points = _my_shares(players)[:, None] * (differences + told)

    often = chances[:, None] / chances.sum() / differences.shape[1]
    centred = points - (often * points).sum()
    slope = float((often * centred * game).sum() / (often * centred**2).sum())
    base = float((often * (game - slope * points)).sum())
    rest = game - base - slope * points
    wide = differences - differences.mean(axis=1, keepdims=True)
    tilts = (wide * rest).sum(axis=1) / (wide**2).sum(axis=1)

    weights = np.zeros(OUTPUTS)
    weights[POINTS] = slope * UNIT
    weights[CHANCES : CHANCES + SCORED] = rest.mean(axis=1) - tilts * differences.mean(axis=1)
    weights[CHANCES + SCORED] = race.chance_now() - base
    weights[DIFFERENCES : DIFFERENCES + SCORED] = tilts * UNIT * (players - 1)
    per_point = max(slope / hand_rules.multiplier, _LEAST_SLOPE)
    return Stakes(for_points(position).points, base, weights, per_point, race)

"""A spread: the chance of every way that a hand can score.

It is an array by the winner's seat, the way of winning and the difference between the counts.
What is left of 1 is the chance of no score. All of an option's numbers come from its spread, so
they agree with one another.
"""

import math
from functools import lru_cache

import numpy as np

from gin_api.advisor.kernel import Floats, Ints
from gin_api.advisor.network.forecast import (
    BIG_GINS,
    BY_BIG_GIN,
    BY_GIN,
    BY_KNOCK,
    BY_UNDERCUT,
    CHANCES,
    DIFFERENCES,
    POINTS,
    RESULTS,
    SCORED,
    UNIT,
    WAYS,
    WINS,
    Result,
)
from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.network.rule_features import HIGHEST_BONUS, as_trained, big_gin_extra
from gin_api.advisor.network.tallies import MOST_DIFFERENCE, load_tallies
from gin_api.advisor.table.chance import TRACE, exact
from gin_api.game.hand_rules import HandRules
from gin_api.game.referee.seats import ME, NEXT
from gin_api.game.referee.view import View

_DOUBT = 0.003  # A network's chance near or below 0 means rare, and not impossible.
_DOUBT_OF_PLAY = 1e-4
_RARE = 0.02  # A result this rare has a difference halfway between its forecast and the usual.
_FITTINGS = 4


def only_gin(hand_rules: HandRules) -> bool:
    return not (hand_rules.knock_limit and hand_rules.most_loose)


def bonuses(hand_rules: HandRules) -> Ints:
    """By way of winning."""
    gin, big_gin = hand_rules.gin_bonus, max(hand_rules.big_gin_bonus, 0)
    return np.array([gin, hand_rules.knock_bonus, hand_rules.undercut_bonus, big_gin])


def stakes_scale(hand_rules: HandRules) -> float:
    """How many times higher the stakes are than those that the networks know."""
    return hand_rules.multiplier * max(bonuses(hand_rules).max().item() / HIGHEST_BONUS, 1.0)


def _shape(players: int) -> tuple[int, int, int]:
    return players, WAYS, MOST_DIFFERENCE * (players - 1) + 1


@lru_cache(maxsize=64)
def scored(hand_rules: HandRules, players: int) -> Ints:
    """The winner's points, by way and difference."""
    differences = np.arange(_shape(players)[2])
    return (bonuses(hand_rules)[:, None] + differences) * hand_rules.multiplier


def my_shares(players: int) -> Floats:
    """What a point of each seat's is to me, shaped to multiply a spread."""
    return np.where(np.arange(players) == ME, 1, 1 / (1 - players))[:, None, None]


@lru_cache(maxsize=64)
def point_weights(hand_rules: HandRules, players: int) -> Floats:
    """A forecast times these is its points, with the part of each bonus that it was not told."""
    trained, weights = as_trained(hand_rules), np.zeros(OUTPUTS)
    sides = my_shares(players)[: NEXT + 1, 0]
    untold = (bonuses(hand_rules) - bonuses(trained))[:WINS]
    weights[POINTS] = UNIT
    weights[CHANCES : CHANCES + SCORED] = (sides * untold).ravel()
    weights[BIG_GINS:] = sides.ravel() * (big_gin_extra(hand_rules) - big_gin_extra(trained))
    return weights * hand_rules.multiplier


def no_score(players: int) -> Floats:
    return np.zeros(_shape(players))


def of_endings(endings: Ints, could_be: Ints, players: int) -> Floats:
    """From equally likely rows of winner, way and difference. A winner below 0 is nobody.

    Those that `could_be` get a trace, because samples cannot show that a thing is certain.
    """
    shape = players + 1, *_shape(players)[1:]
    seen, traces = (
        np.bincount(np.ravel_multi_index(x.T, shape, "wrap"), minlength=math.prod(shape))
        for x in (endings, could_be)
    )
    chances = seen / len(endings) + TRACE * (traces > 0) * (seen == 0)
    return (chances / chances.sum()).reshape(shape)[:players]


def of_forecasts(forecasts: Floats, counts: Ints, played: Floats, view: View) -> Floats:
    """A spread for each forecast. `counts` is my deadwood, which limits what I can lose.

    Where a forecast is from hands that were `played` to the end, what is rare in it is rare.
    """
    hand_rules, players = view.hand_rules, view.players
    doubt = np.where(played, _DOUBT_OF_PLAY, _DOUBT)[:, None]
    chances, differences = _results(forecasts, counts, doubt, hand_rules, players)
    moves, (_, _, length) = len(forecasts), _shape(players)
    # Each of the equally likely differences is shared between the two whole numbers round it.
    below = differences.astype(int).clip(0, length - 2)
    above = (differences - below).clip(0, 1) * chances[..., None] / differences.shape[-1]
    places = (np.arange(moves * SCORED).reshape(moves, SCORED, 1) * length + below).ravel()
    rest = chances[..., None] / differences.shape[-1] - above
    size = moves * SCORED * length
    by_result = np.bincount(places, rest.ravel(), size) + np.bincount(
        places + 1, above.ravel(), size
    )

    sides = np.zeros((moves, 2, WAYS, length))
    sides[:, :, :WINS] = by_result.reshape(moves, 2, WINS, length)
    if big_gin_extra(hand_rules):
        big = forecasts[:, BIG_GINS:] / np.maximum(chances[:, BY_GIN::WINS], _DOUBT)
        sides[:, :, BY_BIG_GIN] = sides[:, :, BY_GIN] * big.clip(0, 1)[..., None]
        sides[:, :, BY_GIN] -= sides[:, :, BY_BIG_GIN]
    spreads = sides[:, np.minimum(np.arange(players), NEXT)] * np.abs(my_shares(players))
    points = forecasts @ point_weights(hand_rules, players)
    return _tilted(spreads, my_shares(players) * scored(hand_rules, players), points)


def _results(
    forecasts: Floats, counts: Ints, doubt: Floats, hand_rules: HandRules, players: int
) -> tuple[Floats, Floats]:
    """By move and scoring result, its chance and some equally likely differences."""
    chances = forecasts[:, CHANCES:DIFFERENCES]
    chances = (chances + np.sqrt(chances**2 + 4 * doubt**2)) / 2
    if only_gin(hand_rules):
        chances[:, [BY_KNOCK, BY_UNDERCUT, WINS + BY_KNOCK, WINS + BY_UNDERCUT]] = 0
    chances = chances[:, :SCORED] / np.maximum(chances.sum(axis=1, keepdims=True), _DOUBT)

    usual = np.tile(load_tallies().differences, (2, 1))
    totals = UNIT * np.maximum(forecasts[:, DIFFERENCES:BIG_GINS], 0)
    means = (players - 1) * (totals + _RARE * usual.mean(axis=1)) / (chances + _RARE)
    most = np.full_like(means, MOST_DIFFERENCE * (players - 1))
    if players == 2:
        most[:, BY_UNDERCUT::WINS] = hand_rules.knock_limit
        most[:, WINS + BY_GIN] = most[:, WINS + BY_KNOCK] = counts
    most, scales = np.maximum(most, means)[..., None], means / usual.mean(axis=1)
    for _ in range(_FITTINGS):  # Cutting off the top lowers the mean, so the rest is stretched.
        scales *= means / np.minimum(scales[..., None] * usual, most).mean(axis=2)
    return chances, np.minimum(scales[..., None] * usual, most)


def _tilted(spreads: Floats, my_points: Floats, wanted: Floats) -> Floats:
    """Leant to give the forecasts' own points, which are the networks' surest output."""
    flat = spreads.reshape(len(spreads), -1)
    chances = np.column_stack([flat, np.maximum(1 - flat.sum(axis=1), 0)])
    points = np.append(my_points, 0)
    means = chances @ points
    lean = (wanted - means) / np.maximum(chances @ points**2 - means**2, 1)
    chances *= np.maximum(1 + lean[:, None] * (points - means[:, None]), _DOUBT)
    return np.asarray(chances[:, :-1] / chances.sum(axis=1, keepdims=True)).reshape(spreads.shape)


def outcomes(spread: Floats) -> dict[Result, float]:
    by_way = spread.sum(axis=2)
    by_way[:, BY_GIN] += by_way[:, BY_BIG_GIN]
    chances = [*by_way[ME, :WINS].tolist(), *by_way[NEXT:, :WINS].sum(axis=0).tolist()]
    return dict(zip(RESULTS, map(exact, [*chances, 1 - sum(chances)]), strict=True))


def averages(spread: Floats, hand_rules: HandRules) -> list[float | None]:
    """What I gain when I win, and what I lose when another does."""
    players = len(spread)
    chances = spread.reshape(players, -1).sum(axis=1).tolist()
    points = (spread.reshape(players, -1) @ scored(hand_rules, players).ravel()).tolist()
    sides = (points[ME], chances[ME]), (sum(points[NEXT:]) / (players - 1), sum(chances[NEXT:]))
    return [total / chance if exact(chance) else None for total, chance in sides]

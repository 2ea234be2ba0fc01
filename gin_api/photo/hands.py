"""Which cards lie together.

The cards are cut into a few groups at their widest gaps, and every way to share the groups out is
given a cost, which is roughly minus the logarithm of its chance.
"""

import itertools
import math

import numpy as np

from gin_api.game.cards.bits import HAND_SIZE, HIGHEST_VALUE, NAMES
from gin_api.game.cards.solver import least_deadwood
from gin_api.game.scoring.rules import HIGHEST_KNOCK
from gin_api.photo import frames
from gin_api.photo.frames import Array
from gin_api.photo.settling import Reading

_USUAL_MIDDLE = (2.7, 3.9)  # Of a card, from its upper left rank, in rank heights.
_MOST_WAYS = 60_000
_ANOTHER_ROW, _ACROSS = 3.0, 2.0  # A card that lies above or below the next, or at right angles.
_IN_NO_HAND = 3.0, 1.0  # A group such as the pile, and each card of it.
_SIZES = {HAND_SIZE: 0, HAND_SIZE + 1: 2.5, HAND_SIZE - 1: 3.5}
_ANOTHER_SIZE, _UNEQUAL, _CAN_KNOCK = 8.0, 0.3, 2.5
_OVERLAPPING, _PULLED_APART = 0.3, 4.0
_NEARLY_AS_LIKELY = 1.5
_BITS = list(NAMES)


def _middles(readings: list[Reading]) -> Array:
    """Frames at the cards' middles, in which a card is 1 wide and 1 long."""
    clearest = np.array([reading.corners[0] for reading in readings])
    reach = []  # From each clearest corner to the furthest of its card's others.
    for reading in readings:
        others = frames.places(np.linalg.solve(reading.corners[0], reading.corners))
        reach.append(others[np.linalg.norm(others, axis=1).argmax()])
    halves = np.array(reach) / 2
    opposite = (halves[:, 1] > 1) & (np.abs(halves[:, 0]) > 0.3 * halves[:, 1])
    usual = np.median(np.abs(halves[opposite]), axis=0) if opposite.any() else _USUAL_MIDDLE
    length = 2 * usual[1] + 2  # The ranks are about their own height in from each end.
    moves = np.tile(np.diag([0.68 * length, length, 1]), (len(readings), 1, 1))
    moves[:, :2, 2] = np.where(opposite[:, None], halves, usual)
    return np.asarray(clearest @ moves)


def gaps(readings: list[Reading]) -> Array:
    """For each two cards, the cost of their being neighbours in a hand, which spreads sideways."""
    middles = _middles(readings)
    x, y = np.moveaxis(np.abs(frames.places(np.linalg.solve(middles[:, None], middles))), -1, 0)
    downs = frames.directions(middles)
    cost = 0.3 * x + 0.5 * y + np.maximum(x - 1, 0) + 4 * np.maximum(y - 1, 0)
    cost += _ANOTHER_ROW * ((y - 0.45) / 0.45).clip(0, 1) + _ACROSS * (1 - (downs @ downs.T) ** 2)
    return np.asarray((cost + cost.T) / 2)


def _tree(costs: Array) -> list[tuple[float, int, int]]:
    """The cheapest links that join everything, by Prim's method: cost, old end and new end."""
    rows, links = costs.tolist(), []
    nearest = {new: (cost, 0, new) for new, cost in enumerate(rows[0]) if new}
    while nearest:
        links.append(link := min(nearest.values()))
        del nearest[joined := link[2]]
        nearest = {new: min(x, (rows[joined][new], joined, new)) for new, x in nearest.items()}
    return links


def _groups(links: list[tuple[float, int, int]], most: int) -> Array:
    """Cut at the widest gaps, and where that gives a whole hand, since hands may touch."""
    beyond = np.ones(len(links) + 1, int)
    for _, old, new in reversed(links):
        beyond[old] += beyond[new]
    whole = (beyond % HAND_SIZE == 0) | (beyond % HAND_SIZE == len(beyond) % HAND_SIZE)
    cuts = sorted(links, key=lambda link: -link[0] - whole[link[2]] * (beyond[link[2]] > 5))
    groups = np.zeros(len(beyond), int)
    for link in links:
        groups[link[2]] = groups.max() + 1 if link in cuts[: most - 1] else groups[link[1]]
    return groups


def _as_a_hand(cards: int, usual: float) -> float:
    size = cards.bit_count()
    if not HAND_SIZE - 2 < usual < HAND_SIZE + 3:  # It is no showdown.
        return _UNEQUAL * abs(size - usual)
    cost = _SIZES.get(size, _ANOTHER_SIZE + _UNEQUAL * abs(size - usual))
    limit = HIGHEST_KNOCK + HIGHEST_VALUE * (size > HAND_SIZE)
    return cost - _CAN_KNOCK * (size in _SIZES and least_deadwood(cards) <= limit)


def divide(readings: list[Reading], hands: int) -> tuple[list[int | None], bool]:
    """Each card's hand, if it has one, and whether another division is nearly as likely.

    Hands are numbered from the top of the picture, or from its left if they lie side by side.
    """
    costs, hands = gaps(readings), min(hands, len(readings))
    groups = _groups(_tree(costs), min(9, int(math.log(_MOST_WAYS, hands + 1))))
    members = [np.flatnonzero(groups == group) for group in range(groups.max() + 1)]
    between = np.array([[costs[np.ix_(a, b)].min() for b in members] for a in members])
    cards = [sum(_BITS[readings[k].card] for k in group) for group in members]
    # Each set of groups is a number, with a bit for each.
    as_hand, as_rest = np.full(2 ** len(members), np.inf), np.zeros(2 ** len(members))
    for number in range(1, len(as_hand)):
        chosen = [group for group in range(len(members)) if number >> group & 1]
        links = [link[0] for link in _tree(between[np.ix_(chosen, chosen)])]
        held, (a_group, a_card) = sum(cards[group] for group in chosen), _IN_NO_HAND
        as_hand[number] = sum(links) + _as_a_hand(held, len(readings) / hands)
        as_rest[number] = a_group + np.minimum(links, a_card).sum() + a_card * held.bit_count()
    ways = np.array([*itertools.product(range(hands + 1), repeat=len(members))])
    sets = (ways[..., None] == np.arange(hands + 1)).swapaxes(1, 2) @ 2 ** np.arange(len(members))
    totals = as_hand[sets[:, :-1]].sum(axis=1) + as_rest[sets[:, -1]]
    one, other = np.nonzero(np.triu(between < _OVERLAPPING, 1))
    totals += _PULLED_APART * (ways[:, one] != ways[:, other]).sum(axis=1)
    totals[(np.diff(sets[:, :-1]) < 0).any(axis=1)] = np.inf  # The same, numbered otherwise.
    best, second = np.argsort(totals, kind="stable")[:2]
    owners, middles = ways[best][groups], _middles(readings)
    x, y = np.array([frames.places(middles[owners == k]).mean(axis=0) for k in range(hands)]).T
    order = np.argsort(y if np.ptp(y) > 0.8 * np.median(frames.sizes(middles)) else x)
    numbers = [*np.argsort(order).tolist(), None]
    return [numbers[k] for k in owners], bool(totals[second] < totals[best] + _NEARLY_AS_LIKELY)

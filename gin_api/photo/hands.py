"""Which cards lie together."""

import itertools

import numpy as np

from gin_api.photo import frames
from gin_api.photo.frames import Array
from gin_api.photo.settling import Reading

_USUAL_MIDDLE = (2.7, 3.9)  # Of a card, from its upper left rank, in rank heights.
_LENGTHWAYS = 1.8  # A hand spreads sideways, so a gap above or below a card parts more.
_NEAR = 0.7  # In card lengths: nearness falls off over this distance.
_STARTS = 12


def _middles(readings: list[Reading]) -> tuple[Array, float]:
    """Frames at the cards' middles, and a card's length in rank heights."""
    clearest = np.array([reading.corners[0] for reading in readings])
    reach = []  # From each clearest corner to the furthest of its card's others.
    for reading in readings:
        others = frames.places(np.linalg.solve(reading.corners[0], reading.corners))
        reach.append(others[np.linalg.norm(others, axis=1).argmax()])
    halves = np.array(reach) / 2
    opposite = (halves[:, 1] > 1) & (np.abs(halves[:, 0]) > 0.3 * halves[:, 1])
    usual = np.median(np.abs(halves[opposite]), axis=0) if opposite.any() else _USUAL_MIDDLE
    moves = np.tile(np.eye(3), (len(readings), 1, 1))
    moves[:, :2, 2] = np.where(opposite[:, None], halves, usual)
    return clearest @ moves, 2.25 * float(usual[1])


def nearness(readings: list[Reading]) -> Array:
    """For each two cards, from 1 if they lie on one spot down towards 0. A card's own is 0."""
    middles, length = _middles(readings)
    offsets = frames.places(np.linalg.solve(middles[:, None], middles[None])) * (1, _LENGTHWAYS)
    apart = np.linalg.norm(offsets, axis=-1) / length
    return np.asarray(np.exp(-(apart + apart.T) / (2 * _NEAR)) * (1 - np.eye(len(readings))))


def divide(readings: list[Reading], hands: int) -> list[int]:
    """A hand for each card. The hands are as equal as can be, and part as little as can be.

    They are numbered from the top of the picture, or from its left if they lie side by side.
    """
    if hands == 1 or not readings:
        return [0] * len(readings)
    near, places = nearness(readings), frames.places(_middles(readings)[0])
    # Without this, cards that overlap would outweigh the gaps between melds.
    near /= np.sqrt(np.outer(near.sum(axis=1), near.sum(axis=1))) + 1e-12
    tries = [_improved(start, near, hands) for start in _starts(places, hands)]
    best = max(tries, key=lambda groups: float(near[groups[:, None] == groups].sum()))
    centres = np.array([places[best == hand].mean(axis=0) for hand in np.unique(best)])
    order = np.argsort(centres[:, np.ptp(centres, axis=0).argmax()])
    return [int(number) for number in np.argsort(order)[np.searchsorted(np.unique(best), best)]]


def _starts(places: Array, hands: int) -> list[Array]:
    """Equal slices in several directions, and equal wedges round the middle."""
    x, y = (places - places.mean(axis=0)).T
    turns = np.arange(_STARTS) * 2 * np.pi / _STARTS
    slices = (x * np.cos(turn) + y * np.sin(turn) for turn in turns)
    wedges = ((np.arctan2(y, x) + turn) % (2 * np.pi) for turn in turns)
    ranks = (np.argsort(np.argsort(key)) for key in itertools.chain(slices, wedges))
    return [rank * hands // len(places) for rank in ranks]


def _improved(groups: Array, near: Array, hands: int) -> Array:
    """Swap two cards, or move one to a smaller hand, for as long as that parts less."""
    while True:
        members = np.eye(hands)[groups]
        pull = near @ members
        gain = pull - (pull * members).sum(axis=1, keepdims=True)  # From moving to each hand.
        swaps = gain[:, groups] + gain[:, groups].T - 2 * near
        moves = gain * (members.sum(axis=0)[groups, None] > members.sum(axis=0))
        if max(swaps.max(), moves.max()) < 1e-9:
            return groups
        if moves.max() > swaps.max():
            card, hand = np.unravel_index(moves.argmax(), moves.shape)
            groups[card] = hand
        else:
            pair = np.array(np.unravel_index(swaps.argmax(), swaps.shape))
            groups[pair] = groups[pair[::-1]]

"""From corners to cards, by what is known of a deck: one size, and one of each card."""

from dataclasses import dataclass

import numpy as np

from gin_api.photo import frames
from gin_api.photo.frames import Array
from gin_api.photo.outputs import Corners

# Each of these multiplies the odds of a reading.
_SAME_CARD = 20  # The card is already read, and this lies where its far end would.
_RULED_OUT = 0.03  # The card lies elsewhere, or is excluded. 0 would invent the next best.
_ODD_SIZE = 0.02  # The corner is twice or half the size of the rest.

_SIZE_LEEWAY = 1.4  # Perspective and the finder's error explain this much.
_ENOUGH_COMPANY = 0.5  # As a share of what the commonest size has.
_CARD_SHAPE = 0.35, 0.95  # The width over the height of the box that a card's ranks make.
_CARD_LENGTH = 2.5, 18  # That box's height, in rank heights.
_WORTH_NAMING = 0.01  # The chance of an alternative.
_TAKEN = 0.4  # The confidence from which a card counts as read. A lone V has a half.


@dataclass
class Reading:
    """A card is its place in the deck, by rank and then suit."""

    card: int
    confidence: float
    alternatives: list[int]
    corners: Array  # Frames, the clearest first.


def surest_readings(corners: Corners, meanings: Array, excluded: list[int]) -> list[Reading]:
    """Each card once, the surest first. The clearer corners decide how the others are read."""
    not_a_card = np.maximum(1 - corners.chances.sum(axis=1), 1e-9)
    meanings = meanings.copy()
    meanings[:, excluded] *= _RULED_OUT
    card_of, possible = meanings.argmax(axis=1).tolist(), meanings.sum(axis=1)  # By face.
    weights = corners.chances * _size_odds(corners)[:, None] * possible
    readings: dict[int, Reading] = {}
    for k in np.argsort(-weights.max(axis=1) / (weights.sum(axis=1) + not_a_card), kind="stable"):
        frame, odds = corners.frames[k], weights[k]
        for face in np.flatnonzero(odds > 1e-4 * odds.max()):
            if (known := readings.get(card_of[face])) and known.confidence > _TAKEN:
                fits = [_odds_of_one_card(frame, x) for x in known.corners]
                odds[face] *= max(fits) if min(fits) > _RULED_OUT else _RULED_OUT
        chances = odds / possible @ meanings / (odds.sum() + not_a_card[k])
        if (best := card_of[odds.argmax()]) in readings:
            if _odds_of_one_card(frame, readings[best].corners[0]) > _RULED_OUT:
                readings[best].corners = np.concatenate([readings[best].corners, frame[None]])
        elif best not in excluded:
            likely = np.argsort(-chances, kind="stable")[:4].tolist()
            others = [
                x for x in likely if chances[x] >= _WORTH_NAMING and x not in (best, *excluded)
            ]
            readings[best] = Reading(best, float(chances[best]), others, frame[None])
    return sorted(readings.values(), key=lambda reading: -reading.confidence)


def _size_odds(corners: Corners) -> Array:
    """Near 1 for a corner that has company of its own size, or no better rivals of another."""
    sizes, weights = np.log2(frames.sizes(corners.frames)), corners.chances.max(axis=1) ** 4
    leeway = np.log2(_SIZE_LEEWAY)
    oddness = ((np.abs(sizes[:, None] - sizes) - leeway) / (1 - leeway)).clip(0, 1.5)
    company = _ODD_SIZE**oddness @ weights
    return np.asarray(np.minimum(1, company / company.max(initial=1e-9) / _ENOUGH_COMPANY))


def _odds_of_one_card(frame: Array, other: Array) -> float:
    """By whether two corners lie as two of one card's do: across it, along it, or opposite."""
    between = np.linalg.solve(frame, other)
    across, along = abs(between[0, 2]), between[1, 2]
    turn = frames.directions(between)[1]
    narrowest, widest = _CARD_SHAPE
    shortest, longest = _CARD_LENGTH
    if turn > 0.9 and narrowest * shortest < across < widest * longest and abs(along) < across / 4:
        return 1  # So do two cards in a row.
    in_line = across < 0.15 * along or narrowest * along < across < widest * along
    return _SAME_CARD if turn < -0.9 and shortest < along < longest and in_line else _RULED_OUT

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
_CARD_LENGTH = 2.5, 15  # That box's height, in rank heights.
_LEAST_ALTERNATIVE = 0.01
_TRUE_FROM = 0.65  # Measured: chances from here up hold as they are.


@dataclass
class Reading:
    """A card is its place in the deck, by rank and then suit."""

    card: int
    confidence: float
    alternatives: list[int]
    corners: Array  # Frames, the clearest first.


def surest_readings(corners: Corners, excluded: list[int]) -> list[Reading]:
    """Each card once, the surest first. The clearer corners decide how the others are read."""
    not_a_card = np.maximum(1 - corners.chances.sum(axis=1), 1e-9)
    weights = corners.chances * _size_odds(corners)[:, None]
    weights[:, excluded] *= _RULED_OUT
    readings: dict[int, Reading] = {}
    for k in np.argsort(-weights.max(axis=1) / (weights.sum(axis=1) + not_a_card), kind="stable"):
        frame, odds = corners.frames[k], weights[k]
        for card in np.flatnonzero(odds > 1e-4 * odds.max()).tolist():
            if card in readings and readings[card].confidence > 0.5:
                odds[card] *= min(_odds_of_one_card(frame, x) for x in readings[card].corners)
        chances = odds / (odds.sum() + not_a_card[k])
        best, *others = np.argsort(-chances, kind="stable")[:4].tolist()
        if best in readings:
            if _odds_of_one_card(frame, readings[best].corners[0]) > _RULED_OUT:
                readings[best].corners = np.concatenate([readings[best].corners, frame[None]])
        elif best not in excluded:
            others = [x for x in others if chances[x] >= _LEAST_ALTERNATIVE and x not in excluded]
            readings[best] = Reading(best, _calibrated(float(chances[best])), others, frame[None])
    return sorted(readings.values(), key=lambda reading: -reading.confidence)


def _calibrated(chance: float) -> float:
    """A weak reading that no other corner explains is wrong more often than its chance says."""
    return chance * min(1, chance / _TRUE_FROM)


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

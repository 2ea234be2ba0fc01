"""The ways people lay cards down. A layout is a pose for each card, lowest first, in mm."""

import math

import numpy as np

from .chance import Array, Chance
from .deck import CARD_HEIGHT, Deck
from .drawing import pose

Layout = list[Array]


def _spacing(chance: Chance, deck: Deck, tight: bool) -> float:
    return deck.index_width * (chance.between(0.95, 1.3) if tight else chance.scale(1.25, 2.6))


def fan(chance: Chance, deck: Deck, count: int, tight: bool, sloppy: float) -> Layout:
    """Turned about a point below the cards, so that the upper left corners spread along an arc."""
    radius = CARD_HEIGHT * chance.scale(0.8, 2.2)
    step = min(_spacing(chance, deck, tight) / (radius - 2 * deck.rank_height), 3.2 / count)
    turns = np.cumsum([step * max(0.3, chance.near(1, sloppy)) for _ in range(count)])
    pivot = pose(0, radius - CARD_HEIGHT / 2)
    arm = pose(deck.width * chance.between(0.1, 0.5), CARD_HEIGHT / 2 - radius)
    layout = [
        pivot @ pose(angle=turn - turns.mean()) @ arm @ pose(0, chance.near(0, 8 * sloppy))
        for turn in turns
    ]
    return _centred(layout)


def row(
    chance: Chance, deck: Deck, count: int, tight: bool, sloppy: float, slant: float = 0.15
) -> Layout:
    spacing = _spacing(chance, deck, tight)
    across = np.cumsum([spacing * max(0.3, chance.near(1, sloppy)) for _ in range(count)])
    slope = chance.near(0, slant)
    layout = [
        pose(x, slope * x + chance.near(0, 12 * sloppy), chance.near(0, sloppy / 4)) for x in across
    ]
    return _centred(layout)


def column(chance: Chance, deck: Deck, count: int) -> Layout:
    """Overlapped downwards, as in patience."""
    step = deck.top_margin + deck.rank_height * chance.between(1.5, 3)
    return _centred([pose(chance.near(0, 2), k * step, chance.near(0, 0.04)) for k in range(count)])


def side_by_side(chance: Chance, deck: Deck, count: int) -> Layout:
    gap, across = chance.between(1, 10), math.ceil(math.sqrt(1.5 * count))
    places = [divmod(k, across) for k in range(count)]
    return _centred(
        [
            pose(x * (deck.width + gap), y * (CARD_HEIGHT + gap), chance.near(0, 0.04))
            for y, x in places
        ]
    )


def heap(chance: Chance, count: int, spread: float) -> Layout:
    """Tossed about one spot: a neat stock at a spread of 1 mm, a mess at 40."""
    return [
        pose(chance.near(0, spread), chance.near(0, spread), chance.near(0, spread / 40))
        for _ in range(count)
    ]


def melds(chance: Chance, deck: Deck, count: int, sloppy: float) -> Layout:
    """Three short rows next to each other, as a hand is shown."""
    layout, left = [], 0.0
    for size in (count // 3, count // 3, count - 2 * (count // 3)):
        meld = row(chance, deck, size, tight=False, sloppy=sloppy)
        shift = pose(left - meld[0][0, 2], chance.near(0, 6))
        layout += [shift @ card for card in meld]
        left = layout[-1][0, 2] + deck.width + chance.between(3, 15)
    return _centred(layout)


def _centred(layout: Layout) -> Layout:
    places = np.array([card[:2, 2] for card in layout])
    x, y = (places.min(axis=0) + places.max(axis=0)) / 2
    return [pose(-x, -y) @ card for card in layout]

"""Whole scenes: crowded ones to learn from, and showdowns to measure with."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from gin_api.game.cards.bits import RANKS, SUITS
from gin_api.photo.frames import mirror

from . import layouts, props
from .chance import Array, Chance
from .conditions import Condition, any_conditions
from .deck import ANY_LETTERS, Deck
from .drawing import pose
from .fonts import Fonts
from .showdowns import Laid, laid_out, outline
from .sprites import Sprite
from .table import Scene, Table

CARDS = [rank + suit for suit in SUITS for rank in RANKS]
CROWDED_SIDE = 512
# Each letter comes up about as often as any other, so that the reader favours no country.
_EVERY_FACE = [card for card in CARDS for _ in ANY_LETTERS[card[0]]]
# A picture's side, its ranks' heights, and how common it is. A small picture is searched enlarged,
# and any picture at every scale, so that most views show cards too small or too large.
_SCALES = {
    (CROWDED_SIDE, 10, 27): 69,
    (CROWDED_SIDE // 2, 4.5, 12): 22,
    (CROWDED_SIDE, 3, 10): 3,
    (CROWDED_SIDE, 27, 90): 6,
}


def crowded_table(seed: str, fonts: Fonts) -> Scene:
    """A patch of table with as many corners as will fit, which is what training pays for."""
    chance = Chance(seed)
    conditions = any_conditions(chance)
    deck = Deck(chance, fonts, conditions, country=None)
    side, least, most = chance.pick([*_SCALES], [*_SCALES.values()])
    per_mm = chance.scale(least, most) / deck.rank_height
    table = Table(deck, (side, side), per_mm, conditions)
    reach = side / per_mm / 2

    def anywhere() -> Array:
        return pose(chance.between(-reach, reach), chance.between(-reach, reach), chance.angle())

    for prop in _props(table):
        table.lay(prop, anywhere())
    cards = iter(chance.shuffled(_EVERY_FACE))
    # Most of a photograph is bare table, where there is much to mistake for a corner.
    groups = 1 if chance.odds(0.15) else min(6, round(1.5 + reach / 45))
    heading = chance.angle()
    for k in range(groups):
        # Spread round the middle, so that one group seldom buries another.
        place = pose(angle=heading + math.tau * k / groups) @ pose(
            0, reach * chance.between(0.3, 0.8)
        )
        layout = _any_layout(table, chance.whole(3, 11))
        place = place @ pose(angle=chance.near(0, 0.7))
        _lay_hand(table, [next(cards) for _ in layout], [place @ card for card in layout])
    for _ in range(chance.whole(1, 2) if Condition.JOKERS in conditions else 0):
        table.lay(table.press.joker(), anywhere())
    if Condition.BACKS in conditions:
        _lay_stock(table, anywhere())
    for _ in range(chance.whole(1, 3) if Condition.FINGERS in conditions else 0):
        table.lay(props.finger(chance, table.press.per_mm), anywhere())
    return table.scene()


def showdown(
    seed: str,
    fonts: Fonts,
    conditions: frozenset[Condition] = frozenset(),
    hands: Sequence[Sequence[str]] = (),
    size: tuple[int, int] = (1600, 1200),
    country: str = "english",
) -> tuple[Scene, Sequence[Sequence[str]]]:
    """Two hands that face each other, and their cards: those given, or else any."""
    chance = Chance(seed)
    deck = Deck(chance, fonts, conditions, country)
    cards, tight = chance.shuffled(CARDS), Condition.TIGHT_FAN in conditions
    hands = hands or (cards[: 11 if tight else 10], cards[-10:])
    shown = [_shown_hand(deck, len(hand), conditions) for hand in hands]
    extent = np.max([np.abs(outline(deck, layout)).max(axis=0) for layout in shown], axis=0)
    apart = extent[1] + chance.between(10, 35)
    has_props = conditions & {Condition.JOKERS, Condition.BACKS, Condition.SCORE_PAD}
    half = np.array([extent[0] + (110 if has_props else 0), apart + extent[1]])
    margin = (
        chance.between(1.2, 1.35) if Condition.STEEP in conditions else chance.between(1.1, 1.3)
    )
    table = Table(deck, size, min(size / (2 * margin * half)), conditions)

    def aside(side: int) -> Array:
        return pose(side * (extent[0] + 75), chance.between(-apart, apart), chance.near(0, 0.2))

    for prop in _props(table):
        table.lay(prop, aside(chance.pick([-1, 1])))
    for side in (-1, 1):
        if Condition.JOKERS in conditions:
            table.lay(table.press.joker(), aside(side))
        if Condition.BACKS in conditions:
            _lay_stock(table, aside(side))
    far_turn = chance.pick([0, math.pi])
    for hand, layout, (y, turn) in zip(
        hands, shown, [(apart, 0), (-apart, far_turn)], strict=False
    ):
        place = pose(chance.near(0, 5), y, turn + chance.near(0, 0.04))
        _lay_hand(table, hand, [place @ card for card in layout])
    return table.scene(), hands


def _shown_hand(deck: Deck, count: int, conditions: frozenset[Condition]) -> layouts.Layout:
    chance, tight = deck.chance, Condition.TIGHT_FAN in conditions
    if tight or Condition.FINGERS in conditions or chance.odds(0.3):
        return layouts.fan(chance, deck, count, tight, sloppy=0.06)
    if chance.odds(0.5):
        return layouts.melds(chance, deck, count, sloppy=0.08)
    return layouts.row(chance, deck, count, tight=False, sloppy=0.08)


def as_it_lies(seed: str, fonts: Fonts, kind: str) -> tuple[Scene, list[Laid]]:
    """A showdown of one of the kinds in `showdowns`."""
    deck, size = Deck(Chance(seed), fonts, frozenset()), (2000, 1500)
    laid = laid_out(deck, kind)
    extent = outline(deck, [x.place for x in laid])[1]
    table = Table(deck, size, min(size / (2.3 * extent)), frozenset())
    _lay_hand(table, [x.card for x in laid], [x.place for x in laid])
    return table.scene(), laid


def _any_layout(table: Table, count: int) -> layouts.Layout:
    chance, deck, tight = table.chance, table.deck, Condition.TIGHT_FAN in table.conditions
    kind = chance.pick(["fan", "row", "column", "apart", "heap"], [20 if tight else 8, 6, 1, 2, 2])
    if kind == "column":
        return layouts.column(chance, deck, min(count, 6))
    if kind == "apart":
        return layouts.side_by_side(chance, deck, min(count, 4))
    if kind == "heap":
        return layouts.heap(chance, min(count, 5), chance.scale(6, 45))
    spread = layouts.fan if kind == "fan" else layouts.row
    layout = spread(chance, deck, count, tight, chance.between(0.04, 0.3))
    if deck.four_corners and chance.odds(0.3):  # Left-handed.
        return [mirror(0) @ card @ mirror(0) for card in layout]
    return layout


def _lay_hand(table: Table, cards: Sequence[str], layout: layouts.Layout) -> None:
    for card, place in zip(cards, layout, strict=True):
        table.lay(table.press.face(card), place)
    if Condition.FINGERS in table.conditions:
        chance = table.chance
        grip = pose(chance.near(-10, 8), chance.between(30, 60), chance.near(0, 0.5))
        table.lay(props.finger(chance, table.press.per_mm), layout[-1] @ grip)


def _lay_stock(table: Table, place: Array) -> None:
    for card in layouts.heap(table.chance, 4, table.chance.scale(1, 6)):
        table.lay(table.press.back, place @ card)


def _props(table: Table) -> Iterator[Sprite]:
    if Condition.SCORE_PAD in table.conditions:
        chance, fonts, per_mm = table.chance, table.deck.fonts, table.press.per_mm
        yield props.printed_matter(chance, fonts, per_mm, table.pips)
        yield props.score_pad(chance, fonts, per_mm)
        for _ in range(chance.whole(0, 3)):
            yield props.chip(chance, fonts, per_mm, table.pips)

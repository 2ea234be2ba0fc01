"""Showdowns as they lie on real tables: real hands, and the places of their cards, in mm."""

import math
from typing import NamedTuple

import numpy as np

import gin_api as gin

from . import layouts
from .chance import Array, Chance
from .deck import CARD_HEIGHT, Deck
from .drawing import box, pose, project

KINDS = (
    "rows close together",
    "melds apart from their deadwood",
    "facing each other",
    "side by side",
    "one hand of eleven",
    "the pile and the knock card in view",
    "hands of any size",
)


class Laid(NamedTuple):
    card: str
    place: Array
    hand: int | None


def outline(deck: Deck, layout: layouts.Layout) -> Array:
    """The least and the greatest x and y of its cards."""
    card = box(-deck.width / 2, -CARD_HEIGHT / 2, deck.width / 2, CARD_HEIGHT / 2)
    points = np.vstack([project(place, card) for place in layout])
    return np.array([points.min(axis=0), points.max(axis=0)])


def _beside(
    deck: Deck, first: layouts.Layout, more: layouts.Layout, axis: int, gap: float
) -> layouts.Layout:
    """`more`, moved to lie to the right of `first` or below it, and roughly in line."""
    ours, theirs = outline(deck, first), outline(deck, more)
    shift = ours.mean(axis=0) - theirs.mean(axis=0) + deck.chance.near(0, (4, 20)[axis])
    shift[axis] = ours[1, axis] + gap - theirs[0, axis]
    return [pose(*shift) @ card for card in more]


def _knocked(chance: Chance) -> gin.Deal:
    """Each player takes what lowers their count by melding, and knocks at once."""
    while True:
        deal = gin.Deal.shuffled(chance.whole(0, 2**40))
        while deal.to_play:
            view, moves = deal.view(), deal.legal_moves
            if moves[0].action == "take":
                melded = gin.analyze(view.hand + view.pile[-1]).layout.deadwood_cards
                deal.push(moves[-(view.pile[-1] in melded)])
            else:
                deal.push(
                    view.analysis().discards[0].card if moves[-1].action == "discard" else moves[-1]
                )
        if deal.standing().showdown and len(deal.standing().pile) > 3:
            return deal


def _hand(deck: Deck, groups: list[list[str]], style: str) -> layouts.Layout:
    """`groups` are its melds and then its deadwood."""
    chance, count = deck.chance, sum(map(len, groups))
    if style == "fan":
        return layouts.fan(chance, deck, count, tight=False, sloppy=0.06)
    if style == "row":
        return layouts.row(chance, deck, count, tight=False, sloppy=0.08, slant=0.03)
    if style == "spread":
        step = deck.width + chance.between(1, 12)
        return [pose(k * step, chance.near(0, 2), chance.near(0, 0.03)) for k in range(count)]
    laid: layouts.Layout = []
    for group in groups:
        more = layouts.row(chance, deck, len(group), tight=False, sloppy=0.08)
        if style == "columns":
            more = layouts.column(chance, deck, min(len(group), 5))
            more += (
                _beside(deck, more, layouts.column(chance, deck, len(group) - 5), 0, 5)
                if group[5:]
                else []
            )
        aside = style == "apart" and group is groups[-1]
        below = aside and chance.odds(0.5)
        gap = chance.between(25, 70) if aside and not below else chance.between(3, 18)
        laid += _beside(deck, laid, more, int(below), gap) if laid else more
    return laid


def laid_out(deck: Deck, kind: str) -> list[Laid]:
    chance, table = deck.chance, _knocked(deck.chance).standing()
    pile, hands = [*map(str, table.pile)], []
    for layout in chance.shuffled([x for x in table.layouts.values() if x]):
        groups = (*(meld.cards for meld in layout.melds), layout.deadwood_cards)
        hands.append([[*map(str, cards)] for cards in groups if cards])
    styles = {
        KINDS[0]: ["row", "spread", "melds"],
        KINDS[1]: ["apart"],
        KINDS[6]: ["row", "spread"],
    }
    style = chance.pick(styles.get(kind, ["fan", "row", "melds", "columns"]))
    if kind == KINDS[4]:
        hands[0][-1].append(pile.pop())
    if kind == KINDS[6]:
        hands = [[[x for group in hand for x in group][: chance.whole(2, 9)]] for hand in hands]
    far, near = (_hand(deck, hand, style) for hand in hands)
    if kind == KINDS[2] or (kind != KINDS[3] and chance.odds(0.3)):
        far = [pose(angle=math.pi + chance.near(0, 0.03)) @ card for card in far]
    others: layouts.Layout = []
    if kind == KINDS[5]:
        others = layouts.heap(chance, chance.whole(1, 3), chance.scale(2, 12))
        turned = [pose(angle=chance.pick([0, math.pi / 2]))]
        others += _beside(deck, others, turned, 0, chance.between(5, 40)) * chance.odds(0.6)
    between = others and chance.odds(0.6)
    others = _beside(deck, far, others, 1, chance.between(15, 50)) if between else others
    gaps = {KINDS[0]: (2, 12), KINDS[1]: (20, 60), KINDS[3]: (20, 80)}.get(kind, (10, 50))
    near = _beside(
        deck, far + (others if between else []), near, int(kind != KINDS[3]), chance.between(*gaps)
    )
    if others and not between:
        others = _beside(deck, far + near, others, 0, chance.between(25, 70))
    cards = [[x for group in hand for x in group] for hand in hands] + [pile]
    centre = pose(*-outline(deck, far + near + others).mean(axis=0))
    return [
        Laid(card, centre @ place, owner)
        for owner, names, layout in zip((0, 1, None), cards, (far, near, others), strict=True)
        for card, place in zip(names, layout, strict=False)
    ]

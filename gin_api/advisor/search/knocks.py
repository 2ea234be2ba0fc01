"""A knock needs no network: it is scored against every sample, with each layout worth showing."""

import numpy as np

from gin_api.advisor.belief.samples import Deals
from gin_api.advisor.network.position import Position
from gin_api.advisor.search.lines import Line, margin_of
from gin_api.advisor.search.sweeps import show_downs
from gin_api.advisor.stakes import spread
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.table.state import NOBODY, TableMove, kept_after
from gin_api.game.cards.bits import CardBits
from gin_api.game.cards.layoffs import layable
from gin_api.game.cards.layouts import Layout, best_layouts, knock_layouts
from gin_api.game.referee.seats import NEXT
from gin_api.game.referee.view import View


def _layouts(view: View, move: TableMove) -> list[Layout]:
    """Those that no other layout beats on both deadwood and openness to layoffs."""
    hand, rules = kept_after(view.hand, move), view.hand_rules
    usual = best_layouts(hand, rules)[0]
    if not (usual.deadwood and rules.layoffs):
        return [usual]
    theirs = view.unseen | sum(view.known[NEXT:])
    kept: dict[CardBits, Layout] = {}
    for layout in sorted([usual, *knock_layouts(hand, rules)], key=lambda x: x.deadwood):
        exposed = layable(theirs, layout.runs.bits, layout.sets.bits)
        if all(other & ~exposed for other in kept):
            kept[exposed] = layout
    return list(kept.values())


def knock_showing(
    layout: Layout, move: TableMove, position: Position, deals: Deals, stakes: Stakes
) -> Line:
    view, endings = position.view, np.empty((len(deals.hands), 3), np.int64)
    shown = layout.runs.bits, layout.sets.bits, layout.deadwood_cards.bits
    show_downs(position.table, deals, shown, view.hand_rules, endings)
    winners, ways, differences = endings.T
    shares = spread.my_shares(view.players).ravel()[winners] * (winners != NOBODY)
    points = shares * spread.scored(view.hand_rules, view.players)[ways, differences]
    chances = spread.of_endings(endings, view.players)
    price = stakes.price(chances, float(points.mean()))
    return Line(move, chances, price, margin_of(points), len(points), layout)


def best_knock(move: TableMove, position: Position, deals: Deals, stakes: Stakes) -> Line:
    lines = (knock_showing(x, move, position, deals, stakes) for x in _layouts(position.view, move))
    return max(lines, key=lambda line: line.price[:2])

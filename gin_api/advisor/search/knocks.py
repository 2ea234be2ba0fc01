"""A knock needs no network: it is scored against every sample, with each layout worth showing."""

import numpy as np

from gin_api.advisor.belief.samples import Deals
from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.position import Position
from gin_api.advisor.search.lines import Line, margin_of
from gin_api.advisor.search.race import GameRace
from gin_api.advisor.search.sweeps import show_downs
from gin_api.advisor.table.state import TableMove, kept_after
from gin_api.game.cards.bits import CardBits
from gin_api.game.cards.layoffs import layable
from gin_api.game.cards.layouts import Layout, best_layouts, knock_layouts
from gin_api.game.play.view import ME, NEXT, View


def _layouts(view: View, move: TableMove) -> list[Layout]:
    """Those that no other layout beats on both deadwood and openness to layoffs."""
    hand, rules = kept_after(view.hand, move), view.hand_rules
    usual = best_layouts(hand, rules)[0]
    if not (usual.deadwood and rules.layoffs):
        return [usual]
    theirs = view.unseen | sum(view.known[NEXT:])
    kept: dict[CardBits, Layout] = {}
    for layout in sorted([usual, *knock_layouts(hand, rules)], key=lambda x: x.deadwood):
        exposed = layable(theirs, int(layout.runs), int(layout.sets))
        if all(other & ~exposed for other in kept):
            kept[exposed] = layout
    return list(kept.values())


def knock_showing(
    layout: Layout, move: TableMove, position: Position, deals: Deals, race: GameRace | None
) -> Line:
    view, count = position.view, len(deals.hands)
    winners, scored = np.empty((2, count), np.int64)
    forecasts = np.empty((count, OUTPUTS), np.float32)
    shown = int(layout.runs), int(layout.sets), int(layout.deadwood_cards)
    show_downs(position.table, deals, shown, view.hand_rules, winners, scored, forecasts)
    points = np.where(winners == ME, scored, scored / (1 - view.players))
    worth = float((race.chance_after(winners, scored) if race else points).mean())
    forecast = forecasts.mean(axis=0, dtype=float)
    return Line(move, forecast, float(points.mean()), worth, margin_of(points), count, layout)


def best_knock(move: TableMove, position: Position, deals: Deals, race: GameRace | None) -> Line:
    lines = (knock_showing(x, move, position, deals, race) for x in _layouts(position.view, move))
    return max(lines, key=lambda line: (line.worth, line.points))

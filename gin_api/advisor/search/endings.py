"""Moves that need no forecast: a knock, and the last discard. They are scored by the rules."""

from collections.abc import Callable

import numpy as np

from gin_api.advisor.belief.samples import Belief, Deals
from gin_api.advisor.kernel import Ints
from gin_api.advisor.network.forecast import way_of
from gin_api.advisor.network.position import Position
from gin_api.advisor.search.lines import Z_95, Line
from gin_api.advisor.search.rollout import TO_THE_END
from gin_api.advisor.search.sweeps import play_samples, show_downs
from gin_api.advisor.stakes import spread
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.table.state import KNOCK, NOBODY, TableMove, kept_after, kills_the_hand
from gin_api.game.cards.bits import DECK, CardBits, value
from gin_api.game.cards.layoffs import layable
from gin_api.game.cards.layouts import Layout, best_layouts, knock_layouts
from gin_api.game.cards.solver import least_deadwood, run_cards, set_cards
from gin_api.game.referee.seats import ME, NEXT
from gin_api.game.referee.view import View
from gin_api.game.scoring.points import TIE, UNDERCUT, settle

_Ending = tuple[int, int, int]  # The winner, the way and the difference.
_NO_SCORE: _Ending = NOBODY, 0, 0
_HIGHEST_COUNT = 98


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


def _conceivable(view: View, move: TableMove, layout: Layout | None) -> list[_Ending]:
    """The extremes of what could happen, where the other hands are too many to try them all."""
    rules, kept = view.hand_rules, kept_after(view.hand, move)
    live = DECK & ~sum(view.pile) | move.taken
    stuck = ~(run_cards(live) | set_cards(live))
    ranges = [(value(known & stuck), _HIGHEST_COUNT) for known in view.known]
    ranges[ME] = value(kept & stuck), least_deadwood(kept)
    knocker, counts, endings = ME, [layout.deadwood] if layout else [], []
    if not layout:
        limit = 0 if spread.only_gin(rules) else rules.knock_limit
        knocker, counts, endings = NEXT, [*range(ranges[NEXT][0], limit + 1)], [_NO_SCORE]
    for count in counts:
        for aim in (0, count, count + 1, _HIGHEST_COUNT):
            left = {x: min(max(aim, low), high) for x, (low, high) in enumerate(ranges)}
            del left[knocker]
            best, total = min(left, key=left.__getitem__), sum(left.values())
            outcome, difference, _ = settle(
                rules, count, not move.card, left[best], total, len(left)
            )
            winner = NOBODY if outcome == TIE else best if outcome == UNDERCUT else knocker
            endings.append((winner, way_of(outcome), difference))
    return endings


def _line(
    move: TableMove,
    layout: Layout | None,
    against: Callable[[Deals], Ints],
    view: View,
    belief: Belief,
    stakes: Stakes,
) -> Line:
    endings = against(belief.deals)
    could_be = against(belief.every) if belief.every else np.array(_conceivable(view, move, layout))
    winners, ways, differences = endings.T
    shares = spread.my_shares(view.players).ravel()[winners] * (winners != NOBODY)
    points = shares * spread.scored(view.hand_rules, view.players)[ways, differences]
    chances = spread.of_endings(endings, could_be, view.players)
    margin = Z_95 * float(points.std()) / len(points) ** 0.5
    return Line(
        move, chances, stakes.price(chances, points.mean().item()), margin, len(points), layout
    )


def knock_showing(
    layout: Layout, move: TableMove, position: Position, belief: Belief, stakes: Stakes
) -> Line:
    def against(deals: Deals) -> Ints:
        endings = np.empty((len(deals.hands), 3), np.int64)
        shown = layout.runs.bits, layout.sets.bits, layout.deadwood_cards.bits
        show_downs(position.table, deals, shown, position.view.hand_rules, endings)
        return endings

    return _line(move, layout, against, position.view, belief, stakes)


def ending_line(place: int, position: Position, belief: Belief, stakes: Stakes) -> Line:
    """For a knock, or for any move once the stock is dead."""
    view, move = position.view, position.moves[place]
    if kills_the_hand(move, view.stock, view.hand_rules):
        nothing = spread.no_score(view.players)
        return Line(move, nothing, stakes.price(nothing, 0.0))
    if move.action == KNOCK:
        lines = (knock_showing(x, move, position, belief, stakes) for x in _layouts(view, move))
        return max(lines, key=lambda line: line.price[:2])

    def against(deals: Deals) -> Ints:  # The next player may take it to knock.
        _, endings = play_samples(position, deals, [place], range(len(deals.hands)), TO_THE_END)
        return endings.reshape(-1, 3)

    return _line(move, None, against, view, belief, stakes)

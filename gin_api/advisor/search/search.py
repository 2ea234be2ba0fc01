"""The worth of each way to play the rest of my turn.

The forecasts are made for points, whatever the score. It comes in only as they are priced, so
that a better score can never give a worse chance.
"""

from dataclasses import replace

import numpy as np

from gin_api.advisor.belief.samples import Belief
from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.forecast import BY_BIG_GIN
from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.rule_features import big_gin_extra
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.search.contest import Contest, Work
from gin_api.advisor.search.endings import ending_line
from gin_api.advisor.search.estimates import PLAYED_OUT_STOCK
from gin_api.advisor.search.lines import Z_95, Line
from gin_api.advisor.search.sweeps import judge_moves
from gin_api.advisor.stakes import spread
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.table.state import KNOCK
from gin_api.game.cards.bits import NO_CARD, each
from gin_api.game.cards.solver import least_deadwood
from gin_api.game.hand_rules import DEAD_STOCK
from gin_api.game.referee.seats import ME
from gin_api.game.referee.view import View

_RARE_STYLE = 0.03  # The actor is not asked about a style that is less likely than this.


def search(position: Position, belief: Belief, stakes: Stakes, work: Work) -> list[Line]:
    """A line for each of the position's moves."""
    view, moves = position.view, position.moves
    lines = {
        place: ending_line(place, position, belief, stakes)
        for place, move in enumerate(moves)
        if move.action == KNOCK or view.stock <= DEAD_STOCK
    }
    knock = max((line.price.points for line in lines.values()), default=-np.inf)
    if _goes_card_by_card(view, work):
        lines[0] = _every_card(position, belief, stakes, work)
    if places := [place for place in range(len(moves)) if place not in lines]:
        contest = Contest(position, belief.deals, _ask_actor(position, belief.styles), work)
        forecasts, errors, samples = contest.hold(places, knock)
        played = contest.plays_out | (position.counts == 0)
        spreads = spread.of_forecasts(forecasts, position.counts, played, view)
        points = forecasts @ spread.point_weights(view.hand_rules, view.players)
        for x in places:
            price = stakes.price(spreads[x], points[x].item())
            lines[x] = Line(moves[x], spreads[x], price, Z_95 * errors[x].item(), samples[x].item())
    return _gin_first([lines[place] for place in range(len(moves))], position)


def _goes_card_by_card(view: View, work: Work) -> bool:
    """Whether the draw is one of the last, or is sure to be followed by gin."""
    holds_gin = not (least_deadwood(view.hand) or big_gin_extra(view.hand_rules))
    late = view.stock <= (PLAYED_OUT_STOCK if work.turns else DEAD_STOCK + 1)
    return view.drawing and not view.offers and view.stock > DEAD_STOCK and (late or holds_gin)


def _every_card(position: Position, belief: Belief, stakes: Stakes, work: Work) -> Line:
    """The best move after each card that could come, weighed by the chance that it does."""
    view, lines, cards = position.view, [], position.view.unseen.bit_count()
    share = work._replace(samples=work.samples // 3, turns=work.turns // cards)
    for card in each(view.unseen):
        drawn = replace(view, hand=view.hand | card, upcard=NO_CARD, stock=view.stock - 1)
        after, given = Position(drawn), belief.given(card, view.unseen)
        after.table["seed"] = position.table["seed"]
        gins = [
            x for x, move in enumerate(after.moves) if move.action == KNOCK and not after.counts[x]
        ]
        found = [ending_line(place, after, given, stakes) for place in gins]
        lines.append(max(found or search(after, given, stakes, share), key=lambda x: x.price[:2]))
    chances = belief.in_stock(view.unseen)
    mixed = np.average([line.spread for line in lines], axis=0, weights=chances)
    points, margin = np.average(
        [(x.price.points, x.margin) for x in lines], axis=0, weights=chances
    ).tolist()
    return Line(
        position.moves[0], mixed, stakes.price(mixed, points), margin, len(belief.deals.hands)
    )


def _ask_actor(position: Position, styles: Floats) -> Floats:
    likely = np.where(styles < _RARE_STYLE, 0, styles)
    forecasts = np.zeros((len(position.moves), OUTPUTS), np.float32)
    judge_moves(
        load_networks().actor,
        position.observation,
        position.move_list,
        position.trained_rules,
        likely / likely.sum(),
        position.readings[0],
        forecasts,
    )
    position.observation["style"] = styles.argmax()
    return forecasts.astype(float)


def _gin_first(lines: list[Line], position: Position) -> list[Line]:
    """Only big gin is worth waiting for, and only if it promises more than the samples' error."""
    gins = [line for line in lines if line.layout and not line.layout.deadwood]
    if not gins:
        return lines
    gin, hand_rules = max(gins, key=lambda line: line.price[:2]), position.view.hand_rules
    extra = big_gin_extra(hand_rules) * hand_rules.multiplier

    def may_pay(line: Line) -> bool:
        promise = min(
            extra * line.spread[ME, BY_BIG_GIN].sum(), line.price.points - gin.price.points
        )
        return bool(line.samples and promise > line.margin)

    return [line if line.layout or may_pay(line) else line.no_better_than(gin) for line in lines]

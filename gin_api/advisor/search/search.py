"""The worth of each way to play the rest of my turn.

The forecasts are made for points, whatever the score. It comes in only as they are priced, so
that a better score can never give a worse chance.
"""

import numpy as np

from gin_api.advisor.belief.samples import Belief
from gin_api.advisor.kernel import Floats
from gin_api.advisor.network.forecast import BY_BIG_GIN
from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.network.position import Position
from gin_api.advisor.network.rule_features import big_gin_extra
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.search.corrections import Corrections, Work, play_a_round
from gin_api.advisor.search.knocks import best_knock
from gin_api.advisor.search.lines import Line, margin_of
from gin_api.advisor.search.sweeps import judge_moves
from gin_api.advisor.stakes import spread
from gin_api.advisor.stakes.pricing import Stakes
from gin_api.advisor.table.state import DISCARD, KNOCK, kills_the_hand
from gin_api.game.referee.seats import ME

_RARE_STYLE = 0.03  # The actor is not asked about a style that is less likely than this.


def search(position: Position, belief: Belief, stakes: Stakes, work: Work) -> list[Line]:
    """A line for each of the position's moves."""
    view, moves = position.view, position.moves
    weights = spread.point_weights(view.hand_rules, view.players)
    judged, counts = (
        _ask_actor(position, belief.styles),
        position.move_list["deadwood"][: len(moves)],
    )
    dead = [kills_the_hand(move, view.stock, view.hand_rules) for move in moves]
    playing = [x for x, move in enumerate(moves) if move.action != KNOCK and not dead[x]]
    # The networks seldom hold a gin, and so value that poorly. A round of play settles it.
    going_on = [place for place in playing if counts[place]]
    discards = [place for place in going_on if moves[place].action == DISCARD]
    anchor = max(discards or going_on or [0], key=(judged @ weights).tolist().__getitem__)

    corrections = Corrections(position, belief, judged, anchor)
    if work.first_look and going_on:
        corrections.make(going_on, work)
    forecasts = corrections.forecasts
    for place in (place for place in playing if not counts[place]):
        [later] = play_a_round(position, belief.deals, [place], work.samples)
        forecasts[place], corrections.samples[place] = later.mean(axis=0), work.samples
        corrections.margins[place] = margin_of(later @ weights)
    spreads = spread.of_forecasts(forecasts, counts, counts == 0, view.hand_rules, view.players)

    lines = []
    for place, move in enumerate(moves):
        if move.action == KNOCK:
            lines.append(best_knock(move, position, belief.deals, stakes))
        elif dead[place]:
            nothing = spread.no_score(view.players)
            lines.append(Line(move, nothing, stakes.price(nothing, 0.0)))
        else:
            price = stakes.price(spreads[place], float(forecasts[place] @ weights))
            sampling = corrections.margins[place], corrections.samples[place]
            lines.append(Line(move, spreads[place], price, *sampling))
    return _gin_first(lines, position)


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

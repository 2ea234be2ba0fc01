"""The worth of each way to play the rest of my turn."""

import numpy as np

from gin_api.advisor.belief.reader import Floats
from gin_api.advisor.belief.samples import Belief
from gin_api.advisor.network.forecast import CHANCES, SCORED
from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.network.weights import load_networks
from gin_api.advisor.position import Position
from gin_api.advisor.search.corrections import Corrections, Work, play_on
from gin_api.advisor.search.knocks import best_knock
from gin_api.advisor.search.lines import Line, margin_of
from gin_api.advisor.search.race import GameRace
from gin_api.advisor.search.stakes import Stakes, for_points, for_the_game
from gin_api.advisor.search.sweeps import judge_moves
from gin_api.advisor.table.state import DISCARD, KNOCK, TableMove, kills_the_hand

_RARE_STYLE = 0.03  # The actor is not asked about a style that is less likely than this.
_A_SHADE = 1e-4  # Keeps an estimate short of what is certain.


def search(
    position: Position, belief: Belief, race: GameRace | None, work: Work
) -> tuple[list[Line], Stakes]:
    """A line for each of the position's moves, and the stakes that they were valued by."""
    view, moves = position.view, position.moves
    judged, stakes = _ask_actor(position, belief.styles), for_points(position)
    dead = [kills_the_hand(move, view.stock, view.hand_rules) for move in moves]
    going_on = [x for x, move in enumerate(moves) if move.action != KNOCK and not dead[x]]
    # The networks always take a gin, so they cannot value holding one. A round of play settles it.
    holding_gin = [place for place in going_on if not position.move_list["deadwood"][place]]
    going_on = [place for place in going_on if place not in holding_gin]
    discards = [place for place in going_on if moves[place].action == DISCARD]
    anchor = max(discards or going_on or [0], key=(judged @ stakes.points).tolist().__getitem__)
    if race:
        stakes = for_the_game(position, race, judged[anchor])

    corrections = Corrections(position, belief, stakes, judged, anchor)
    if work.first_look and going_on:
        corrections.make(going_on, work)
    forecasts = corrections.forecasts
    for place in holding_gin:
        [later] = play_on(position, belief.deals, [place], work.samples)
        forecasts[place], corrections.samples[place] = later.mean(axis=0), work.samples
        corrections.margins[place] = margin_of(later @ stakes.points)
    points, worths = forecasts @ stakes.points, forecasts @ stakes.weights + stakes.base
    if race:
        worths = worths.clip(_A_SHADE, 1 - _A_SHADE)
    columns = points.tolist(), worths.tolist(), corrections.margins, corrections.samples
    lines = list(map(Line, moves, forecasts, *columns))
    for place, move in enumerate(moves):
        if move.action == KNOCK:
            lines[place] = best_knock(move, position, belief.deals, race)
        elif dead[place]:
            lines[place] = _dead_hand(move, race)
        if race and 0 < lines[place].worth < 1:  # In a game all but decided, points rank them all.
            lines[place].worth = min(max(lines[place].worth, _A_SHADE), 1 - _A_SHADE)
    _keep_gin_first(lines)
    return lines, stakes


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


def _dead_hand(move: TableMove, race: GameRace | None) -> Line:
    forecast = np.zeros(OUTPUTS)
    forecast[CHANCES + SCORED] = 1
    return Line(move, forecast, 0.0, race.chance_now() if race else 0.0)


def _keep_gin_first(lines: list[Line]) -> None:
    """Waiting gains next to nothing on a gin, so an estimate above it is the samples' luck."""
    gins = [line for line in lines if line.layout and not line.layout.deadwood]
    for line in lines if gins else ():
        if not line.layout:
            line.points = min(line.points, max(gin.points for gin in gins) - _A_SHADE)
            line.worth = min(line.worth, max(gin.worth for gin in gins))

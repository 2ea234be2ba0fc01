"""What the actor's and the critic's outputs mean. Every one is a mean, so forecasts average."""

from typing import Any, Literal, TypeAlias, get_args

from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.network.vectors import store, zeros
from gin_api.advisor.table.state import NOBODY, TableEnding
from gin_api.game.kernel import kernel
from gin_api.game.scoring.points import BIG_GIN, PLAIN_KNOCK, UNDERCUT

Forecast: TypeAlias = Any  # `OUTPUTS` floats.

Result: TypeAlias = Literal[
    "gin", "knock", "undercut", "lose_gin", "lose_knock", "lose_undercut", "no_score"
]
RESULTS: tuple[Result, ...] = get_args(Result)
BY_GIN, BY_KNOCK, BY_UNDERCUT = range(3)
WINS = 3  # The losses follow the wins, in the same order.
SCORED = 2 * WINS

UNIT = 25.0  # Points are learnt in this unit, which makes them about as large as the chances.
POINTS = 0  # Mine less the average of the others', before any doubling.
CHANCES = 1  # One for each result.
DIFFERENCES = CHANCES + len(RESULTS)  # For each scoring result, its chance times the difference.
BIG_GINS = DIFFERENCES + SCORED  # The chances, among those of gin, of my big gin and of theirs.


@kernel
def write_ending(ending: TableEnding, seat: int, players: int, forecast: Forecast) -> None:
    """The forecast that is certain of `ending`."""
    store(forecast, 0, zeros(OUTPUTS))
    if ending.winner == NOBODY:
        forecast[CHANCES + SCORED] = 1
        return
    won = ending.winner == seat
    way = BY_KNOCK if ending.outcome == PLAIN_KNOCK else BY_GIN
    result = (BY_UNDERCUT if ending.outcome == UNDERCUT else way) + (0 if won else WINS)
    points = (ending.difference + ending.bonus) / UNIT
    forecast[POINTS] = points if won else -points / (players - 1)
    forecast[CHANCES + result] = 1
    forecast[DIFFERENCES + result] = ending.difference / (players - 1) / UNIT
    forecast[BIG_GINS + (0 if won else 1)] = ending.outcome == BIG_GIN

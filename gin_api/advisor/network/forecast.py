"""What the actor's and the critic's outputs mean. Every one is a mean, so forecasts average."""

from typing import Any, Literal, TypeAlias, get_args

from gin_api.advisor.kernel import kernel
from gin_api.advisor.network.layers import OUTPUTS
from gin_api.advisor.network.vectors import store, zeros
from gin_api.advisor.table.state import NOBODY, TableEnding
from gin_api.game.scoring.points import BIG_GIN, GIN, PLAIN_KNOCK, Outcome

Forecast: TypeAlias = Any  # `OUTPUTS` floats.

Result: TypeAlias = Literal[
    "gin", "knock", "undercut", "lose_gin", "lose_knock", "lose_undercut", "no_score"
]
RESULTS: tuple[Result, ...] = get_args(Result)
WAY_OUTCOMES: tuple[Outcome, ...] = ("gin", "knock", "undercut", "big_gin")
WAYS = len(WAY_OUTCOMES)
BY_GIN, BY_KNOCK, BY_UNDERCUT, BY_BIG_GIN = range(WAYS)
WINS = 3  # Among the results big gin counts as gin. The losses follow the wins, in the same order.
SCORED = 2 * WINS

UNIT = 25.0  # Points are learnt in this unit, which makes them about as large as the chances.
POINTS = 0  # Mine less the average of the others', before any doubling.
CHANCES = 1  # One for each result.
DIFFERENCES = CHANCES + len(RESULTS)  # For each scoring result, its chance times the difference.
BIG_GINS = DIFFERENCES + SCORED  # The chances, among those of gin, of my big gin and of theirs.


@kernel
def way_of(outcome: int) -> int:
    if outcome in (GIN, BIG_GIN):
        return BY_GIN if outcome == GIN else BY_BIG_GIN
    return BY_KNOCK if outcome == PLAIN_KNOCK else BY_UNDERCUT


@kernel
def write_ending(ending: TableEnding, seat: int, players: int, forecast: Forecast) -> None:
    """The forecast that is certain of `ending`."""
    store(forecast, 0, zeros(OUTPUTS))
    if ending.winner == NOBODY:
        forecast[CHANCES + SCORED] = 1
        return
    won = ending.winner == seat
    way = way_of(ending.outcome)
    result = (BY_GIN if way == BY_BIG_GIN else way) + (0 if won else WINS)
    points = (ending.difference + ending.bonus) / UNIT
    forecast[POINTS] = points if won else -points / (players - 1)
    forecast[CHANCES + result] = 1
    forecast[DIFFERENCES + result] = ending.difference / (players - 1) / UNIT
    forecast[BIG_GINS + (0 if won else 1)] = way == BY_BIG_GIN

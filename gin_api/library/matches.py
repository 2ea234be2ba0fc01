"""Matches on mirrored deals. The players are seated as `me`, `opponent` and so on."""

import math
import statistics
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Never, TypeAlias

from gin_api.game.faults import InvalidInputError, quote, refusal
from gin_api.game.play.deal import BaseDeal
from gin_api.game.play.shuffle import Seed
from gin_api.game.printing import Printable
from gin_api.game.referee.seats import ME, SEATS
from gin_api.game.replies import Reply, rounded
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.library.arguments import MoveLike, RulesLike, check_callable, read
from gin_api.library.games import Deal, Game, Player
from gin_api.requests.games import MatchRequest

_MATCH = MatchRequest()
# Student's t at 95%, by the number of values.
_T = {2: 12.71, 3: 4.30, 4: 3.18, 5: 2.78, 6: 2.57, 7: 2.45, 8: 2.36, 9: 2.31, 10: 2.26}

# Sees every card, once a move is chosen and before it is made.
Onlooker: TypeAlias = Callable[[BaseDeal, MoveLike], None]


def number_for(name: str) -> int:
    return int.from_bytes(sha256(name.encode()).digest()[:8])


def play_out(table: Deal | Game, players: Sequence[Player], onlooker: Onlooker | None) -> None:
    while name := table.to_play:
        move = players[table.players.index(name)](table.view())
        if onlooker:
            onlooker(table._deals[-1] if isinstance(table, Game) else table, move)
        table.push(move)


def play_deal(
    players: Sequence[Player],
    rules: Rules,
    seed: str,
    *,
    first: int = 0,
    onlooker: Onlooker | None = None,
) -> Deal:
    """The seat `first` plays first, and is dealt the same cards whichever seat it is."""
    seats = SEATS[: len(players)]
    deal = Deal.shuffled(number_for(seed), rules, players=seats, dealer=seats[first - 1])
    play_out(deal, players, onlooker)
    return deal


def net_points(deal: BaseDeal) -> float:
    """What the first seat scored, less the average of the others."""
    if (end := deal.outcome()) is None:
        raise ValueError("The hand is not over.")
    return end.points if end.winner == SEATS[ME] else -end.points / (len(deal.players) - 1)


def margin(values: Sequence[float]) -> float:
    """Half the 95% interval of the mean of independent values."""
    factor = _T.get(len(values), 1.96 + 2.7 / len(values))
    return factor * statistics.stdev(values) / math.sqrt(len(values))


@dataclass(frozen=True, slots=True, repr=False)
class MatchResult(Printable, Reply):
    hands: Annotated[int, "How many were played."]
    points: Annotated[float, "What the first player gained in a hand, on average.", rounded(2)]
    margin: Annotated[float, "Half its 95% interval.", rounded(2)]

    @property
    def interval(self) -> tuple[float, float]:
        return self.points - self.margin, self.points + self.margin

    def __str__(self) -> str:
        return f"{self.points:+.1f} ± {self.margin:.1f} points a hand, over {self.hands:,} hands."


def play_match(
    players: tuple[Player, Player],
    hands: int = 1000,
    seed: Seed = 0,
    rules: Rules = CLASSIC,
    track: Callable[[range], Iterable[int]] = iter,  # Goes through the hands, to show progress.
) -> MatchResult:
    points: list[float] = []

    def check(deal: BaseDeal, move: MoveLike) -> None:
        try:
            Deal.copy_of(deal).push(move)
        except InvalidInputError as error:
            seat = deal.players.index(deal.to_play or "")
            name = getattr(players[seat], "__name__", type(players[seat]).__name__)
            detail = (
                f"In hand {len(points) + 1}, {name} held {deal.view().hand} and played "
                f"{quote(str(move))}. {error.faults[0].detail}"
            )
            raise refusal(("ab"[seat],), error.faults[0].code, detail) from None

    for hand in track(range(hands + hands % 2)):
        deal = play_deal(players, rules, f"{seed}/{hand // 2}/0", first=hand % 2, onlooker=check)
        points.append(net_points(deal))
    # The two hands of a deal are not independent.
    deals = [(one + two) / 2 for one, two in zip(points[::2], points[1::2], strict=True)]
    return MatchResult(len(points), statistics.fmean(deals), margin(deals))


def match(
    a: Player,
    b: Player,
    *,
    hands: int | None = None,
    seed: Seed | None = None,
    rules: RulesLike = None,
    **more: Never,
) -> MatchResult:
    """What `a` gains against `b`. Each deal is played from both seats, so most luck cancels."""
    check_callable("a", a)
    check_callable("b", b)
    return play_match((a, b), **read(_MATCH, locals()))

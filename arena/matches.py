"""Hands and games between players, who are seated as `me`, `opponent` and so on."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import TypeAlias

from gin_api import Deal, Game, PlayerView, Rules
from gin_api.game.play.deal import BaseDeal
from gin_api.game.referee.seats import ME, SEATS
from gin_api.library.arguments import MoveLike
from gin_api.library.games import Player, take_turns

# Sees every card, once a move is chosen and before it is made.
Onlooker: TypeAlias = Callable[[BaseDeal, MoveLike], None]


def _seed(name: str) -> int:
    return int.from_bytes(sha256(name.encode()).digest()[:8])


def _play_out(table: Deal | Game, players: Sequence[Player], onlooker: Onlooker | None) -> None:
    seated = dict(zip(table.players, players, strict=True))

    def ask(view: PlayerView) -> MoveLike:
        move = seated[table.to_play or ""](view)
        if onlooker:
            onlooker(table._deals[-1] if isinstance(table, Game) else table, move)
        return move

    for _ in take_turns(table, [ask] * len(players)):
        pass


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
    deal = Deal.shuffled(_seed(seed), rules, players=seats, dealer=seats[first - 1])
    _play_out(deal, players, onlooker)
    return deal


def play_game(
    players: Sequence[Player],
    rules: Rules,
    seed: str,
    *,
    first: int = 0,
    onlooker: Onlooker | None = None,
) -> Game:
    """The seat `first` opens the first hand, and the rules pass the deal."""
    seats = SEATS[: len(players)]
    game = Game(seats, rules, seed=_seed(seed), first_dealer=seats[first - 1])
    _play_out(game, players, onlooker)
    return game


def net_points(deal: BaseDeal) -> float:
    """What the first seat scored, less the average of the others."""
    if (end := deal.outcome()) is None:
        raise ValueError("The hand is not over.")
    return end.points if end.winner == SEATS[ME] else -end.points / (len(deal.players) - 1)


def net_settlement(game: Game) -> int:
    """What the first seat is paid at the end, less what it pays."""
    payments = game.sheet().settlement
    return sum(x.points * ((x.payee == SEATS[ME]) - (x.payer == SEATS[ME])) for x in payments)

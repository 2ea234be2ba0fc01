"""Whole games between players, who are seated as `me`, `opponent` and so on."""

from collections.abc import Sequence

from gin_api import Game, Rules
from gin_api.game.referee.seats import ME, SEATS
from gin_api.library.games import Player
from gin_api.library.matches import Onlooker, number_for, play_out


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
    game = Game(seats, rules, seed=number_for(seed), first_dealer=seats[first - 1])
    play_out(game, players, onlooker)
    return game


def net_settlement(game: Game) -> int:
    """What the first seat is paid at the end, less what it pays."""
    payments = game.sheet().settlement
    return sum(x.points * ((x.payee == SEATS[ME]) - (x.payer == SEATS[ME])) for x in payments)

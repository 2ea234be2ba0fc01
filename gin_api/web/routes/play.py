"""A hand in play, and a whole game."""

from gin_api.game.play.deal import play_hand
from gin_api.game.play.standing import Standing
from gin_api.game.replies import Json
from gin_api.library.stored_game import GameStanding, advance
from gin_api.requests.games import GameRequest
from gin_api.requests.records import RecordRequest
from gin_api.web.admission import CHEAP, SLOW
from gin_api.web.routing import posted


@posted("/v1/game", SLOW, GameRequest())
def play_game(request: Json) -> GameStanding:
    """Play a whole game, with one call for each move of a person

    The service makes `move`, then the computer's moves, until a person is to play or the hand
    ends. The call after a hand's end has no `move`, and deals the next. Nothing is stored.
    """
    return advance(**request)


@posted("/v1/play", CHEAP, RecordRequest())
def play(request: Json) -> Standing:
    """Referee a hand: whose turn it is, what is legal, and how it ended

    Send the deal and every turn so far. To make a move, add it to `history` and send it all
    again. An illegal move is a 422 that points at its turn.
    """
    return play_hand(**request)

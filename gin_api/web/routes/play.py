"""A hand in play, and a whole game."""

from gin_api import advisor, game
from gin_api.game.printing import Json
from gin_api.web.admission import DEAR
from gin_api.web.routing import post
from gin_api.web.schemas import game_replies, game_requests, play_replies, play_requests


@post("/v1/game", game_requests.GameRequest, game_replies.GameStanding, DEAR)
def play_game(request: Json) -> Json:
    """Play a whole game, with one call for each move of a person

    The service makes `move`, then the computer's moves, until a person is to play or the hand
    ends. The call after a hand's end has no `move`, and deals the next. Nothing is stored.
    """
    return advisor.advance_game(**request).to_dict()


@post("/v1/play", play_requests.RecordRequest, play_replies.Standing)
def play(request: Json) -> Json:
    """Referee a hand: whose turn it is, what is legal, and how it ended

    Send the deal and every turn so far. To make a move, add it to `history` and send it all
    again. An illegal move is a 422 that points at its turn.
    """
    return game.play_hand(**request).to_dict()

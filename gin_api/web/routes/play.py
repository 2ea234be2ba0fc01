"""A hand in play, and a whole game."""

from flask import Response

from gin_api.game.play.deal import play_hand
from gin_api.game.play.standing import Standing
from gin_api.game.replies import Json
from gin_api.library.stored_game import GameStanding, advance
from gin_api.requests.games import GameRequest
from gin_api.requests.records import RecordRequest
from gin_api.web.admission import CHEAP, SLOW
from gin_api.web.examples import shown
from gin_api.web.routing import admitted, gin, json_reply
from gin_api.web.spec_types import spec_type


@gin.post("/v1/game")
@gin.doc(operationId="play_game")
@admitted(SLOW)
@gin.arguments(GameRequest(), examples=shown("/v1/game"))
@gin.response(200, spec_type(GameStanding))
def play_game(request: Json) -> Response:
    """Play a whole game, with one call for each move of a person

    The service makes `move`, then the computer's moves, until a person is to play or the hand
    ends. The call after a hand's end has no `move`, and deals the next. Nothing is stored.
    """
    return json_reply(advance(**request))


@gin.post("/v1/play")
@gin.doc(operationId="play")
@admitted(CHEAP)
@gin.arguments(RecordRequest(), examples=shown("/v1/play"))
@gin.response(200, spec_type(Standing))
def play(request: Json) -> Response:
    """Referee a hand: whose turn it is, what is legal, and how it ended

    Send the deal and every turn so far. To make a move, add it to `history` and send it all
    again. An illegal move is a 422 that points at its turn.
    """
    return json_reply(play_hand(**request))

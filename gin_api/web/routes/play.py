"""A hand in play."""

from gin_api import game
from gin_api.web.presenters import play as presenters
from gin_api.web.presenters.common import Json
from gin_api.web.routing import post
from gin_api.web.schemas import play_replies, play_requests


@post("/v1/play", play_requests.RecordRequest, play_replies.Standing)
def play(request: Json) -> Json:
    """Referee a hand: whose turn it is, what is legal, and how it ended

    Send the deal and every turn so far. To make a move, add it to `history` and send it all
    again. An illegal move is a 422 that points at its turn.
    """
    return presenters.standing(game.play_hand(request["record"]))

"""Advice and reviews."""

from functools import partial

from flask import Response

from gin_api.advisor.advice import advising
from gin_api.advisor.advice.results import Advice
from gin_api.advisor.review import reviewing
from gin_api.advisor.review.results import GameReview, Review
from gin_api.game.replies import Json
from gin_api.library import game_review
from gin_api.requests.advice import AdviceRequest, ReviewRequest
from gin_api.requests.games import GameReviewRequest
from gin_api.web.admission import LONG, SLOW, stop_if_gone
from gin_api.web.examples import shown
from gin_api.web.routing import admitted, gin, json_reply
from gin_api.web.spec_types import spec_type

# A caller who has only finished sending looks gone, so a usual review is always finished.
_STOP_IF_GONE = partial(stop_if_gone, after=0.5)


@gin.post("/v1/advice")
@gin.doc(operationId="advise")
@admitted(SLOW)
@gin.arguments(AdviceRequest(), examples=shown("/v1/advice"))
@gin.response(200, spec_type(Advice))
def advise(request: Json) -> Response:
    """Advise what to draw, what to discard and whether to knock

    Say what has been seen either turn by turn (`first_upcard`, `history`) or from memory
    (`discards`, `opponent_took`, `taken`, `stock`). Eleven cards alone are enough.
    """
    return json_reply(advising.advise(**request))


@gin.post("/v1/review")
@gin.doc(operationId="review")
@admitted(LONG)
@gin.arguments(ReviewRequest(), examples=shown("/v1/review"))
@gin.response(200, spec_type(Review))
def review(request: Json) -> Response:
    """Review a played hand: what each move cost, and how much was luck

    Send the record, as for `/v1/play`. A move is judged by what its player could see then.
    """
    return json_reply(reviewing.review(**request, between_decisions=_STOP_IF_GONE))


@gin.post("/v1/review/game")
@gin.doc(operationId="review_game")
@admitted(LONG)
@gin.arguments(GameReviewRequest(), examples=shown("/v1/review/game"))
@gin.response(200, spec_type(GameReview))
def review_game(request: Json) -> Response:
    """Review one player's moves in a whole stored game

    Each finished hand has the numbers that `/v1/review` gives it.
    """
    return json_reply(game_review.review_game(**request, between_decisions=_STOP_IF_GONE))

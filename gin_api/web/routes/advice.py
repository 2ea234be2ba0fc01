"""Advice and reviews."""

from functools import partial

from gin_api.advisor.advice import advising
from gin_api.advisor.advice.results import Advice
from gin_api.advisor.review import reviewing
from gin_api.advisor.review.results import GameReview, Review
from gin_api.game.replies import Json
from gin_api.library import game_review
from gin_api.requests.advice import AdviceRequest, ReviewRequest
from gin_api.requests.games import GameReviewRequest
from gin_api.web.admission import LONG, SLOW, stop_if_gone
from gin_api.web.routing import posted

# A caller who has only finished sending looks gone, so a usual review is always finished.
_STOP_IF_GONE = partial(stop_if_gone, after=0.5)


@posted("/v1/advice", SLOW, AdviceRequest())
def advise(request: Json) -> Advice:
    """Advise what to draw, what to discard and whether to knock

    Say what has been seen either turn by turn (`first_upcard`, `history`) or from memory
    (`discards`, `opponent_took`, `taken`, `stock`). Eleven cards alone are enough.
    """
    return advising.advise(**request)


@posted("/v1/review", LONG, ReviewRequest())
def review(request: Json) -> Review:
    """Review a played hand: what each move cost, and how much was luck

    Send the record, as for `/v1/play`. A move is judged by what its player could see then.
    """
    return reviewing.review(**request, between_decisions=_STOP_IF_GONE)


@posted("/v1/review/game", LONG, GameReviewRequest())
def review_game(request: Json) -> GameReview:
    """Review one player's moves in a whole stored game

    Each finished hand has the numbers that `/v1/review` gives it.
    """
    return game_review.review_game(**request, between_decisions=_STOP_IF_GONE)

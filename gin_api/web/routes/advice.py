"""Advice and reviews."""

from functools import partial

from gin_api import advisor
from gin_api.game.printing import Json
from gin_api.web.admission import DEAR, LONG, stop_if_gone
from gin_api.web.routing import post
from gin_api.web.schemas import advice_replies, advice_requests, review_replies


@post("/v1/advice", advice_requests.AdviceRequest, advice_replies.Advice, DEAR)
def advise(request: Json) -> Json:
    """Advise what to draw, what to discard and whether to knock

    Say what has been seen either turn by turn (`first_upcard`, `history`) or from memory
    (`discards`, `opponent_took`, `taken`, `stock`). Eleven cards alone are enough.
    """
    return advisor.advise(**request).to_dict()


@post("/v1/review", advice_requests.ReviewRequest, review_replies.Review, LONG)
def review(request: Json) -> Json:
    """Review a played hand: what each move cost, and how much was luck

    Send the record, as for `/v1/play`. A move is judged by what its player could see then.
    """
    # A caller who has only finished sending looks gone, so a usual review is always finished.
    check = partial(stop_if_gone, after=0.5)
    return advisor.review(**request, between_decisions=check).to_dict()

"""Advice."""

from gin_api import advisor
from gin_api.web.presenters import advice as presenters
from gin_api.web.presenters.common import Json
from gin_api.web.routing import post
from gin_api.web.schemas import advice_replies, advice_requests


@post("/v1/advice", advice_requests.AdviceRequest, advice_replies.Advice, slow=True)
def advise(request: Json) -> Json:
    """Advise what to draw, what to discard and whether to knock

    Say what has been seen either turn by turn (`first_upcard`, `history`) or from memory
    (`discards`, `opponent_took`, `taken`, `stock`). Eleven cards alone are enough.
    """
    return presenters.advice(advisor.advise(**request))

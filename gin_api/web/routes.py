"""The API's routes. Each reads a request, calls one function and presents its result."""

from collections.abc import Callable
from typing import Any, TypeAlias

import orjson
from flask import Request, Response
from flask_smorest import Blueprint
from marshmallow import Schema
from prometheus_client import CONTENT_TYPE_LATEST
from webargs.flaskparser import FlaskParser

from gin_api import __version__, advisor, game
from gin_api.game.scoring.rules import DEFAULT_PRESET
from gin_api.web import presenters
from gin_api.web.batch import answer_batch
from gin_api.web.body import read_json
from gin_api.web.examples import EXAMPLES
from gin_api.web.observation import metrics_text
from gin_api.web.presenters import Json
from gin_api.web.schemas import advice_replies, game_replies, game_requests, replies, requests
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.workers import in_background

Handler: TypeAlias = Callable[[Json], Json]


class _Parser(FlaskParser):
    def parse(self, argmap: Any, req: Request | None = None, **_options: Any) -> Json:
        """Read the body by our own rules, which refuse more and explain more than webargs'."""
        schema: RequestSchema = argmap
        arguments: Json = schema.read(read_json(req or self.get_default_request()))
        return arguments


gin = Blueprint("gin", __name__, description="Melds, scores and advice.")
gin.ARGUMENTS_PARSER = _Parser()
operations = Blueprint("operations", __name__, description="For running the service.")


def _json(body: Json) -> Response:
    return Response(orjson.dumps(body), content_type="application/json")


def _post(
    path: str, takes: type[RequestSchema], gives: type[Schema], *, slow: bool = False
) -> Callable[[Handler], Handler]:
    """Route and document a handler. A `slow` one runs beside the worker's other requests."""

    def register(handler: Handler) -> Handler:
        def view(request: Json) -> Response:
            reply = in_background(lambda: handler(request)) if slow else handler(request)
            return _json(reply | {"rules": presenters.rules(request["rules"])})

        view.__name__, view.__doc__ = handler.__name__, handler.__doc__
        examples = {name: {"value": body} for name, body in EXAMPLES[path].items()}
        documented = gin.doc(operationId=handler.__name__)(gin.response(200, gives)(view))
        gin.post(path)(gin.arguments(takes(), examples=examples)(documented))
        return handler

    return register


@_post("/v1/analyze", requests.AnalyzeRequest, replies.Analysis)
def analyze(request: Json) -> Json:
    """Find a hand's melds and deadwood, and whether it may knock"""
    return presenters.analysis(game.analyze(**request))


@_post("/v1/analyze/batch", requests.BatchRequest, replies.BatchAnalysis, slow=True)
def analyze_batch(request: Json) -> Json:
    """Analyze many hands

    One bad hand does not fail the others.
    """
    return {"results": answer_batch(**request)}


@_post("/v1/score/hand", requests.ScoreHandRequest, replies.HandScore)
def score_hand(request: Json) -> Json:
    """Score a knock: layoffs, the winner and the points"""
    return presenters.showdown(game.score_hand(**request))


@_post("/v1/score/game", game_requests.ScoreGameRequest, game_replies.ScoreSheet, slow=True)
def score_game(request: Json) -> Json:
    """Add up the score sheet of a game

    Send every hand so far. To undo or correct one, send the changed list.
    """
    return presenters.sheet(game.score_game(**request))


@_post("/v1/advice", requests.AdviceRequest, advice_replies.Advice, slow=True)
def advise(request: Json) -> Json:
    """Advise what to draw, what to discard and whether to knock

    Say what has been seen either turn by turn (`first_upcard`, `history`) or from memory
    (`discards`, `opponent_took`, `taken`, `stock`). Eleven cards alone are enough.
    """
    return presenters.advice(advisor.advise(**request))


@gin.get("/v1/rules")
@gin.doc(operationId="list_rules")
@gin.response(200, replies.Presets)
def list_rules() -> Response:
    """List the presets, each with every rule"""
    presets = {name: presenters.rules(rules) for name, rules in game.PRESETS.items()}
    return _json({"default": DEFAULT_PRESET, "presets": presets})


@operations.get("/health")
@operations.doc(operationId="health")
@operations.response(200, replies.Health)
def health() -> Response:
    """Say that the service is up, with its kernels ready"""
    return _json({"status": "ok", "version": __version__})


@operations.get("/metrics")
@operations.doc(operationId="metrics")
@operations.response(200, {"type": "string"}, content_type="text/plain")
def metrics() -> Response:
    """Report request counts and times over all workers, for Prometheus"""
    return Response(metrics_text(), content_type=CONTENT_TYPE_LATEST)

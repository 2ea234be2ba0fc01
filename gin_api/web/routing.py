"""How a handler becomes a documented route."""

from collections.abc import Callable
from typing import Any, TypeAlias

import orjson
from flask import Request, Response
from flask_smorest import Blueprint
from marshmallow import Schema
from webargs.flaskparser import FlaskParser

from gin_api.game.printing import Json
from gin_api.web.body import read_json
from gin_api.web.examples import EXAMPLES
from gin_api.web.lanes import LaneName
from gin_api.web.schemas.fields import RequestBody

Handler: TypeAlias = Callable[[Json], Json]

LANE_OF: dict[str, LaneName] = {}  # By path, for every POST route.


class _Parser(FlaskParser):
    def parse(self, argmap: Any, req: Request | None = None, **_options: Any) -> Json:
        """Read the body by our own rules, which refuse more and explain more than webargs'."""
        schema: RequestBody = argmap
        body = (req or self.get_default_request()).stream.read()
        arguments: Json = schema.read(read_json(body))
        return arguments


gin = Blueprint("gin", __name__, description="Melds, scores and advice.")
gin.ARGUMENTS_PARSER = _Parser()
operations = Blueprint("operations", __name__, description="For running the service.")


def json_reply(body: Json) -> Response:
    return Response(orjson.dumps(body), content_type="application/json")


def post(
    path: str,
    takes: type[RequestBody],
    gives: type[Schema],
    *,
    lane: LaneName = "cheap",
) -> Callable[[Handler], Handler]:
    """Route and document a handler. `lanes.LANES` says what belongs in each `lane`."""
    LANE_OF[path] = lane

    def register(handler: Handler) -> Handler:
        def view(request: Json) -> Response:
            return json_reply(handler(request))

        view.__name__, view.__doc__ = handler.__name__, handler.__doc__
        examples = {name: {"value": body} for name, body in EXAMPLES[path].items()}
        documented = gin.doc(operationId=handler.__name__)(gin.response(200, gives)(view))
        gin.post(path)(gin.arguments(takes(), examples=examples)(documented))
        return handler

    return register

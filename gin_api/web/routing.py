"""How a handler becomes a documented route."""

from collections.abc import Callable
from functools import partial, update_wrapper
from typing import TypeAlias

import orjson
from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema

from gin_api.game.printing import Json
from gin_api.web import limits
from gin_api.web.admission import CHEAP, WorkClass
from gin_api.web.body import read_json
from gin_api.web.examples import EXAMPLES
from gin_api.web.schemas.fields import RequestBody

Handler: TypeAlias = Callable[[Json], Json]

gin = Blueprint("gin", __name__, description="Melds, scores and advice.")
operations = Blueprint("operations", __name__, description="For running the service.")


def json_reply(body: Json) -> Response:
    return Response(orjson.dumps(body), content_type="application/json")


def post(
    path: str,
    takes: type[RequestBody],
    gives: type[Schema],
    work: WorkClass = CHEAP,
    most_bytes: int = limits.BODY_BYTES,
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        schema, examples = takes(), {name: {"value": x} for name, x in EXAMPLES[path].items()}

        def answer(body: bytes) -> Response:
            given = read_json(body, request.environ.get("HTTP_CONTENT_ENCODING"))
            return json_reply(handler(schema.read(given)))

        # flask-smorest's wrappers give their documentation, but the schemas read for themselves.
        documented = gin.doc(operationId=handler.__name__)(gin.response(200, gives)(handler))
        documented = gin.arguments(schema, examples=examples)(documented)
        gin.post(path)(update_wrapper(partial(work.admit, answer, most_bytes), documented))
        return handler

    return register

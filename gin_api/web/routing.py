"""What the routes share: their blueprints, and how a request is taken in and answered."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import orjson
from flask import Request, Response, request
from flask.typing import ResponseReturnValue
from flask_smorest import Blueprint
from marshmallow import Schema
from webargs.flaskparser import FlaskParser

from gin_api.game.faults import quote, refusal, shorten
from gin_api.game.replies import Json, Reply
from gin_api.requests.body import BODY_BYTES, read_json
from gin_api.requests.fields import Whole
from gin_api.web.admission import WorkClass
from gin_api.web.examples import EXAMPLES
from gin_api.web.spec_types import spec_type

_BODY = "gin_api.body"  # In a request's environ.
_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,9}\s*")


class _Parser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> Any:
        """Whatever the body claims to be."""
        environ = req.environ
        return read_json(environ.pop(_BODY), environ.get("HTTP_CONTENT_ENCODING"))

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        """An empty value counts as left out, and cards may be given more than once."""
        given: dict[str, object] = {}
        for name, values in req.args.lists():
            text, numeric = ",".join(values), isinstance(schema.fields.get(name), Whole)
            if numeric and len(values) > 1:
                raise refusal((shorten(name),), "duplicate_field", f"{quote(name)} is given twice.")
            given[name] = int(text) if numeric and _NUMBER.fullmatch(text) else text or None
        return given


class _Blueprint(Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = _Parser(unknown=None)


gin = _Blueprint("gin", __name__, description="Melds, scores and advice.")
operations = _Blueprint("operations", __name__, description="For running the service.")


def admitted(
    work: WorkClass, most_bytes: Callable[[], int] = lambda: BODY_BYTES
) -> Callable[[Callable[..., Response]], Callable[..., ResponseReturnValue]]:
    """Take the body in, and run the view when its turn comes in this class of work."""

    def decorate(view: Callable[..., Response]) -> Callable[..., ResponseReturnValue]:
        @wraps(view)
        def in_turn(*arguments: Any) -> ResponseReturnValue:
            def answer(body: bytes) -> Response:
                request.environ[_BODY] = body
                return view(*arguments)

            return work.admit(answer, most_bytes())

        return in_turn

    return decorate


def admitted_body() -> bytes:
    """It is given only once, so that it is not held while a slow caller takes the reply."""
    return bytes(request.environ.pop(_BODY))


def json_reply(reply: Reply) -> Response:
    return Response(orjson.dumps(reply.to_dict()), content_type="application/json")


def posted(path: str, work: WorkClass, schema: Schema) -> Callable[[Callable[[Json], Reply]], Any]:
    """A route that takes JSON. The spec has its function's name, docstring and result."""

    def register(answer: Callable[[Json], Reply]) -> Any:
        view: Any = wraps(answer)(lambda body: json_reply(answer(body)))
        view = gin.response(200, spec_type(answer.__annotations__["return"]))(view)
        examples = {name: {"value": body} for name, body in EXAMPLES[path].items()}
        view = admitted(work)(gin.arguments(schema, examples=examples)(view))
        return gin.post(path)(gin.doc(operationId=answer.__name__)(view))

    return register

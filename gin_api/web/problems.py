"""Every error as an RFC 9457 problem reply."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote as percent_encode

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from gin_api.game.faults import Fault, InvalidInputError, Path, quote

MEDIA_TYPE = "application/problem+json"

# Spelt out, because Python's names for these statuses change between versions.
STATUSES = {
    400: ("Bad Request", "invalid_json"),
    404: ("Not Found", "not_found"),
    405: ("Method Not Allowed", "method_not_allowed"),
    408: ("Request Timeout", "timeout"),
    413: ("Content Too Large", "body_too_large"),
    422: ("Unprocessable Content", "invalid_value"),
}


def _pointer(path: Path) -> str:
    steps = (str(step).replace("~", "~0").replace("/", "~1") for step in path)
    return "#" + "".join("/" + percent_encode(step, safe="") for step in steps)


def fault_json(fault: Fault) -> dict[str, str]:
    return {"pointer": _pointer(fault.path), "code": fault.code, "detail": fault.detail}


def _reply(status: int, title: str, errors: Sequence[dict[str, str]]) -> Response:
    more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
    problem: dict[str, Any] = {"type": "about:blank", "title": title, "status": status}
    problem |= {"detail": errors[0]["detail"] + more, "errors": errors}
    return Response(orjson.dumps(problem), status, content_type=MEDIA_TYPE)


def _invalid_input(error: InvalidInputError) -> Response:
    return _reply(422, STATUSES[422][0], [fault_json(fault) for fault in error.faults])


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    title, code = STATUSES.get(status, (error.name, error.name.lower().replace(" ", "_")))
    detail = error.description or title
    if status == 404:
        detail = f"There is nothing at {quote(request.path)}. The routes are listed at /docs."
    elif isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"This route takes {allowed}, not {quote(request.method)}."
    reply = _reply(status, title, [{"pointer": "#", "code": code, "detail": detail}])
    reply.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return reply


def register(app: Flask) -> None:
    app.register_error_handler(InvalidInputError, _invalid_input)
    # Flask logs any other exception and hands it to this handler as a 500.
    app.register_error_handler(HTTPException, _http_error)

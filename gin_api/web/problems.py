"""Every error as an RFC 9457 problem reply."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote as percent_encode

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed
from werkzeug.http import HTTP_STATUS_CODES

from gin_api.game.faults import Fault, InvalidInputError, Path, quote
from gin_api.web import limits

MEDIA_TYPE = "application/problem+json"

# Spelt out, because Python's names for these statuses change between versions.
STATUSES = {
    400: ("Bad Request", "invalid_json"),
    404: ("Not Found", "not_found"),
    405: ("Method Not Allowed", "method_not_allowed"),
    408: ("Request Timeout", "timeout"),
    413: ("Content Too Large", "body_too_large"),
    414: ("URI Too Long", "uri_too_long"),
    422: ("Unprocessable Content", "invalid_value"),
    431: ("Request Header Fields Too Large", "headers_too_large"),
    503: ("Service Unavailable", "overloaded"),
}
TOO_SLOW = f"The body did not arrive in {limits.BODY_SECONDS} seconds."
TOO_LARGE = f"The body is over the limit of {limits.BODY_BYTES:,} bytes."
OVERLOADED = "The server has more work than it can start soon. Send the request again shortly."


def _pointer(path: Path) -> str:
    steps = (str(step).replace("~", "~0").replace("/", "~1") for step in path)
    return "#" + "".join("/" + percent_encode(step, safe="") for step in steps)


def fault_json(fault: Fault) -> dict[str, str]:
    return {"pointer": _pointer(fault.path), "code": fault.code, "detail": fault.detail}


def _named(status: int) -> tuple[str, str]:
    title = HTTP_STATUS_CODES[status]
    return STATUSES.get(status) or (title, title.lower().replace(" ", "_"))


def _body(status: int, errors: Sequence[dict[str, str]]) -> bytes:
    more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
    problem: dict[str, Any] = {"type": "about:blank", "title": _named(status)[0], "status": status}
    return orjson.dumps(problem | {"detail": errors[0]["detail"] + more, "errors": errors})


def plain(
    status: int, detail: str, code: str | None = None
) -> tuple[str, list[tuple[str, str]], bytes]:
    """The status line, headers and body of a problem with the request as a whole."""
    title, usual_code = _named(status)
    body = _body(status, [{"pointer": "#", "code": code or usual_code, "detail": detail}])
    headers = [("Content-Type", MEDIA_TYPE), ("Content-Length", str(len(body)))]
    if status == 503:
        headers.append(("Retry-After", str(limits.RETRY_SECONDS)))
    return f"{status} {title}", headers, body


def _reply(status: int, detail: str) -> Response:
    line, headers, body = plain(status, detail)
    return Response(body, line, headers)


def _invalid_input(error: InvalidInputError) -> Response:
    body = _body(422, [fault_json(fault) for fault in error.faults])
    return Response(body, 422, content_type=MEDIA_TYPE)


def _http_error(error: HTTPException) -> Response:
    status, detail = error.code or 500, error.description or error.name
    if status == 404:
        detail = f"There is nothing at {quote(request.path)}. The routes are listed at /docs."
    elif isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"This route takes {allowed}, not {quote(request.method)}."
    reply = _reply(status, detail)
    reply.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return reply


def register(app: Flask) -> None:
    app.register_error_handler(InvalidInputError, _invalid_input)
    app.register_error_handler(MemoryError, lambda _error: _reply(503, OVERLOADED))
    # Flask logs any other exception and hands it to this handler as a 500.
    app.register_error_handler(HTTPException, _http_error)

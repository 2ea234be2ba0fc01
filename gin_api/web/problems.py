"""Every error as an RFC 9457 problem reply."""

from http import HTTPStatus
from urllib.parse import quote as percent_encode

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from gin_api.game.faults import Fault, InvalidInputError, quote
from gin_api.photo.runtime import PhotosUnavailableError

MEDIA_TYPE = "application/problem+json"

# Spelt out, because Python's names for some of these change between versions.
_STATUSES = {
    400: ("Bad Request", "invalid_json"),
    408: ("Request Timeout", "timeout"),
    413: ("Content Too Large", "body_too_large"),
    414: ("URI Too Long", "uri_too_long"),
    422: ("Unprocessable Content", "invalid_value"),
    431: ("Request Header Fields Too Large", "headers_too_large"),
    503: ("Service Unavailable", "overloaded"),
}
TOO_SLOW = "The body did not arrive in {} seconds."
CUT_SHORT = "The body ended after {:,} bytes, and its Content-Length is {:,}."
TOO_LARGE = "The body is over the limit of {:,} bytes."
OVERLOADED = "The server has more work than it can start soon. Send the request again shortly."


def fault_json(fault: Fault) -> dict[str, str]:
    steps = (str(step).replace("~", "~0").replace("/", "~1") for step in fault.path)
    pointer = "#" + "".join("/" + percent_encode(step, safe="") for step in steps)
    return {"pointer": pointer, "code": fault.code, "detail": fault.detail}


def problem(status: int, *errors: dict[str, str]) -> Response:
    """An error that gives only its `detail` is about the request as a whole."""
    name = HTTPStatus(status).phrase
    title, code = _STATUSES.get(status) or (name, name.lower().replace(" ", "_"))
    detail = errors[0]["detail"] + (f" (and {len(errors) - 1} more)" if errors[1:] else "")
    body = {"type": "about:blank", "title": title, "status": status, "detail": detail}
    body["errors"] = [{"pointer": "#", "code": code} | error for error in errors]
    headers = {"Retry-After": "1"} if status == 503 else {}
    return Response(orjson.dumps(body), f"{status} {title}", headers, content_type=MEDIA_TYPE)


def _http_error(error: HTTPException) -> Response:
    detail = error.description or error.name
    if error.code == 404:
        detail = f"There is nothing at {quote(request.path)}. The routes are listed at /docs."
    elif isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"This route takes {allowed}, not {quote(request.method)}."
    reply = problem(error.code or 500, {"detail": detail})
    reply.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return reply


def no_photos(error: PhotosUnavailableError) -> Response:
    return problem(501, {"code": "photos_unavailable", "detail": str(error)})


def register(app: Flask) -> None:
    app.errorhandler(InvalidInputError)(lambda error: problem(422, *map(fault_json, error.faults)))
    app.errorhandler(PhotosUnavailableError)(no_photos)
    app.errorhandler(MemoryError)(lambda _error: problem(503, {"detail": OVERLOADED}))
    app.errorhandler(HTTPException)(_http_error)  # Flask sends any other here too, as a 500.

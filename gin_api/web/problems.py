"""Every error as an RFC 9457 problem reply."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated
from urllib.parse import quote as percent_encode

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from gin_api.game.faults import MOST_FAULTS, Fault, InvalidInputError, quote
from gin_api.game.replies import Reply
from gin_api.photo.runtime import PhotosUnavailableError
from gin_api.requests.body import NotJsonError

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


@dataclass
class ProblemFault(Reply):
    pointer: Annotated[str, "Where in the request, as a JSON Pointer such as `#/hand/3`."]
    code: Annotated[str, "A stable name for the kind of fault, such as `invalid_card`."]
    detail: Annotated[str, "What is wrong, in words fit to show a player."]


@dataclass
class Problem(Reply):
    type: Annotated[str, "Always `about:blank`: the codes in `errors` tell faults apart."]
    title: Annotated[str, "The name of the status."]
    status: Annotated[int, "The HTTP status."]
    detail: Annotated[str, "The first fault, and how many more there are."]
    errors: Annotated[list[ProblemFault], f"The faults, up to {MOST_FAULTS}."]


def pointed(fault: Fault) -> ProblemFault:
    steps = (str(step).replace("~", "~0").replace("/", "~1") for step in fault.path)
    pointer = "#" + "".join("/" + percent_encode(step, safe="") for step in steps)
    return ProblemFault(pointer, fault.code, fault.detail)


def problem(status: int, fault: str | list[ProblemFault], code: str = "") -> Response:
    """A `fault` that is only a sentence is about the request as a whole."""
    name = HTTPStatus(status).phrase
    title, usual_code = _STATUSES.get(status) or (name, name.lower().replace(" ", "_"))
    errors = [ProblemFault("#", code or usual_code, fault)] if isinstance(fault, str) else fault
    detail = errors[0].detail + (f" (and {len(errors) - 1} more)" if errors[1:] else "")
    body = orjson.dumps(Problem("about:blank", title, status, detail, errors).to_dict())
    headers = {"Retry-After": "1"} if status == 503 else {}
    return Response(body, f"{status} {title}", headers, content_type=MEDIA_TYPE)


def _http_error(error: HTTPException) -> Response:
    detail = error.description or error.name
    if error.code == 404:
        detail = f"There is nothing at {quote(request.path)}. The routes are listed at /docs."
    elif isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"This route takes {allowed}, not {quote(request.method)}."
    reply = problem(error.code or 500, detail)
    reply.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return reply


def no_photos(error: PhotosUnavailableError) -> Response:
    return problem(501, str(error), "photos_unavailable")


def register(app: Flask) -> None:
    app.errorhandler(InvalidInputError)(lambda error: problem(422, [*map(pointed, error.faults)]))
    app.errorhandler(NotJsonError)(lambda error: problem(400, f"The body {error}"))
    app.errorhandler(PhotosUnavailableError)(no_photos)
    app.errorhandler(MemoryError)(lambda _error: problem(503, OVERLOADED))
    app.errorhandler(HTTPException)(_http_error)  # Flask sends any other here too, as a 500.

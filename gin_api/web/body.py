"""Reading a request's JSON body, whatever it claims to be."""

import json
import math
from typing import Any, NoReturn

import gevent
from flask import Request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, RequestTimeout

from gin_api.game.faults import quote, shorten
from gin_api.web import limits
from gin_api.web.workers import under_gevent

_LONGEST_INTEGER = 100


class RepeatedKeys(dict[str, Any]):
    """An object that gave a key twice. The schema that reads it knows where, and refuses it."""

    repeated: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(plain := dict(pairs)) == len(pairs):
        return plain
    marked = RepeatedKeys()
    for key, value in pairs:
        if key in marked:
            marked.repeated = key
        marked[key] = value
    return marked


def _integer(digits: str) -> float:
    # Python refuses thousands of digits. No field takes infinity either, and each says so.
    return int(digits) if len(digits) <= _LONGEST_INTEGER else math.inf


def _constant(name: str) -> NoReturn:
    raise BadRequest(f"The body is not JSON: {name} is not a JSON value.")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, parse_constant=_constant)


def _read_bytes(request: Request) -> bytes:
    too_large = f"The body is over the limit of {limits.BODY_BYTES:,} bytes."
    if (request.content_length or 0) > limits.BODY_BYTES:
        raise RequestEntityTooLarge(too_large)
    try:
        with gevent.Timeout(limits.BODY_SECONDS if under_gevent() else None, TimeoutError):
            data = request.stream.read(limits.BODY_BYTES + 1)  # A chunked body has no length.
    except TimeoutError:
        raise RequestTimeout(f"The body did not arrive in {limits.BODY_SECONDS} seconds.") from None
    except Exception as error:  # Each server has its own errors for broken framing.
        raise BadRequest(f"The body could not be read: {shorten(str(error))}") from error
    if len(data) > limits.BODY_BYTES:
        raise RequestEntityTooLarge(too_large)
    return data


def read_json(request: Request) -> Any:
    data = _read_bytes(request)
    try:
        text = data.decode(json.detect_encoding(data))
        return _DECODER.decode(text)
    except UnicodeDecodeError as error:
        reason = f"byte {error.start} is not valid {error.encoding.upper()}"
    except RecursionError:
        reason = "it is nested too deeply to read"
    except json.JSONDecodeError as error:
        near = quote(text[error.pos :]) if error.pos < len(text) else "the end"
        where = f"line {error.lineno}, column {error.colno}"
        reason = f"{error.msg.removesuffix(' at')} at {near} ({where})" if data else "it is empty"
    raise BadRequest(f"The body is not JSON: {reason}.")

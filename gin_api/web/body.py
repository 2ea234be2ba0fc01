"""Reading a request's JSON body, whatever it claims to be."""

import json
import math
from typing import Any, NoReturn

import numpy as np
from werkzeug.exceptions import BadRequest

from gin_api.game.faults import quote, refusal
from gin_api.web import limits
from gin_api.web.quick_json import parse_if_plain

_LONGEST_INTEGER = 100
_ALL_BUT_MARKS = bytes(set(range(256)) - set(b'"[]{}'))
_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")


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


def _check_shape(text: str) -> None:
    """Refuse a body that would swell if it were parsed, from its brackets alone."""
    if text.count("[") + text.count("{") <= limits.BODY_DEPTH:
        return
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = np.frombuffer(unescaped.translate(_ONE_KIND_OF_BRACKET, _ALL_BUT_MARKS), np.uint8)
    quotes = marks == ord('"')
    in_a_string = np.logical_xor.accumulate(quotes) | quotes
    opens = marks[~in_a_string] == ord("[")
    steps = np.where(opens[: 2 * limits.BODY_CONTAINERS], 1, -1)  # With more, it is refused anyway.
    if steps.cumsum().max(initial=0) > limits.BODY_DEPTH:
        raise BadRequest(f"The body is nested too deeply: over {limits.BODY_DEPTH} levels.")
    if (count := np.count_nonzero(opens)) > limits.BODY_CONTAINERS:
        detail = (
            f"The body has {count:,} lists and objects, and may have {limits.BODY_CONTAINERS:,}."
        )
        raise refusal((), "invalid_value", detail)


def read_json(data: bytes) -> Any:
    try:
        text = data.decode(json.detect_encoding(data))
        _check_shape(text)
        quick = parse_if_plain(data) if len(data) > limits.SMALL_BYTES else None
        return quick or _DECODER.decode(text)
    except UnicodeDecodeError as error:
        reason = f"byte {error.start} is not valid {error.encoding.upper()}"
    except json.JSONDecodeError as error:
        near = quote(text[error.pos :]) if error.pos < len(text) else "the end"
        where = f"line {error.lineno}, column {error.colno}"
        reason = f"{error.msg.removesuffix(' at')} at {near} ({where})" if data else "it is empty"
    raise BadRequest(f"The body is not JSON: {reason}.")

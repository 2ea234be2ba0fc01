"""Reading a request's JSON body, whatever it claims to be."""

import json
from collections import Counter
from typing import Any, NoReturn

from gin_api.game.faults import quote, refusal

BODY_BYTES = 2 * 1024 * 1024
# Counted before parsing, since an empty list swells from 3 bytes to 64. A batch may need 120,000.
BODY_CONTAINERS = 150_000
_GZIP = b"\x1f\x8b"


class NotJsonError(Exception):
    """Its message goes on from the name of what was read, such as "The body"."""


class RepeatedKeys(dict[str, Any]):
    """An object that gave a key twice. The schema that reads it knows where, and refuses it."""

    repeated: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(plain := dict(pairs)) == len(pairs):
        return plain
    marked = RepeatedKeys(plain)
    [(marked.repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
    return marked


def _constant(name: str) -> NoReturn:
    raise NotJsonError(f"is not JSON: {name} is not a JSON value.")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_constant)


def read_json(data: bytes, encoding: str | None = None) -> Any:
    if (count := data.count(b"[") + data.count(b"{")) > BODY_CONTAINERS:
        detail = f"The body has {count:,} lists and objects, and may have {BODY_CONTAINERS:,}."
        raise refusal((), "invalid_value", detail)
    try:
        return _DECODER.decode(data.decode(json.detect_encoding(data)))
    except RecursionError:
        raise NotJsonError("is nested too deeply.") from None
    except UnicodeDecodeError as error:
        reason = f"byte {error.start} is not valid {error.encoding.upper()}"
    except json.JSONDecodeError as error:
        near = quote(error.doc[error.pos :]) if error.pos < len(error.doc) else "the end"
        where = f"line {error.lineno}, column {error.colno}"
        reason = f"{error.msg.removesuffix(' at')} at {near} ({where})" if data else "it is empty"
    except ValueError:  # Python will not read so many.
        raise refusal((), "invalid_value", "A whole number has thousands of digits.") from None
    if (encoding := "gzip" if data.startswith(_GZIP) else encoding) not in (None, "identity"):
        reason = f"its encoding is {quote(encoding)}. Send it uncompressed"
    raise NotJsonError(f"is not JSON: {reason}.")

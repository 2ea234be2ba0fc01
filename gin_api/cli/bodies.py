"""From a command's arguments to its route's body, so that both are read by one schema."""

import re
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any, BinaryIO

from click import UsageError

from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.replies import Json
from gin_api.requests.body import BODY_BYTES, NotJsonError, read_json

_COUNT = re.compile(r"\s*-?\d{1,9}\s*")


def merged(file: BinaryIO | None, **fields: Any) -> Json:
    """The body in `file`, with the fields that were given laid over it."""
    body = from_file(file) if file else {}
    if (fields.get("rules") or "").lstrip().startswith("{"):
        fields["rules"] = _object(fields["rules"].encode(errors="replace"), "--rules")
    if re.fullmatch(r"-?[0-9]{1,19}", fields.get("seed") or ""):
        fields["seed"] = int(fields["seed"])
    body.update((name, value) for name, value in fields.items() if value is not None)
    return body


def from_file(file: BinaryIO) -> Json:
    if len(data := file.read(BODY_BYTES + 1)) > BODY_BYTES:
        raise UsageError(f"The file is over {BODY_BYTES:,} bytes.")
    return _object(data, "The file")


def from_json(data: bytes, what: str) -> Any:
    try:
        return read_json(data)
    except NotJsonError as error:
        raise UsageError(f"{what} {error}") from None


def _object(data: bytes, what: str) -> Json:
    if not isinstance(found := from_json(data, what), dict):
        raise UsageError(f"{what} must hold a JSON object.")
    return found


def knock(sides: Sequence[str]) -> Json:
    """The fields for a knocker and the defenders, each given as cards or a count."""
    if not sides:
        return {}
    if not 2 <= len(sides) <= MOST_PLAYERS:
        raise UsageError("Give two to four hands, each in quotes, with the knocker's first.")
    knocker, *defenders = (
        {"deadwood": int(side)} if _COUNT.fullmatch(side) else {"hand": side} for side in sides
    )
    return {"knocker": knocker, "defenders": defenders}


def player(name: str) -> Any:
    """The function, or an instance of the class, that `MODULE:PLAYER` names."""
    sys.path.insert(0, "")  # As for `python -m`.
    try:
        found = resolve_name(name.replace(".py:", ":"))
    except (ValueError, AttributeError) as error:
        raise UsageError(f"{name} is not a MODULE:PLAYER that can be found: {error}.") from None
    if not callable(found):
        raise UsageError(f"{name} is not a player. Name a function in it, as in mybot:play.")
    return found() if isinstance(found, type) else found

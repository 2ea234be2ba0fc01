"""From a function's arguments to its route's body."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from marshmallow import Schema, missing

from gin_api.advisor.advice.results import Option
from gin_api.game.cards.card import Card
from gin_api.game.faults import quote, refusal
from gin_api.game.records.record import Record
from gin_api.game.referee.moves import Move
from gin_api.game.scoring.rules import Rules
from gin_api.requests.base import as_fields

Fields: TypeAlias = Mapping[str, Any]
CardLike: TypeAlias = Card | str | int | Fields | tuple[str | int, str]
CardsLike: TypeAlias = str | Iterable[CardLike]
MoveLike: TypeAlias = Move | Option | Fields | str | Card
RulesLike: TypeAlias = Rules | str | Fields | None
RecordLike: TypeAlias = Record | Fields

# A default for what a route requires, so that its lack is a fault and not a TypeError.
REQUIRED: Any = missing


def read(schema: Schema, arguments: dict[str, Any], record: object = None) -> dict[str, Any]:
    """`arguments` are a function's `locals()`, with any that it does not name under `more`.

    They are laid over the fields of `record`.
    """
    under = {} if record is None else as_fields(record)
    if not isinstance(under, Mapping):
        raise refusal((), "invalid_value", f"A record is a dict of fields, not {quote(record)}.")
    given = {
        name: value
        for name, value in arguments.items()
        if name in schema.fields and not (value is REQUIRED or (value is None and name in under))
    }
    values: dict[str, Any] = schema.load({**under, **given, **arguments.get("more", {})})
    return values


def check_callable(name: str, function: object, *, optional: bool = False) -> None:
    if not (callable(function) or (optional and function is None)):
        detail = f"{name} must be a function, not {quote(function)}."
        raise refusal((name,), "invalid_value", detail)

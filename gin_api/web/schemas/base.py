"""The base of every request schema: marshmallow's errors become faults."""

from collections.abc import Iterator
from contextvars import ContextVar
from difflib import get_close_matches
from itertools import islice
from typing import Any

from marshmallow import RAISE, Schema, ValidationError, missing

from gin_api.game.faults import MOST_FAULTS, Fault, InvalidInputError, Path, quote, shorten
from gin_api.web.body import RepeatedKeys

# How the request that is being read numbers the deck, for card fields at any depth.
NUMBERING: ContextVar[str | None] = ContextVar("numbering", default=None)

_NEAR = 0.7  # The share of letters, in order, that a misspelling has in common with its word.


def nearest(given: str, known: list[str]) -> str:
    """A suggestion to end a message with, or nothing if no known word is near."""
    word = shorten(given).strip().lower()
    jumbled = [name for name in known if sorted(name) == sorted(word)]
    matches = jumbled or get_close_matches(word, known, n=1, cutoff=_NEAR)
    return f"The nearest is {quote(matches[0])}." if matches else ""


def faults_in(messages: Any, path: Path = ()) -> Iterator[Fault]:
    """Flatten marshmallow's tree of messages. Our own fields put faults at its leaves."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from faults_in(inner, (*path, key))
        return
    for message in messages:
        if isinstance(message, Fault):
            yield message.under(*path)
        else:  # marshmallow's own two complaints, about a field that is missing or null.
            what = path[-1] if isinstance(path[-1], str) else "An item of the list"
            if "null" in message:
                yield Fault(path, "invalid_value", f"{what} cannot be null.")
            else:
                yield Fault(path, "missing_field", f"{what} is required.")


class RequestSchema(Schema):
    """A JSON object with known fields. An optional field that is null counts as left out."""

    class Meta:
        unknown = RAISE  # For the spec: `load` looks for unknown fields itself.

    keeps_null = False

    def build(self, values: dict[str, Any]) -> Any:
        """The domain value for these fields."""
        return values

    def read(self, body: object) -> Any:
        try:
            return self.load(body)
        except ValidationError as error:
            raise InvalidInputError(*faults_in(error.messages)) from None

    def load(self, data: Any, **_options: Any) -> Any:
        if not isinstance(data, dict):
            detail = f"A JSON object is needed here, not {quote(data)}."
            raise ValidationError([Fault((), "invalid_value", detail)])
        faults, values = list(islice(self._key_faults(data), MOST_FAULTS)), {}
        # marshmallow's own loop takes longer than an analysis does, and its errors hold the whole
        # body in a reference cycle.
        for name, field in self.load_fields.items():
            if name not in data and not field.required and field.load_default is missing:
                continue
            try:
                if self._keeps(name, value := field.deserialize(data.get(name, missing))):
                    values[name] = value
            except ValidationError as error:
                faults += islice(faults_in(error.messages, (name,)), MOST_FAULTS)
        try:
            if not faults:
                return self.build(values)
        except InvalidInputError as error:
            faults += error.faults
        raise ValidationError(faults)

    def _keeps(self, name: str, value: object) -> bool:
        return value is not None or self.keeps_null

    def _key_faults(self, data: dict[str, Any]) -> Iterator[Fault]:
        if isinstance(data, RepeatedKeys):
            detail = f"{quote(data.repeated)} is given twice."
            yield Fault((shorten(data.repeated),), "duplicate_field", detail)
        for key in data:
            if key not in self.load_fields:
                detail = f"{quote(key)} is not a field here. {nearest(key, [*self.load_fields])}"
                yield Fault((shorten(key),), "unknown_field", detail.strip())

"""The base of every schema: marshmallow's errors become faults."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, post_load, pre_load
from marshmallow.exceptions import SCHEMA

from gin_api.game.faults import MOST_FAULTS, Code, Fault, InvalidInputError, Path, quote, shorten
from gin_api.game.replies import Reply
from gin_api.game.scoring.entered import given_fields
from gin_api.requests.body import RepeatedKeys

_NEAR = 0.7  # The share of letters, in order, that a misspelling has in common with its word.


def invalid(path: Path, code: Code, detail: str) -> ValidationError:
    return ValidationError([Fault(path, code, detail)])


def nearest(given: str, known: list[str]) -> str:
    """A suggestion to end a message with, or nothing if no known word is near."""
    word = shorten(given).strip().lower()
    jumbled = [name for name in known if sorted(name) == sorted(word)]
    matches = jumbled or get_close_matches(word, known, n=1, cutoff=_NEAR)
    return f"The nearest is {quote(matches[0])}." if matches else ""


def as_fields(given: Any) -> Any:
    """A value of the library's, such as a `Turn`, is read as the dict of its fields."""
    return given_fields(given) if isinstance(given, Reply) else given


def refuse_repeated_key(given: object) -> None:
    if isinstance(given, RepeatedKeys):
        detail = f"{quote(given.repeated)} is given twice."
        raise invalid((shorten(given.repeated),), "duplicate_field", detail)


class RequestSchema(Schema):
    """An object with known fields, which `makes` a value. Its errors are lists of faults."""

    makes: ClassVar[Callable[..., Any]] = dict
    keeps_null = False  # Otherwise an optional field that is null counts as left out.

    @pre_load
    def _without_nulls(self, given: Any, **_: Any) -> dict[str, Any]:
        if type(given) is not dict and not isinstance(given := as_fields(given), Mapping):
            raise invalid((), "invalid_value", f"A JSON object is needed here, not {quote(given)}.")
        refuse_repeated_key(given)
        known = self.fields
        return {
            name: value
            for name, value in islice(given.items(), len(known) + MOST_FAULTS)
            if value is not None or self.keeps_null or name not in known or known[name].required
        }

    @post_load
    def _made(self, values: dict[str, Any], **_: Any) -> Any:
        return type(self).makes(**values)

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        raise ValidationError(self.faults(error, data))

    def faults(self, error: ValidationError, data: Any) -> list[Fault]:
        """In a fixed order, which marshmallow's own messages lack."""
        given = given if isinstance(given := as_fields(data), Mapping) else {}
        return [*islice(self._faults(error.messages_dict, given), MOST_FAULTS)]

    def _faults(self, messages: dict[str, list[Any]], given: Mapping[Any, Any]) -> Iterator[Fault]:
        for key in (key for key in given if key not in self.fields):
            name = shorten(key) if isinstance(key, str) else quote(key)
            detail = f"{quote(key)} is not a field here. {nearest(name, [*self.fields])}"
            yield Fault((name,), "unknown_field", detail.strip())
        for name in self.fields:
            for message in messages.get(name, ()):
                if isinstance(message, Fault):
                    yield message.under(name)
                elif name in given:  # marshmallow's own two complaints.
                    yield Fault((name,), "invalid_value", f"{name} cannot be null.")
                else:
                    yield Fault((name,), "missing_field", f"{name} is required.")
        yield from (x for x in messages.get(SCHEMA, ()) if isinstance(x, Fault))


class WholeRequest(RequestSchema):
    """The outermost schema, whose `load` raises `InvalidInputError`."""

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        raise InvalidInputError(*self.faults(error, data))

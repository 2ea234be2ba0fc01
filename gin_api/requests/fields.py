"""Plain fields. Each is strict about its type, and quotes what it refuses."""

import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Integral
from typing import Any, TypeGuard

from marshmallow import ValidationError, fields

from gin_api.game.cards.text import is_list
from gin_api.game.faults import MOST_FAULTS, Fault, InvalidInputError, quote
from gin_api.requests.base import invalid, nearest
from gin_api.requests.forms import NULL

LONGEST_NAME = 64


def described(
    description: str, required: bool = False, nullable: bool = True, **spec: Any
) -> dict[str, Any]:
    """A field's options. `spec` is copied into the OpenAPI document."""
    metadata = {"description": description, **spec}
    return {"required": required, "allow_none": nullable and not required, "metadata": metadata}


def faults_of(error: ValidationError) -> list[Fault]:
    """marshmallow's own complaint here is of a null."""
    null = Fault((), "invalid_value", "An item of the list cannot be null.")
    return [x if isinstance(x, Fault) else null for x in error.messages]


class Field(fields.Field[Any]):
    """A field whose `read` gives the value, or raises either kind of error."""

    def __init__(
        self,
        description: str,
        *,
        required: bool = False,
        name: str | None = None,  # For messages, where no schema names it.
        **spec: Any,
    ) -> None:
        super().__init__(**described(description, required, **spec))
        self.name = name
        for key, null in (("anyOf", NULL), ("enum", None)):
            if self.allow_none and key in spec:
                self.metadata = {**self.metadata, key: [*spec[key], null]}

    def read(self, given: Any) -> Any:
        raise NotImplementedError

    def load(self, given: object, *path: str) -> Any:
        """Read a value that comes by itself, and is at `path`."""
        try:
            return self._deserialize(given, None, None)
        except ValidationError as error:
            raise InvalidInputError(*faults_of(error)).under(*path) from None

    def wrong(self, wanted: str, given: object, hint: str = "") -> ValidationError:
        detail = f"{self.name or 'This'} must be {wanted}, not {quote(given)}. {hint}"
        return invalid((), "invalid_value", detail.strip())

    def _deserialize(self, value: Any, attr: Any, data: Any, **_options: Any) -> Any:
        try:
            return self.read(value)
        except InvalidInputError as error:
            raise ValidationError(list(error.faults)) from None


class Whole(Field):
    def __init__(self, description: str, low: int, high: int, **options: Any) -> None:
        super().__init__(description, type="integer", minimum=low, maximum=high, **options)
        self.low, self.high = low, high

    def read(self, given: Any) -> int:
        # A float that large is no longer the number that was written.
        exact = abs(given) < 2**63 if isinstance(given, float) else is_integer(given)
        if not exact or not self.low <= given <= self.high or given % 1:
            raise self.wrong(f"a whole number from {self.low:,} to {self.high:,}", given)
        return int(given)


def is_integer(given: object) -> TypeGuard[int]:
    return isinstance(given, int | Integral) and not isinstance(given, bool)


class Seed(Whole):
    def __init__(self, description: str, **options: Any) -> None:
        # What JSON parsers read as integers.
        super().__init__(description, -(2**63), 2**64 - 1, **options)


class Money(Field):
    def __init__(self, description: str, most: int) -> None:
        super().__init__(description, type="number", minimum=0, maximum=most)
        self.most = most

    def read(self, given: Any) -> Fraction:
        is_decimal = isinstance(given, Decimal) and given.is_finite()
        is_number = is_decimal or is_integer(given) or isinstance(given, float | Fraction)
        if not is_number or not 0 <= given <= self.most:
            raise self.wrong(f"a number from 0 to {self.most:,}, such as 0.05", given)
        # By its digits, so that 0.05 is five cents and not the float nearest to that.
        return Fraction(str(float(given)))


class Flag(Field):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, type="boolean", **options)

    def read(self, given: Any) -> bool:
        if not isinstance(given, bool):
            raise self.wrong("true or false", given)
        return given


class Choice(Field):
    def __init__(
        self, description: str, choices: Iterable[str], wanted: str = "", **options: Any
    ) -> None:
        self.choices = list(choices)
        self._wanted = wanted or f"one of {', '.join(self.choices)}"
        self._by_lower_case = {choice.lower(): choice for choice in self.choices}
        super().__init__(description, type="string", enum=self.choices, **options)

    def read(self, given: Any) -> str:
        if isinstance(given, str) and (choice := self._by_lower_case.get(given.strip().lower())):
            return choice
        hint = nearest(given, self.choices) if isinstance(given, str) else ""
        raise self.wrong(self._wanted, given, hint)


class Name(Field):
    def __init__(self, description: str, what: str = "a name", **options: Any) -> None:
        self._what = what
        super().__init__(description, type="string", minLength=1, maxLength=LONGEST_NAME, **options)

    def read(self, given: Any) -> str:
        if not isinstance(given, str) or not given.strip() or len(given) > LONGEST_NAME:
            raise self.wrong(f"{self._what} of 1 to {LONGEST_NAME} characters", given)
        # One that was read from a file may end in its line's end, and stored games have those.
        for name in (str(given), given.strip()):
            if not any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
                return name
        raise self.wrong(f"{self._what} without control characters", given)


class Items(fields.List[Any]):
    """A list whose length is checked before any item is read, and whose faults are limited."""

    def __init__(
        self, description: str, item: fields.Field[Any], fewest: int, most: int, **options: Any
    ) -> None:
        super().__init__(item, **described(description, minItems=fewest, maxItems=most, **options))
        self.fewest, self.most = fewest, most

    def _deserialize(self, value: Any, attr: Any, data: Any, **_options: Any) -> Any:
        if not isinstance(value, list) and is_list(value):
            value = [*islice(value, 2 * self.most)]
        if not isinstance(value, list) or not self.fewest <= len(value) <= self.most:
            wanted = self.most if self.fewest == self.most else f"{self.fewest} to {self.most:,}"
            given = f"{len(value):,}" if isinstance(value, list) else quote(value)
            detail = f"{self.name} must be a list of {wanted} items, not {given}."
            raise invalid((), "invalid_value", detail)
        return self.read(value)

    def read(self, given: list[Any]) -> Any:
        items: list[Any] = []
        faults: list[Fault] = []
        for place, item in enumerate(given):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                faults += (fault.under(place) for fault in faults_of(error))
                if len(faults) >= MOST_FAULTS:
                    break
        if faults:
            raise ValidationError(faults)
        return tuple(items)

"""Checks on what a Python caller passes. Each gives the value back, or refuses it at `path`."""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from numbers import Integral
from typing import Any, TypeVar, cast

import numpy as np

from gin_api.game.faults import (
    LONGEST_NUMBER,
    MOST_FAULTS,
    Fault,
    Faults,
    InvalidInputError,
    Path,
    quote,
    refusal,
    shorten,
)

Value = TypeVar("Value")


def wrong(wanted: str, given: object, path: Path) -> InvalidInputError:
    what = next((shorten(step) for step in reversed(path) if isinstance(step, str)), "This")
    return refusal(path, "invalid_value", f"{what} must be {wanted}, not {quote(given)}.")


def whole(given: Any, *path: str | int, low: int | None = None, high: int | None = None) -> int:
    exact = given.is_integer() if isinstance(given, float) else isinstance(given, int | Integral)
    if not exact or isinstance(given, bool) or (number := int(given)).bit_length() > LONGEST_NUMBER:
        raise wrong("a whole number", given, path)
    if (low is not None and number < low) or (high is not None and number > high):
        raise wrong(f"{low:,} or more" if high is None else f"{low:,} to {high:,}", given, path)
    return number


def flag(given: object, *path: str | int) -> bool:
    if given is not None and not (isinstance(given, int | np.bool_) and given in (0, 1)):
        raise wrong("true or false", given, path)
    return bool(given)


def choice(given: object, choices: Collection[Value], *path: str | int) -> Value:
    if not isinstance(given, str) or given not in choices:
        raise wrong(f"one of {', '.join(map(str, choices))}", given, path)
    return cast(Value, given)


def text(given: object, *path: str | int) -> str:
    if not isinstance(given, str):
        raise wrong("text", given, path)
    return given


def optional(given: object, read: Callable[..., Value], *arguments: Any) -> Value | None:
    return None if given is None else read(given, *arguments)


def items(given: object, read: Callable[[Any], Value], *path: str | int) -> tuple[Value, ...]:
    """Each item of a list, read. The faults of all are raised together."""
    if not is_list(given):
        raise wrong("a list", given, path)
    faults: list[Fault] = []
    found = []
    for place, item in enumerate(cast(Iterable[Any], given)):
        try:
            found.append(read(item))
        except InvalidInputError as error:
            faults += error.under(*path, place).faults
            if len(faults) >= MOST_FAULTS:
                break
    if faults:
        raise InvalidInputError(*faults)
    return tuple(found)


def is_list(given: object) -> bool:
    if type(given) in (list, tuple):  # Several times quicker than the test below.
        return True
    if isinstance(given, np.ndarray):
        return given.ndim > 0
    return isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping | int)


def parts(given: Any, read: Callable[[Any], Value], *path: str | int) -> Sequence[Value]:
    """As `items`, but a list that needs no reading stays the caller's own, to add to."""
    found = items(given, read, *path)
    unchanged = isinstance(given, list) and all(a is b for a, b in zip(given, found, strict=True))
    return cast(Sequence[Value], given) if unchanged else found


def by_name(given: object, read: Callable[..., Value], *path: str | int) -> dict[str, Value]:
    """A dict with text for keys. `read` takes each value and its path."""
    if not isinstance(given, Mapping) or not all(isinstance(key, str) for key in given):
        raise wrong("a dict by name", given, path)
    return {key: read(value, *path, key) for key, value in given.items()}


@cache
def _needs(kind: type) -> dict[str, bool]:
    return {name: x.default is x.empty for name, x in inspect.signature(kind).parameters.items()}


def built(given: object, kind: type[Value], *path: str | int) -> Value:
    """An instance of `kind`, or a dict of its fields as a route takes them."""
    if isinstance(given, kind):
        return given
    if not isinstance(given, Mapping):
        raise wrong(f"a {kind.__name__} or a dict of its fields", given, path)
    faults, needs = Faults(), _needs(cast(type, kind))
    for key in by_name(given, lambda value, *_: value, *path).keys() - needs.keys():
        faults.add((*path, key), "unknown_field", f"{quote(key)} is not a field here.")
    for name in (name for name, needed in needs.items() if needed and name not in given):
        faults.add((*path, name), "missing_field", f"{name} is required.")
    faults.raise_any()
    try:
        return kind(**given)
    except InvalidInputError as error:
        raise error.under(*path) from None


def set_fields(frozen: object, **values: object) -> None:
    """For the `__init__` of a frozen dataclass that takes more types than it holds."""
    for name, value in values.items():
        object.__setattr__(frozen, name, value)

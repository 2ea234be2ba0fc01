"""Checks on what a Python caller passes. Each gives the value back, or refuses it at `path`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from numbers import Integral
from typing import Any, TypeVar, cast

from gin_api.game.faults import Faults, InvalidInputError, Path, quote, refusal

Value = TypeVar("Value")


def wrong(wanted: str, given: object, path: Path) -> InvalidInputError:
    what = next((step for step in reversed(path) if isinstance(step, str)), "This")
    return refusal(path, "invalid_value", f"{what} must be {wanted}, not {quote(given)}.")


def whole(given: object, *path: str | int, low: int | None = None, high: int | None = None) -> int:
    if isinstance(given, bool) or not isinstance(given, int | Integral):
        raise wrong("a whole number", given, path)
    number = int(given)
    if (low is not None and number < low) or (high is not None and number > high):
        raise wrong(f"{low:,} or more" if high is None else f"{low:,} to {high:,}", given, path)
    return number


def flag(given: object, *path: str | int) -> bool:
    if given is not None and not (isinstance(given, Integral) and given in (0, 1)):
        raise wrong("true or false", given, path)
    return bool(given)


def choice(given: object, choices: Collection[Value], *path: str | int) -> Value:
    if not isinstance(given, str) or given not in choices:
        raise wrong(f"one of {', '.join(map(str, choices))}", given, path)
    return cast(Value, given)


def instance(given: object, kind: type[Value], *path: str | int) -> Value:
    if not isinstance(given, kind):
        raise wrong("text" if kind is str else f"a {kind.__name__}", given, path)
    return given


def optional(given: object, read: Callable[..., Value], *arguments: Any) -> Value | None:
    return None if given is None else read(given, *arguments)


def items(given: object, read: Callable[[Any], Value], *path: str | int) -> tuple[Value, ...]:
    """Each item of a list, read. The faults of all are raised together."""
    if not isinstance(given, Iterable) or isinstance(given, str | bytes | Mapping | int):
        raise wrong("a list", given, path)
    faults, found = Faults(), []
    for place, item in enumerate(given):
        try:
            found.append(read(item))
        except InvalidInputError as error:
            faults.found += error.under(*path, place).faults
    faults.raise_any()
    return tuple(found)


def instances(given: object, kind: type[Value], *path: str | int) -> tuple[Value, ...]:
    return items(given, lambda item: instance(item, kind), *path)


def by_name(given: object, read: Callable[..., Value], *path: str | int) -> dict[str, Value]:
    """A dict with text for keys. `read` takes each value and its path."""
    if not isinstance(given, Mapping) or not all(isinstance(key, str) for key in given):
        raise wrong("a dict by name", given, path)
    return {key: read(value, *path, key) for key, value in given.items()}


def set_fields(frozen: object, **values: object) -> None:
    """For the `__init__` of a frozen dataclass that takes more types than it holds."""
    for name, value in values.items():
        object.__setattr__(frozen, name, value)

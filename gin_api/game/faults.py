"""What is wrong with an input, and where."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from json.encoder import encode_basestring
from typing import Literal, TypeAlias

Path: TypeAlias = tuple[str | int, ...]
Code: TypeAlias = Literal[
    "invalid_card",
    "duplicate_card",
    "hand_size",
    "invalid_meld",
    "invalid_layoff",
    "illegal_knock",
    "impossible_history",
    "unknown_player",
    "duplicate_name",
    "unknown_field",
    "duplicate_field",
    "missing_field",
    "invalid_value",
    "unsupported_rule",
    "invalid_picture",
    "picture_too_large",
]

MOST_FAULTS = 50
_LONGEST_QUOTE = 40
_LONGEST_NUMBER = 1000  # In bits. Python refuses to write out thousands of digits.
_encode = json.JSONEncoder().encode


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong. `path` leads to it, such as `("hand", 3)`."""

    path: Path
    code: Code
    detail: str

    def under(self, *path: str | int) -> "Fault":
        return Fault(path + self.path, self.code, self.detail)


class InvalidInputError(ValueError):
    """The input cannot be answered. `faults` lists the reasons, up to 50."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = faults[:MOST_FAULTS]
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return " ".join(fault.detail for fault in self.faults)

    def under(self, *path: str | int) -> "InvalidInputError":
        return InvalidInputError(*(fault.under(*path) for fault in self.faults))


def refusal(path: Path, code: Code, detail: str) -> InvalidInputError:
    return InvalidInputError(Fault(path, code, detail))


@dataclass(slots=True)
class _Gathering:
    """Several times quicker than a generator would be."""

    found: list[Fault]
    path: Path

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if isinstance(error, InvalidInputError):
            self.found += [fault.under(*self.path) for fault in error.faults]
        return isinstance(error, InvalidInputError)


class Faults:
    """Gathers faults, so that the caller hears of all of them at once."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, path: Path, code: Code, detail: str) -> None:
        self.found.append(Fault(path, code, detail))

    def under(self, *path: str | int) -> "_Gathering":
        """Keep the faults that a `with` block raises, with `path` put in front of theirs."""
        return _Gathering(self.found, path)

    def raise_any(self) -> None:
        if self.found:
            raise InvalidInputError(*self.found)


@contextmanager
def located(*path: str | int) -> Iterator[None]:
    """Put `path` in front of the faults that a `with` block raises."""
    try:
        yield
    except InvalidInputError as error:
        raise error.under(*path) from None


def size_fault(path: Path, size: int, fewest: int, most: int) -> Fault:
    wanted = most if fewest == most else f"{fewest} {'or' if most == fewest + 1 else 'to'} {most}"
    given = "is 1 card" if size == 1 else f"are {size} cards"
    return Fault(path, "hand_size", f"There {given} here, and there must be {wanted}.")


def shorten(text: str) -> str:
    """The caller's text, cut short and safe to encode."""
    cut = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return cut.encode(errors="backslashreplace").decode()


def quote(given: object) -> str:
    """The caller's value, for a message."""
    if isinstance(given, str):
        return encode_basestring(shorten(given))
    if isinstance(given, list | tuple):
        return "a list"
    if isinstance(given, dict):
        return "an object"
    if not isinstance(given, int | float | None):
        return f"a value of type {shorten(type(given).__name__)}"
    if isinstance(given, int) and given.bit_length() > _LONGEST_NUMBER:
        return "a huge number"
    return shorten(_encode(given))

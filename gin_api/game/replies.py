"""How a result's type declares its JSON. Both the reply and the spec are made from that.

A field or a property is in the JSON if its type is `Annotated` with a description. Beside that may
stand a `Mark`, a `Key`, or a function that writes the value.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import (
    Annotated,
    Any,
    NamedTuple,
    Required,
    TypeAlias,
    get_args,
    get_origin,
    get_type_hints,
)

from gin_api.game.cards.bits import names_of
from gin_api.game.cards.card import Card, Cards, CornerRun

Json: TypeAlias = dict[str, Any]


class Mark(Enum):
    INLINE = auto()  # Its fields stand among this type's own. It needs no description.
    OPTIONAL = auto()  # It is left out where it is None.
    CHANCE = auto()  # These three tell the spec what a plain number or string is.
    CARD = auto()
    SEAT = auto()


@dataclass(frozen=True)
class Key:
    """A name in the JSON that is not the attribute's."""

    name: str


Chance: TypeAlias = Annotated[float, Mark.CHANCE]
CardName: TypeAlias = Annotated[str, Mark.CARD]
SeatName: TypeAlias = Annotated[str, Mark.SEAT]


class Declared(NamedTuple):
    attribute: str
    key: str
    hint: Any
    description: str
    inline: bool
    optional: bool
    write: Callable[[Any], Any]


@cache
def declared(kind: type) -> list[Declared]:
    hints = get_type_hints(kind, include_extras=True)
    for name in dir(kind):
        if isinstance(member := getattr(kind, name), property):
            hints[name] = get_type_hints(member.fget, include_extras=True)["return"]
    found = []
    for name, hint in hints.items():
        hint = get_args(hint)[0] if get_origin(hint) is Required else hint
        notes = hint.__metadata__ if get_origin(hint) is Annotated else ()
        description = next((x for x in notes if isinstance(x, str)), "")
        key = next((x.name for x in notes if isinstance(x, Key)), name)
        inline, optional = Mark.INLINE in notes, Mark.OPTIONAL in notes
        write = next(filter(callable, notes), as_json)
        if description or inline:
            found.append(Declared(name, key, hint, description, inline, optional, write))
    return found


class Reply:
    """A reply, or a part of one."""

    __slots__ = ()

    def to_dict(self) -> Json:
        """As the service gives it."""
        written: Json = {}
        kind: type = type(self)
        for attribute, key, _, _, inline, optional, write in declared(kind):
            value = getattr(self, attribute)
            if inline:
                written |= value.to_dict()
            elif value is not None:
                written[key] = value if write is as_json and type(value) in _PLAIN else write(value)
            elif not optional:
                written[key] = None
        return written


_PLAIN = frozenset({bool, int, str})


def as_json(value: Any) -> Any:
    if write := _WRITERS.get(type(value)):
        return write(value)
    return value.to_dict() if isinstance(value, Reply) else value


_WRITERS: dict[type, Callable[[Any], Any]] = {
    Card: str,
    Cards: lambda cards: names_of(cards.bits),
    CornerRun: lambda run: [*map(str, run)],
    dict: lambda by_name: {name: as_json(x) for name, x in by_name.items()},
    **dict.fromkeys((list, tuple), lambda items: [*map(as_json, items)]),
}


def rounded(digits: int) -> Callable[[float], float]:
    return lambda number: round(number, digits) + 0.0  # Adding 0.0 mends -0.0.


def rounded_chance(digits: int) -> Callable[[float], float]:
    """Only what is certain comes out as 0 or 1."""
    least, most = 10**-digits, 1 - 10**-digits
    return lambda x: x if x in (0, 1) else round(least if x < least else min(x, most), digits)


def shares(chances: dict[str, float]) -> Json:
    """Rounded so that they still add up to 1."""
    written = dict(zip(chances, map(rounded_chance(4), chances.values()), strict=True))
    largest = max(written, key=written.__getitem__)
    return written | {largest: round(written[largest] + 1 - sum(written.values()), 4)}

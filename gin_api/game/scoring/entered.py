"""What a player enters, such as a turn or a line of the sheet, written as a request has it."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from gin_api.game.replies import Json, Reply, as_json
from gin_api.game.scoring.rules import Rules


class Entered(Reply):
    """A dataclass with the fields of a request's schema, which describes them."""

    __slots__ = ()

    def to_dict(self) -> Json:
        """As a request has it."""
        return as_request(given_fields(self))


def given_fields(entered: Any) -> dict[str, Any]:
    """A dataclass's fields, but for those that are left at a default of nothing."""
    values = ((field, getattr(entered, field.name)) for field in fields(entered))
    return {field.name: x for field, x in values if x is not field.default or x}


def as_request(given: Mapping[str, Any]) -> Json:
    return {
        name: x.briefly() if isinstance(x, Rules) else as_json(x)
        for name, x in given.items()
        if (name, x) != ("multiplier", 1)
    }

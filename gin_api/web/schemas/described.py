"""Short ways to declare a reply's fields, each with its description."""

from collections.abc import Iterable
from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from gin_api.web.schemas.card_forms import NULL, reference
from gin_api.web.schemas.rules import ResolvedRules


class Reply(Schema):
    class Meta:
        unknown = EXCLUDE  # Leaves the spec open to fields that a later release adds.


def _options(text: str, null: bool = False, required: bool = True, **spec: Any) -> dict[str, Any]:
    return {"required": required, "allow_none": null, "metadata": {"description": text, **spec}}


def whole(text: str, **options: Any) -> fields.Integer:
    return fields.Integer(**_options(text, **options))


def number(text: str, **options: Any) -> fields.Float:
    return fields.Float(**_options(text, **options))


def chance(text: str, **options: Any) -> fields.Float:
    return number(text, minimum=0, maximum=1, **options)


def flag(text: str, **options: Any) -> fields.Boolean:
    return fields.Boolean(**_options(text, **options))


def string(text: str, **options: Any) -> fields.String:
    return fields.String(**_options(text, **options))


def one_of(text: str, choices: Iterable[str]) -> fields.String:
    return string(text, enum=list(choices))


def any_of(text: str, *schemas: type | str, null: bool = False, **options: Any) -> fields.Raw:
    kinds = [*map(reference, schemas), *([NULL] if null else [])]
    return fields.Raw(**_options(text, anyOf=kinds, **options))


def card(text: str, null: bool = False, **options: Any) -> fields.Raw:
    return any_of(text, "CardOrNull" if null else "Card", **options)


def cards(text: str, **options: Any) -> fields.List[Any]:
    return many(card("A card."), text, **options)


def nested(schema: type[Schema], text: str, **options: Any) -> fields.Nested:
    return fields.Nested(schema, **_options(text, **options))


def many(item: type[Schema] | fields.Field[Any], text: str, **options: Any) -> fields.List[Any]:
    inner = item if isinstance(item, fields.Field) else fields.Nested(item)
    return fields.List(inner, **_options(text, **options))


def by_key(values: fields.Field[Any], text: str, **options: Any) -> fields.Dict:
    return fields.Dict(keys=fields.String(), values=values, **_options(text, **options))


def resolved_rules() -> fields.Nested:
    return nested(ResolvedRules, "Every rule that was applied. It can be sent back as `rules`.")

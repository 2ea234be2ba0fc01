"""The spec's types: those made from the replies' own, and names for the enums and unions.

A client generator would make up worse names.
"""

from collections.abc import Iterable
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NewType,
    Union,
    get_args,
    get_origin,
)

from gin_api.advisor.advice.results import DecisionKind
from gin_api.advisor.choices import LEVELS, Effort, PlayFor, Style
from gin_api.advisor.reasons import results as reasons
from gin_api.advisor.review.results import Grade, Kind
from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import MeldType
from gin_api.game.cards.numberings import NUMBERINGS
from gin_api.game.play.standing import Phase
from gin_api.game.referee.moves import ACTIONS
from gin_api.game.referee.seats import SEATS
from gin_api.game.referee.state import Ending
from gin_api.game.referee.view import Draw
from gin_api.game.replies import Json, Mark, declared
from gin_api.game.scoring.entered import Entered
from gin_api.game.scoring.lines import LineOutcome
from gin_api.game.scoring.points import OUTCOMES
from gin_api.game.scoring.rules import PRESETS, Range, Rules
from gin_api.game.scoring.sheet import SafeCounts
from gin_api.requests.forms import CARD_TYPES, NULL, reference

_ENUMS: dict[str, Iterable[str]] = {
    "Action": ACTIONS,
    "Draw": get_args(Draw),
    "Seat": SEATS,
    "Phase": get_args(Phase),
    "Ending": get_args(Ending),
    "Outcome": OUTCOMES,
    "LineOutcome": get_args(LineOutcome),
    "MeldType": get_args(MeldType),
    "Numbering": NUMBERINGS,
    "Preset": PRESETS,
    "Level": LEVELS,
    "Effort": get_args(Effort),
    "OpponentStyle": get_args(Style),
    "AdviceDecision": get_args(DecisionKind),
    "ReviewedKind": get_args(Kind),
    "Grade": get_args(Grade),
    "ComparedEnding": get_args(reasons.Ending),
    "PlayFor": get_args(PlayFor),
} | {
    f"{rule.key.title().replace('_', '')}Rule": get_args(kind)
    for rule in declared(Rules)
    if get_origin(kind := get_args(rule.hint)[0]) is Literal
}
_NAME_OF_ENUM = {tuple(values): name for name, values in _ENUMS.items()}

NAMED_TYPES: dict[str, Json] = {
    **CARD_TYPES,
    **{name: {"type": "string", "enum": list(values)} for name, values in _ENUMS.items()},
    "Computers": {"type": "object", "additionalProperties": reference("Level")},
    "SafeCounts": {"type": "object", "additionalProperties": {"type": ["integer", "null"]}},
}
REPLY_TYPES: dict[str, Json] = {}  # Filled by `spec_type`.

# Where the spec's name for a type is not Python's.
_NAMES = {"Column": "SideScore", "HandResult": "TableResult", "Move": "LegalMove"}
_NAMES |= {"ProblemFault": "Fault", "Rules": "ResolvedRules"}
_NAMES |= {"ScoredGame": "Game", "Sheet": "ScoreSheet"}
_PLAIN = {bool: "boolean", int: "integer", float: "number", str: "string"}
_MARKED: dict[Mark, Json] = {
    Mark.CHANCE: {"type": "number", "minimum": 0, "maximum": 1},
    Mark.CARD: reference("Card"),
    Mark.SEAT: {"type": "string", "enum": list(SEATS)},
}


def spec_type(kind: type) -> str:
    """The name of a reply's type, which is added to the spec with all that it holds."""
    name = _NAMES.get(kind.__name__, kind.__name__)
    if name not in REPLY_TYPES:
        properties, required = _properties(kind)
        REPLY_TYPES[name] = {"type": "object", "properties": properties}
        REPLY_TYPES[name] |= {"required": required} if required else {}
    return name


def _properties(kind: type) -> tuple[Json, list[str]]:
    properties: Json = {}
    required: list[str] = []
    for field in declared(kind):
        if field.inline:
            inner, needed = _properties(get_args(field.hint)[0])
            properties, required = properties | inner, required + needed
            continue
        schema = _schema(field.hint, never_null=field.optional)
        properties[field.key] = {"description": field.description} | schema
        optional = field.optional or field.key in getattr(kind, "__optional_keys__", ())
        required += [] if optional else [field.key]
    return properties, required


def _schema(hint: Any, *, never_null: bool = False) -> Json:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        marked = next((_MARKED[x] for x in inner if x in _MARKED), None)
        limits = next(({"minimum": x[0], "maximum": x[1]} for x in inner if type(x) is Range), {})
        return (marked or _schema(inner[0], never_null=never_null)) | limits
    if origin in (Union, UnionType):
        kinds = [_schema(x) for x in inner if x is not NoneType]
        return {"anyOf": kinds} if never_null or NoneType not in inner else _or_null(kinds)
    if origin is Literal:
        return {"type": "string", "enum": list(inner)}
    if origin in (tuple, list) or hint is Cards:
        size = {} if inner[1:] in ((), (...,)) else {"minItems": len(inner), "maxItems": len(inner)}
        return {"type": "array", "items": _schema(inner[0] if inner else Card)} | size
    if origin is dict:
        by_key = {"type": "object", "additionalProperties": _schema(inner[1])}
        return reference("SafeCounts") if hint == SafeCounts else by_key
    if hint in _PLAIN:
        return {"type": _PLAIN[hint]}
    # What a reply gives for sending back is described by the schema that reads it.
    is_named = hint is Card or isinstance(hint, NewType) or issubclass(hint, Entered)
    return reference(hint if is_named else spec_type(hint))


def _or_null(kinds: list[Json]) -> Json:
    if kinds == [reference("Card")]:
        return reference("CardOrNull")
    if len(kinds) == 1 and "type" in kinds[0]:
        return kinds[0] | {"type": [kinds[0]["type"], "null"]}
    return {"anyOf": [*kinds, NULL]}


def with_names(schema: Any) -> Any:
    """The same schema, with a reference for each enum in it. One that has no name is an error."""
    if isinstance(schema, list):
        return [*map(with_names, schema)]
    if not isinstance(schema, dict):
        return schema
    schema = {key: with_names(value) for key, value in schema.items()}
    if values := schema.pop("enum", None):
        name = _NAME_OF_ENUM[tuple(value for value in values if value is not None)]
        nullable = "null" in schema.pop("type")
        schema["anyOf"] = [reference(name), *([NULL] if nullable else [])]
    if len(schema.get("anyOf", ())) == 1:
        schema |= schema.pop("anyOf")[0]
    return schema

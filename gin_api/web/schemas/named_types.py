"""Names for the spec's enums and unions. A client generator would make up worse ones."""

from collections.abc import Iterable
from typing import Any, get_args

from gin_api.advisor.belief.opponent import Style
from gin_api.advisor.levels import LEVELS
from gin_api.advisor.results import DecisionKind
from gin_api.advisor.review_results import Grade, Kind
from gin_api.advisor.settings import Effort
from gin_api.advisor.stakes.pricing import PlayFor
from gin_api.game.cards.numberings import NUMBERINGS
from gin_api.game.play.moves import ACTIONS
from gin_api.game.play.seats import SEATS
from gin_api.game.play.standing import Phase
from gin_api.game.play.state import Ending
from gin_api.game.play.view import Draw
from gin_api.game.printing import Json
from gin_api.game.scoring.points import OUTCOMES
from gin_api.game.scoring.rules import CHOICES, PRESETS
from gin_api.web.schemas.card_forms import CARD_TYPES, NULL, reference

_ENUMS: dict[str, Iterable[str]] = {
    "Action": ACTIONS,
    "Draw": get_args(Draw),
    "Seat": SEATS,
    "Phase": get_args(Phase),
    "Ending": get_args(Ending),
    "Outcome": OUTCOMES,
    "LineOutcome": (*OUTCOMES, "dead"),
    "MeldType": ("run", "set"),
    "Numbering": NUMBERINGS,
    "Preset": PRESETS,
    "Level": LEVELS,
    "Effort": get_args(Effort),
    "OpponentStyle": get_args(Style),
    "AdviceDecision": get_args(DecisionKind),
    "ReviewedKind": get_args(Kind),
    "Grade": get_args(Grade),
    "PlayFor": get_args(PlayFor),
} | {f"{rule.title().replace('_', '')}Rule": choices for rule, choices in CHOICES.items()}
_NAME_OF_ENUM = {tuple(values): name for name, values in _ENUMS.items()}

NAMED_TYPES: dict[str, Json] = {
    **CARD_TYPES,
    **{name: {"type": "string", "enum": list(values)} for name, values in _ENUMS.items()},
    # No enum, or a client made from this spec would fail on a code that a later release adds.
    "WhyCode": {"type": "string", "examples": ["safer"]},
    "Computers": {"type": "object", "additionalProperties": reference("Level")},
    "SafeCounts": {"type": "object", "additionalProperties": {"type": ["integer", "null"]}},
}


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

"""`rules`, going in and coming out. Both schemas are made from the `Rules` class."""

from dataclasses import replace
from typing import Any, get_args, get_type_hints

from marshmallow import EXCLUDE, Schema

from gin_api.game.scoring.rules import CHOICES, CLASSIC, DEFAULT_PRESET, PRESETS, RANGES, Rules
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.schemas.card_forms import reference
from gin_api.web.schemas.fields import Choice, Field, Flag, Whole

_MEANINGS = {
    "knock_limit": "The most deadwood that may knock.",
    "max_deadwood_cards": "The most unmelded cards that may knock, or null for any number.",
    "oklahoma": "Whether the value of the first upcard caps the knock limit.",
    "oklahoma_ace": "Whether an ace as the first upcard allows only gin, or a count of one.",
    "spade_doubles": "Whether a spade as the first upcard doubles the points and extra boxes.",
    "layoffs": "Whether defenders may lay off on the knocker's melds.",
    "gin_bonus": "The bonus for gin.",
    "big_gin_bonus": "The bonus for eleven melded cards, in place of gin's; null if not played.",
    "knock_bonus": "The bonus for a knock that wins. It is not paid on gin.",
    "undercut_bonus": "The bonus for an undercut.",
    "tie": "Whether equal counts are an undercut, score nothing, or go to the knocker.",
    "fiftieth_card": "Whether the last discard of a dead hand may be taken, but only to knock.",
    "opening": "Whether a card is turned up, or the first player is dealt eleven and discards.",
    "throw_back": "Whether a card taken from the pile may be that turn's discard.",
    "target": "The points that end a game.",
    "box_bonus": "What each box adds at the end. Every hand won is a box.",
    "gin_extra_boxes": "Extra boxes for gin or big gin.",
    "undercut_extra_boxes": "Extra boxes for an undercut.",
    "game_bonus": "The bonus for winning the game.",
    "shutout": "What is doubled when nobody but the winner has scored.",
    "next_dealer": "Who deals after a hand that somebody won.",
    "hollywood": "Whether each hand is scored into three games at once.",
}


def _rule_fields(*, required: bool) -> dict[str, Any]:
    made: dict[str, Field] = {}
    for name, hint in get_type_hints(Rules).items():
        if name in RANGES:
            made[name] = Whole(_MEANINGS[name], *RANGES[name], nullable=False)
        elif name in CHOICES:
            made[name] = Choice(_MEANINGS[name], CHOICES[name], nullable=False)
        else:
            made[name] = Flag(_MEANINGS[name], nullable=False)
        made[name].required, made[name].allow_none = required, type(None) in get_args(hint)
    return made


class HouseRules(RequestSchema.from_dict(_rule_fields(required=False))):  # type: ignore[misc]
    """A preset, and any rules that differ from it."""

    keeps_null = True

    preset = Choice(f"The rules to start from: `{DEFAULT_PRESET}` by default.", PRESETS)

    def build(self, values: dict[str, Any]) -> Rules:
        return replace(PRESETS[values.pop("preset", None) or DEFAULT_PRESET], **values)


class ResolvedRules(Schema.from_dict(_rule_fields(required=True))):  # type: ignore[misc]
    class Meta:
        unknown = EXCLUDE


class RulesField(Field):
    _house_rules = HouseRules()
    _preset = Choice("", PRESETS)
    _preset.name = "rules"

    def __init__(self) -> None:
        description = f"A preset's name, or house rules. `{DEFAULT_PRESET}` by default."
        forms = [{"type": "string", "enum": list(PRESETS)}, reference(HouseRules)]
        super().__init__(description, anyOf=forms)
        self.load_default = lambda: CLASSIC  # A plain value would be copied into the spec.

    def deserialize(self, value: Any, *place: Any, **options: Any) -> Any:
        rules = super().deserialize(value, *place, **options)
        return rules if isinstance(rules, Rules) else CLASSIC

    def read(self, given: Any) -> Any:
        if isinstance(given, dict):
            return self._house_rules.load(given)
        return PRESETS[self._preset.read(given)]

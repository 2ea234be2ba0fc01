"""`rules`: a preset's name, or house rules. Their fields are made from the `Rules` class."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args, get_origin

from gin_api.game.replies import Declared, declared
from gin_api.game.scoring.rules import DEFAULT_PRESET, PRESETS, Range, Rules
from gin_api.requests.base import RequestSchema
from gin_api.requests.fields import Choice, Field, Flag, Items, Whole
from gin_api.requests.forms import reference


def _field(rule: Declared) -> Field | Items:
    kind, *notes = get_args(rule.hint)
    if limits := next((note for note in notes if isinstance(note, Range)), None):
        return Whole(rule.description, *limits, nullable=kind is not int)
    if get_origin(kind) is tuple:
        items = get_args(kind)
        item = Whole("", *get_args(items[0])[1], required=True, name=f"Each of {rule.key}")
        return Items(rule.description, item, len(items), len(items), nullable=False)
    if kind is bool:
        return Flag(rule.description, nullable=False)
    return Choice(rule.description, get_args(kind), nullable=False)


def _house_rules(preset: str | None = None, **changes: Any) -> Rules:
    return replace(PRESETS[preset or DEFAULT_PRESET], **changes)


class HouseRules(RequestSchema.from_dict({x.key: _field(x) for x in declared(Rules)})):  # type: ignore[misc]
    """A preset, and any rules that differ from it."""

    makes, keeps_null = _house_rules, True

    preset = Choice(f"The rules to start from: `{DEFAULT_PRESET}` by default.", PRESETS)


class RulesField(Field):
    _house_rules = HouseRules()
    _preset = Choice("", PRESETS, name="rules")

    def __init__(self) -> None:
        description = f"A preset's name, or house rules. `{DEFAULT_PRESET}` by default."
        forms = [{"type": "string", "enum": list(PRESETS)}, reference(HouseRules)]
        super().__init__(description, anyOf=forms)

    def read(self, given: Any) -> Any:
        if isinstance(given, Mapping | Rules):
            return self._house_rules.load(given)
        return PRESETS[self._preset.read(given)]

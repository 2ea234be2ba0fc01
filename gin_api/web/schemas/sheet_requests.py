"""The request for a score sheet."""

from typing import Any

from gin_api.game.faults import refusal
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.scoring import entries
from gin_api.game.scoring.points import OUTCOMES
from gin_api.game.scoring.rules import MOST_POINTS
from gin_api.game.scoring.showdown import HIGHEST_MULTIPLIER
from gin_api.web import limits
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.schemas.card_forms import reference
from gin_api.web.schemas.fields import (
    Choice,
    Field,
    Flag,
    Items,
    Name,
    OneCard,
    RequestBody,
    Whole,
)
from gin_api.web.schemas.requests import KnockFields
from gin_api.web.schemas.rules import RulesField

# Room for the largest bonus and every player's deadwood, doubled.
_MOST_HAND_POINTS = 3 * MOST_POINTS


class PointsEntry(RequestSchema):
    winner = Name("Who won the hand. Left out of a tie.")
    points = Whole("The final points, bonus included.", 0, _MOST_HAND_POINTS, required=True)
    outcome = Choice("How the hand ended, for extra boxes. `knock` by default.", OUTCOMES)
    first_upcard = OneCard("With `spade_doubles`, a spade doubles the extra boxes.")
    multiplier = Whole(
        "Multiplies the extra boxes only: `points` is already multiplied.", 1, HIGHEST_MULTIPLIER
    )

    def build(self, values: dict[str, Any]) -> entries.PointsEntry:
        return entries.PointsEntry(values.pop("winner", None), **values)


class DeadEntry(RequestSchema):
    dead = Flag("Always true: the stock ran out.", required=True)
    first_upcard = OneCard("Allowed for the record. It changes nothing.")

    def build(self, values: dict[str, Any]) -> entries.DeadEntry:
        if not values["dead"]:
            detail = "dead can only be true. Give a played hand's winner and points, or its sides."
            raise refusal(("dead",), "invalid_value", detail)
        return entries.DeadEntry()


class ShowdownEntry(KnockFields):
    def build(self, values: dict[str, Any]) -> entries.ShowdownEntry:
        return entries.ShowdownEntry(**values)


class _EntryField(Field):
    """One of several kinds of entry: the kind whose fields it has most of."""

    def __init__(self, description: str, *kinds: type[RequestSchema]) -> None:
        super().__init__(description, required=True, oneOf=[reference(kind) for kind in kinds])
        self.kinds = [kind() for kind in kinds]

    def read(self, given: Any) -> Any:
        keys = given.keys() if isinstance(given, dict) else set()
        return max(self.kinds, key=lambda kind: sum(k in keys for k in kind.fields)).load(given)


_TABLE_KINDS = (PointsEntry, DeadEntry, ShowdownEntry)


class TeamEntry(RequestSchema):
    tables = Items(
        "The hand at each table.", _EntryField("One table.", *_TABLE_KINDS), 2, 2, required=True
    )

    def build(self, values: dict[str, Any]) -> entries.TeamEntry:
        return entries.TeamEntry(**values)


ENTRY_SCHEMAS = (*_TABLE_KINDS, TeamEntry)


def players() -> Items:
    name = Name("A name.", required=True)
    return Items("The names, in seat order.", name, 2, MOST_PLAYERS, required=True)


def first_dealer() -> Name:
    return Name("Who dealt first. The first player by default.")


class ScoreGameRequest(RequestBody):
    players = players()
    hands = Items(
        "Every hand so far, oldest first.",
        _EntryField("One hand.", *ENTRY_SCHEMAS),
        0,
        limits.SHEET_HANDS,
        required=True,
    )
    first_dealer = first_dealer()
    dealers = Items(
        "By hand, who dealt out of turn. The deal passes on from them. One more names the next.",
        Name("A name, or null where the deal passed by the rules."),
        0,
        limits.SHEET_HANDS + 1,
    )
    teams = Items(
        "Two partnerships.",
        Items("Two partners.", Name("A name.", required=True), 2, 2, required=True),
        2,
        2,
    )
    rules = RulesField()

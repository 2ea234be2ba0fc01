"""The request for a score sheet."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from marshmallow import validates_schema

from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.scoring import entries
from gin_api.game.scoring.points import OUTCOMES
from gin_api.game.scoring.rules import MOST_POINTS
from gin_api.game.scoring.seating import MOST_PARTNERS
from gin_api.requests.base import RequestSchema, as_fields, invalid
from gin_api.requests.cards import OneCard, RequestBody
from gin_api.requests.fields import Choice, Field, Flag, Items, Money, Name, Whole
from gin_api.requests.forms import reference
from gin_api.requests.hands import KnockFields, Multiplier
from gin_api.requests.rules import RulesField

MOST_SHEET_HANDS = 5_000
_HIGHEST_STAKE = 10_000
# Room for the largest bonus and every player's deadwood, doubled.
MOST_HAND_POINTS = 3 * MOST_POINTS


class PointsEntry(RequestSchema):
    makes = partial(entries.PointsEntry, winner=None)

    winner = Name("Who won the hand. Left out of a tie.")
    points = Whole("The final points, bonus included.", 0, MOST_HAND_POINTS, required=True)
    outcome = Choice("How the hand ended, for extra boxes. `knock` by default.", OUTCOMES)
    first_upcard = OneCard("With `spade_doubles`, a spade doubles the extra boxes.")
    multiplier = Multiplier("Multiplies the extra boxes only: `points` is already multiplied.")
    sat_out = Name("With three or four players, who sat the hand out, and so may deal next.")

    @validates_schema
    def _can_be_scored(self, entry: dict[str, Any], **_: Any) -> None:
        points, times = entry["points"], entry.get("multiplier", 1)
        if entry.get("outcome") == "tie" and ("winner" in entry or points):
            raise invalid(("outcome",), "invalid_value", "A tie has no winner and no points.")
        if points % times:
            detail = (
                f"Give the final points, already multiplied: {points} is not {times} times any "
                "score."
            )
            raise invalid(("points",), "invalid_value", detail)


def _dead(dead: bool, **_for_the_record: object) -> entries.DeadEntry:
    if not dead:
        detail = "dead can only be true. Give a played hand's winner and points, or its sides."
        raise invalid(("dead",), "invalid_value", detail)
    return entries.DeadEntry()


class DeadEntry(RequestSchema):
    makes = _dead

    dead = Flag("Always true: the stock ran out.", required=True)
    first_upcard = OneCard("Allowed for the record. It changes nothing.")


class ShowdownEntry(KnockFields):
    makes = entries.ShowdownEntry


class _Entry(Field):
    """One of several kinds of entry: the kind whose fields it has most of."""

    def __init__(self, description: str, *kinds: type[RequestSchema]) -> None:
        super().__init__(description, required=True, oneOf=[reference(kind) for kind in kinds])
        self.kinds = [kind() for kind in kinds]

    def read(self, given: Any) -> Any:
        keys = fields if isinstance(fields := as_fields(given), Mapping) else ()
        return max(self.kinds, key=lambda kind: sum(k in keys for k in kind.fields)).load(given)


_TABLE_KINDS = (PointsEntry, DeadEntry, ShowdownEntry)


class TeamEntry(RequestSchema):
    makes = entries.TeamEntry

    tables = Items(
        "The hand at each table: one for each pair.",
        _Entry("One table.", *_TABLE_KINDS),
        2,
        MOST_PARTNERS,
        required=True,
    )


ENTRY_SCHEMAS = (*_TABLE_KINDS, TeamEntry)


class Players(Items):
    def __init__(self, most: int = MOST_PLAYERS, *, required: bool = True) -> None:
        name = Name("A name.", required=True)
        super().__init__("The names, in seat order.", name, 2, most, required=required)


class GameFields(RequestSchema):
    players = Players()
    first_dealer = Name("Who dealt first. The first player by default.")
    rules = RulesField()


class Ended(Flag):
    def __init__(self) -> None:
        super().__init__(
            "Whether the players have agreed to stop. Every open game ends where it stands, with "
            "its boxes but no game bonus or shutout, and the highest total wins."
        )


class ScoreGameRequest(GameFields, RequestBody):
    players = Players(2 * MOST_PARTNERS)
    hands = Items(
        "Every hand so far, oldest first.",
        _Entry("One hand.", *ENTRY_SCHEMAS),
        0,
        MOST_SHEET_HANDS,
        required=True,
    )
    dealers = Items(
        "By hand, who dealt out of turn. The deal passes on from them. One more names the next.",
        Name("A name, or null where the deal passed by the rules."),
        0,
        MOST_SHEET_HANDS + 1,
    )
    teams = Items(
        f"Two partnerships of equal size. More than {MOST_PLAYERS} players need them.",
        Items("The partners.", Name("A name.", required=True), 2, MOST_PARTNERS, required=True),
        2,
        2,
    )
    stake = Money("The money for one point. Each payment then has an `amount`.", _HIGHEST_STAKE)
    ended = Ended()

    @validates_schema
    def _has_no_spare_dealer(self, sheet: dict[str, Any], **_: Any) -> None:
        if len(sheet.get("dealers", ())) > len(sheet["hands"]) + 1:
            detail = "There may be a dealer for each hand, and one more for the next."
            raise invalid(("dealers",), "invalid_value", detail)

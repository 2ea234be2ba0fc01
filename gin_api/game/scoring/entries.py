"""The kinds of entry that are written on a score sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from gin_api.game.arguments import built, choice, optional, parts, set_fields, text, whole, wrong
from gin_api.game.cards.bits import NAMES
from gin_api.game.cards.card import NO_CARD, Card, CardLike, as_card
from gin_api.game.printing import Json, without_none
from gin_api.game.scoring.points import OUTCOMES, Outcome
from gin_api.game.scoring.sides import Side, SideLike, as_defenders, as_side


def _terms(first_upcard: Card, multiplier: int) -> Json:
    agreed = multiplier if multiplier != 1 else None
    return without_none(first_upcard=NAMES.get(first_upcard), multiplier=agreed)


@dataclass(frozen=True, slots=True, init=False)
class PointsEntry:
    """Final points. The other fields bear only on extra boxes."""

    winner: str | None
    points: int
    outcome: Outcome
    first_upcard: Card
    multiplier: int

    def __init__(
        self,
        winner: str | None,
        points: int,
        outcome: Outcome = "knock",
        first_upcard: CardLike | None = NO_CARD,
        multiplier: int = 1,
    ) -> None:
        set_fields(
            self,
            winner=optional(winner, text, "winner"),
            points=whole(points, "points"),
            outcome=choice(outcome, OUTCOMES, "outcome"),
            first_upcard=as_card(first_upcard, "first_upcard"),
            multiplier=whole(multiplier, "multiplier"),
        )

    def to_dict(self) -> Json:
        won = {"winner": self.winner, "points": self.points, "outcome": self.outcome}
        return won | _terms(self.first_upcard, self.multiplier)


@dataclass(frozen=True, slots=True)
class DeadEntry:
    """A hand in which the stock ran out."""

    def to_dict(self) -> Json:
        return {"dead": True}


@dataclass(frozen=True, slots=True, init=False)
class ShowdownEntry:
    """A knock between named sides."""

    knocker: Side
    defenders: Sequence[Side]
    first_upcard: Card
    multiplier: int

    def __init__(
        self,
        knocker: SideLike,
        defenders: Sequence[SideLike] | SideLike,
        first_upcard: CardLike | None = NO_CARD,
        multiplier: int = 1,
    ) -> None:
        set_fields(
            self,
            knocker=as_side(knocker, "knocker"),
            defenders=as_defenders(defenders),
            first_upcard=as_card(first_upcard, "first_upcard"),
            multiplier=whole(multiplier, "multiplier"),
        )

    def to_dict(self) -> Json:
        return {
            "knocker": self.knocker.to_dict(),
            "defenders": [side.to_dict() for side in self.defenders],
            **_terms(self.first_upcard, self.multiplier),
        }


TableEntry: TypeAlias = PointsEntry | DeadEntry | ShowdownEntry


@dataclass(frozen=True, slots=True, init=False)
class TeamEntry:
    """One deal of a partnership game, played at two tables."""

    tables: Sequence[TableEntry]

    def __init__(self, tables: Sequence[TableEntry | Mapping[str, Any]]) -> None:
        set_fields(self, tables=parts(tables, _as_table, "tables"))

    def to_dict(self) -> Json:
        return {"tables": [table.to_dict() for table in self.tables]}


Entry: TypeAlias = TableEntry | TeamEntry


def as_entry(given: object) -> Entry:
    """An entry, or a dict of one as `/v1/score/game` takes it."""
    if isinstance(given, TeamEntry) or (isinstance(given, Mapping) and "tables" in given):
        return built(given, TeamEntry)
    return _as_table(given)


def _as_table(given: object) -> TableEntry:
    if isinstance(given, TableEntry):
        return given
    if not isinstance(given, Mapping):
        raise wrong("a PointsEntry, a ShowdownEntry or a DeadEntry", given, ())
    if given.get("dead") is True and given.keys() <= {"dead", "first_upcard"}:
        return DeadEntry()
    if "knocker" in given or "defenders" in given:
        return built(given, ShowdownEntry)
    return built({"winner": None, **given}, PointsEntry)

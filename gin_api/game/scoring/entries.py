"""The kinds of entry that are written on a score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from gin_api.game.cards.card import Card
from gin_api.game.scoring.entered import Entered
from gin_api.game.scoring.points import Outcome
from gin_api.game.scoring.sides import Side


@dataclass(frozen=True, slots=True)
class PointsEntry(Entered):
    """Final points. The other fields bear only on extra boxes, and `sat_out` on the next deal."""

    winner: str | None
    points: int
    outcome: Outcome = "knock"
    first_upcard: Card | None = None
    multiplier: int = 1
    sat_out: str | None = None


@dataclass(frozen=True, slots=True)
class DeadEntry(Entered):
    """A hand in which the stock ran out."""

    dead: bool = True


@dataclass(frozen=True, slots=True)
class ShowdownEntry(Entered):
    """A knock between named sides."""

    knocker: Side
    defenders: Sequence[Side]
    first_upcard: Card | None = None
    multiplier: int = 1


TableEntry: TypeAlias = PointsEntry | DeadEntry | ShowdownEntry


@dataclass(frozen=True, slots=True)
class TeamEntry(Entered):
    """One deal of a partnership game, with a table for each pair."""

    tables: Sequence[TableEntry]


Entry: TypeAlias = TableEntry | TeamEntry

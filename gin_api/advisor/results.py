"""What advice consists of."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gin_api.game.cards.bits import Card, Cards
from gin_api.game.cards.layouts import Layout

Decision: TypeAlias = Literal["draw", "discard"]
Action: TypeAlias = Literal["take", "draw_stock", "pass", "discard", "knock", "gin", "big_gin"]


@dataclass(frozen=True, slots=True)
class Option:
    """A legal action. Its estimates are None if it was ruled out without simulation."""

    action: Action
    card: Card
    deadwood: int
    outs: Cards
    layout: Layout | None = None
    danger: float | None = None
    undercut_risk: float | None = None
    expected_points: float | None = None
    margin: float | None = None
    win_probability: float | None = None
    simulations: int = 0
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Opponent:
    """What the play so far says of the next player."""

    known: Cards
    cards: dict[Card, float]
    expected_deadwood: float
    knocks_early: float


@dataclass(frozen=True, slots=True)
class Advice:
    decision: Decision
    options: tuple[Option, ...]
    close: bool
    opponent: Opponent
    stock: int
    pile: tuple[Card, ...]
    warnings: tuple[str, ...]

    @property
    def best(self) -> Option:
        return self.options[0]

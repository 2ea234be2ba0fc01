"""What advice consists of."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from gin_api.advisor.belief.styles import StyleName
from gin_api.advisor.network.forecast import Result
from gin_api.game.cards.bits import CardBit, CardBits
from gin_api.game.cards.layouts import Layout
from gin_api.game.play.legal import Action, Move

Decision: TypeAlias = Literal["draw", "discard"]
Why: TypeAlias = dict[str, Any]  # A `code`, and the cards (by name) and numbers of its sentence.


@dataclass(frozen=True, slots=True)
class Option:
    """A legal action, with the fields that `/v1/advice` gives it."""

    action: Action
    card: CardBit
    deadwood: int
    outs: CardBits
    layout: Layout | None = None
    danger: float | None = None
    undercut_risk: float | None = None
    expected_points: float = 0.0
    margin: float = 0.0
    win_probability: float | None = None
    simulations: int = 0
    reason: str = ""
    loss: float = 0.0
    outcomes: dict[Result, float] = field(default_factory=dict)
    then: Move | None = None
    why: Why = field(default_factory=dict)

    @property
    def move(self) -> Move:
        melds = tuple(meld.cards for meld in self.layout.melds) if self.layout else None
        return Move(self.action, self.card, melds)


@dataclass(frozen=True, slots=True)
class Opponent:
    """What the play so far says of the next player."""

    known: CardBits
    cards: dict[CardBit, float]
    expected_deadwood: float
    knocks_early: float
    styles: dict[StyleName, float]
    summary: str


@dataclass(frozen=True, slots=True)
class Advice:
    decision: Decision
    options: tuple[Option, ...]
    close: bool
    opponent: Opponent
    stock: int
    pile: tuple[CardBit, ...]
    warnings: tuple[str, ...]
    choice: Option

    @property
    def best(self) -> Option:
        return self.options[0]

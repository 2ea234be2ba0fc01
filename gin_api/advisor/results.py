"""What advice consists of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from gin_api.advisor.belief.styles import StyleName
from gin_api.advisor.network.forecast import Result
from gin_api.advisor.stakes.pricing import PlayFor
from gin_api.game.cards.bits import NAMES, card_names
from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import Layout
from gin_api.game.play.moves import Action, Move
from gin_api.game.printing import Json, Printable, rounded, table
from gin_api.game.scoring.rules import Rules

DecisionKind: TypeAlias = Literal["draw", "discard"]
Why: TypeAlias = dict[str, Any]  # A `code`, and the cards (by name) and numbers of its sentence.
Note: TypeAlias = dict[str, Any]  # The same, with its sentence as `text`.

_OPTIONS_PRINTED, _NOTES_PRINTED = 5, 3


class _Column(NamedTuple):
    heading: str
    field: str
    form: str


_COLUMNS = [
    _Column("deadwood", "deadwood", "d"),
    _Column("points", "expected_points", "+.1f"),
    _Column("game", "win_probability", ".1%"),
    _Column("settlement", "expected_settlement", "+.1f"),
]


def _shares(chances: Mapping[Any, float]) -> Json:
    """Rounded so that they still add up to 1."""
    shares = {name: round(chance, 4) for name, chance in chances.items()}
    largest = max(shares, key=shares.__getitem__)
    shares[largest] = round(shares[largest] + 1 - sum(shares.values()), 4)
    return shares


@dataclass(frozen=True, slots=True, repr=False)
class Option(Printable):
    """A legal action, with the fields that `/v1/advice` gives it."""

    action: Action
    card: Card
    deadwood: int
    outs: Cards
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
    cost: float = 0.0
    expected_settlement: float | None = None

    @property
    def move(self) -> Move:
        melds = tuple(meld.cards for meld in self.layout.melds) if self.layout else None
        return Move(self.action, self.card, melds)

    def __str__(self) -> str:
        return self.reason

    def to_dict(self) -> Json:
        shown = self.layout.to_dict() if self.layout else {}
        return {
            "action": self.action,
            "card": NAMES.get(self.card),
            "deadwood": self.deadwood,
            "expected_points": rounded(self.expected_points, 2),
            "loss": rounded(self.loss, 2),
            "cost": rounded(self.cost, 2),
            "margin": rounded(self.margin, 2),
            "win_probability": rounded(self.win_probability, 4),
            "expected_settlement": rounded(self.expected_settlement, 2),
            "outcomes": _shares(self.outcomes),
            "simulations": self.simulations,
            "then": self.then and self.then.to_dict(),
            "danger": rounded(self.danger, 3),
            "outs": card_names(self.outs),
            "melds": shown.get("melds"),
            "deadwood_cards": shown.get("deadwood_cards"),
            "undercut_risk": rounded(self.undercut_risk, 3),
            "reason": self.reason,
            "why": dict(self.why),
        }


@dataclass(frozen=True, slots=True)
class Opponent:
    """What the play so far says of the next player."""

    known: Cards
    cards: dict[Card, float]
    expected_deadwood: float
    knocks_early: float
    styles: dict[StyleName, float]
    summary: str

    def to_dict(self) -> Json:
        return {
            "known": card_names(self.known),
            "cards": {NAMES[card]: round(chance, 3) for card, chance in self.cards.items()},
            "expected_deadwood": round(self.expected_deadwood, 1),
            "knocks_early": round(self.knocks_early, 2),
            "styles": _shares(self.styles),
            "summary": self.summary,
        }


@dataclass(frozen=True, slots=True, repr=False)
class Advice(Printable):
    """What `advise` gives: every legal action, best first."""

    decision: DecisionKind
    options: tuple[Option, ...]
    close: bool
    opponent: Opponent
    stock: int
    pile: tuple[Card, ...]
    warnings: tuple[str, ...]
    choice: Option
    rules: Rules
    notes: tuple[Note, ...] = ()
    play_for: PlayFor = "points"

    @property
    def best(self) -> Option:
        return self.options[0]

    def __str__(self) -> str:
        shown = [x for x in _COLUMNS if getattr(self.best, x.field) is not None]
        rows = [["", *(column.heading for column in shown)]] + [
            [option.move, *(format(getattr(option, x.field), x.form) for x in shown)]
            for option in self.options[:_OPTIONS_PRINTED]
        ]
        notes = [note["text"] for note in self.notes[:_NOTES_PRINTED]]
        return "\n".join([str(self.best), table(rows, "<>>>>"), *notes, *self.warnings])

    def to_dict(self) -> Json:
        """The reply of `/v1/advice`."""
        return {
            "decision": self.decision,
            "best": self.best.to_dict(),
            "choice": self.choice.to_dict(),
            "options": [option.to_dict() for option in self.options],
            "close": self.close,
            "play_for": self.play_for,
            "notes": [dict(note) for note in self.notes],
            "opponent": self.opponent.to_dict(),
            "stock": self.stock,
            "pile": [NAMES[card] for card in self.pile],
            "warnings": list(self.warnings),
            "rules": self.rules.to_dict(),
        }

"""What a review consists of."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gin_api.advisor.levels import USUAL_LOSS, Level
from gin_api.advisor.results import Option
from gin_api.game.cards.bits import NAMES, card_names
from gin_api.game.cards.card import Card, Cards
from gin_api.game.printing import Json, Printable, listed, rounded
from gin_api.game.scoring.rules import Rules

Grade: TypeAlias = Literal["good", "doubtful", "mistake", "blunder"]
Kind: TypeAlias = Literal["draw", "discard", "layout"]


@dataclass(frozen=True, slots=True, repr=False)
class Decision(Printable):
    turn: int
    decision: Kind
    hand: Cards
    upcard: Card
    played: Option
    best: Option
    loss: float
    grade: Grade
    reason: str
    luck: float | None = None  # Of the draw from the stock that led to it.

    def __str__(self) -> str:
        verdict = f"Turn {self.turn + 1}, {self.grade} ({self.loss:.1f} points)"
        return f"{verdict}, holding {self.hand}. {self.reason}"

    def to_dict(self) -> Json:
        return {
            "turn": self.turn,
            "decision": self.decision,
            "hand": card_names(self.hand),
            "upcard": NAMES.get(self.upcard),
            "played": self.played.to_dict(),
            "best": self.best.to_dict(),
            "loss": rounded(self.loss, 2),
            "grade": self.grade,
            "reason": self.reason,
            "luck": rounded(self.luck, 2),
        }


@dataclass(frozen=True, slots=True)
class Summary:
    decisions: int
    loss: float
    loss_per_decision: float
    level: Level | None  # None if there was no decision to make.
    grades: dict[Grade, int]
    luck: float
    possible_levels: tuple[Level, ...] = ()

    def __str__(self) -> str:
        if not self.decisions:
            return "There was no decision to make."
        grades = ", ".join(f"{grade} {count}" for grade, count in self.grades.items() if count)
        levels = listed(self.possible_levels, "or")
        cost = f"They gave up {self.loss:.1f} points, as {levels} play might."
        return f"Moves: {grades}. {cost} Luck of the draws: {self.luck:+.1f}."

    def to_dict(self) -> Json:
        return {
            "decisions": self.decisions,
            "loss": rounded(self.loss, 2),
            "loss_per_decision": rounded(self.loss_per_decision, 2),
            "level": self.level,
            "possible_levels": list(self.possible_levels),
            "usual_loss": dict(USUAL_LOSS),
            "grades": dict(self.grades),
            "luck": rounded(self.luck, 2),
        }


@dataclass(frozen=True, slots=True, repr=False)
class Review(Printable):
    """What `review` gives. It prints the moves that were less than good."""

    player: str
    decisions: tuple[Decision, ...]
    summary: Summary
    rules: Rules

    def __str__(self) -> str:
        slips = [decision for decision in self.decisions if decision.grade != "good"]
        return "\n".join(map(str, [*slips, self.summary]))

    def to_dict(self) -> Json:
        """The reply of `/v1/review`."""
        return {
            "player": self.player,
            "decisions": [decision.to_dict() for decision in self.decisions],
            "summary": self.summary.to_dict(),
            "rules": self.rules.to_dict(),
        }

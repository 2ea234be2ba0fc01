"""What a review consists of."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, TypedDict

from gin_api.advisor.advice.results import Option
from gin_api.advisor.choices import USUAL_LOSS, Level
from gin_api.advisor.reasons.figures import Points
from gin_api.game.cards.card import Card, Cards
from gin_api.game.printing import Printable, listed
from gin_api.game.replies import Reply, SeatName, rounded
from gin_api.game.scoring.rules import AppliedRules

Grade: TypeAlias = Literal["good", "doubtful", "mistake", "blunder"]
Kind: TypeAlias = Literal["draw", "discard", "layout"]

# The least loss of each grade, before any multiplier.
GRADES: dict[Grade, float] = {"good": 0, "doubtful": 1, "mistake": 2.5, "blunder": 6}


class Grades(TypedDict):
    good: Annotated[int, f"The decisions that lost under {GRADES['doubtful']} point."]
    doubtful: Annotated[int, f"Under {GRADES['mistake']} points."]
    mistake: Annotated[int, f"Under {GRADES['blunder']} points."]
    blunder: Annotated[int, f"{GRADES['blunder']} points or more."]


@dataclass(frozen=True, slots=True, repr=False)
class ReviewedDecision(Printable, Reply):
    turn: Annotated[
        int, "The index in `history`. A pass that was left out has that of the next turn."
    ]
    decision: Annotated[Kind, "`layout` comes only where other melds were advised."]
    hand: Annotated[Cards, "The player's cards at the time."]
    upcard: Annotated[Card | None, "The card on offer, for a draw."]
    played: Annotated[Option, "The move that was made."]
    best: Annotated[Option, "The move that was advised."]
    loss: Annotated[Points, "The played move's `cost`."]
    grade: Annotated[Grade, "By `loss`, before any multiplier."]
    reason: Annotated[str, "Why the move was right, or what was better and why."]
    luck: Annotated[
        float | None, "The luck of the draw from the stock that led to this.", rounded(2)
    ]

    def __str__(self) -> str:
        verdict = f"Turn {self.turn + 1}, {self.grade} ({self.loss:.1f} points)"
        return f"{verdict}, holding {self.hand}. {self.reason}"


@dataclass(frozen=True, slots=True)
class ReviewSummary(Reply):
    decisions: Annotated[int, "How many decisions there were. Forced moves are none."]
    loss: Annotated[Points, "The points that they gave up in all."]
    loss_per_decision: Annotated[Points, "The same, for each."]
    level: Annotated[
        Level | None, "The level whose play loses about as much. Null without a decision."
    ]
    possible_levels: Annotated[
        tuple[Level, ...],
        "Every level that could well lose as much over so few decisions, the weakest first.",
    ]
    grades: Annotated[Grades, "How many decisions have each grade."]
    luck: Annotated[
        Points, "How many points better than the average the draws from the stock were."
    ]

    @property
    def usual_loss(
        self,
    ) -> Annotated[
        dict[Level, float],
        "By level, the points that its play loses at a decision, before any multiplier. Set your "
        "mean over several hands beside it.",
    ]:
        return dict(USUAL_LOSS)

    def __str__(self) -> str:
        if not self.decisions:
            return "There was no decision to make."
        grades = ", ".join(f"{grade} {count}" for grade, count in self.grades.items() if count)
        levels = listed(self.possible_levels, "or")
        cost = f"They gave up {self.loss:.1f} points, as {levels} play might."
        return f"Moves: {grades}. {cost} Luck of the draws: {self.luck:+.1f}."


@dataclass(frozen=True, slots=True, repr=False)
class Review(Printable, Reply):
    """What `review` gives. It prints the moves that were less than good."""

    player: Annotated[SeatName, "Whose moves these are."]
    decisions: Annotated[tuple[ReviewedDecision, ...], "Oldest first."]
    summary: Annotated[ReviewSummary, "The hand as a whole."]
    rules: AppliedRules

    def __str__(self) -> str:
        slips = [decision for decision in self.decisions if decision.grade != "good"]
        return "\n".join(map(str, [*slips, self.summary]))

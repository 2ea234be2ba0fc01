"""What a review consists of."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, TypedDict, cast

from gin_api.advisor.advice.results import Option
from gin_api.advisor.choices import USUAL_LOSS, Level
from gin_api.advisor.reasons.figures import Points
from gin_api.game.cards.card import Card, Cards
from gin_api.game.printing import Printable, listed, table
from gin_api.game.records.history import AdviceRequest
from gin_api.game.replies import Reply, SeatName, rounded
from gin_api.game.scoring.entered import as_request
from gin_api.game.scoring.lines import HandResult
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


@dataclass(frozen=True, repr=False)
class _Graded(Printable, Reply):
    turn: Annotated[
        int, "The index in `history`. A pass that was left out has that of the next turn."
    ]
    decision: Annotated[Kind, "`layout` comes only where other melds were advised."]
    upcard: Annotated[Card | None, "The card on offer, for a draw."]
    played: Annotated[Option, "The move that was made."]
    best: Annotated[Option, "The move that was advised."]
    loss: Annotated[Points, "The played move's `cost`."]
    grade: Annotated[Grade, "By `loss`, before any multiplier."]
    reason: Annotated[str, "Why the move was right, or what was better and why."]
    luck: Annotated[
        float | None, "The luck of the draw from the stock that led to this.", rounded(2)
    ]
    advice_request: Annotated[
        AdviceRequest, "A body for `/v1/advice`: the position as the player saw it.", as_request
    ]

    def __str__(self) -> str:
        verdict = f"Turn {self.turn + 1}, {self.grade} ({self.loss:.1f} points)"
        return (
            f"{verdict}: {self.played.move}, holding {self.advice_request['hand']}. {self.reason}"
        )


class ReviewedDecision(_Graded):
    @property
    def hand(self) -> Annotated[Cards, "The player's cards at the time."]:
        return cast(Cards, self.advice_request["hand"])


@dataclass(frozen=True, repr=False)
class CostlyDecision(_Graded):
    hand: Annotated[int, "Which hand of the game it was in. The first is 1."]

    def __str__(self) -> str:
        return f"Hand {self.hand}. {super().__str__()}"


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


@dataclass(frozen=True, slots=True)
class ReviewedHand(Reply):
    hand: Annotated[int, "Its number. The first is 1."]
    result: Annotated[HandResult, "How it ended."]
    summary: Annotated[ReviewSummary, "As `/v1/review` gives it."]


@dataclass(frozen=True, slots=True, repr=False)
class GameReview(Printable, Reply):
    """What `review_game` gives."""

    player: Annotated[str, "Whose moves these are."]
    hands: Annotated[tuple[ReviewedHand, ...], "Every finished hand."]
    summary: Annotated[ReviewSummary, "The game as a whole."]
    worst: Annotated[tuple[CostlyDecision, ...], "The ten costliest decisions, the worst first."]
    rules: AppliedRules

    def __str__(self) -> str:
        rows = [
            (x.hand, x.result, f"{x.summary.loss:.1f}", f"{x.summary.luck:+.1f}")
            for x in self.hands
        ]
        hands = table([("", "", "gave up", "luck"), *rows], "><>>")
        return "\n".join(map(str, [hands, *self.worst, self.summary]))

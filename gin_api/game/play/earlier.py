"""What a player remembers of a hand that is over."""

from dataclasses import dataclass

from gin_api.game.arguments import optional, set_fields, text, whole
from gin_api.game.printing import Json, without_none

MOST_EARLIER_HANDS = 100


@dataclass(frozen=True, slots=True)
class EarlierHand:
    """How a hand ended. `deadwood` and `turns` are the next player's."""

    knocker: str | None
    deadwood: int | None = None
    turns: int | None = None

    def __post_init__(self) -> None:
        set_fields(
            self,
            knocker=optional(self.knocker, text, "knocker"),
            deadwood=optional(self.deadwood, whole, "deadwood"),
            turns=optional(self.turns, whole, "turns"),
        )

    def to_dict(self) -> Json:
        return {"knocker": self.knocker, **without_none(deadwood=self.deadwood, turns=self.turns)}

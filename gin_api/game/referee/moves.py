"""A move."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_args

from gin_api.game.cards.card import Card, Cards
from gin_api.game.replies import Json, Reply, as_json

Action: TypeAlias = Literal["take", "draw_stock", "pass", "discard", "knock", "gin", "big_gin"]
ACTIONS: tuple[Action, ...] = get_args(Action)
DRAWS = frozenset({"take", "draw_stock", "pass"})
KNOCKS = frozenset({"knock", "gin", "big_gin"})


@dataclass(frozen=True, slots=True)
class Move(Reply):
    """Half a turn, or a pass."""

    action: Annotated[Action, "What to do."]
    card: Annotated[Card | None, "The card to throw or to take. Null where there is none."] = None
    melds: tuple[Cards, ...] | None = None  # A knock may declare them. No listed move does.

    def to_dict(self) -> Json:
        """As a reply lists it, or with its `melds` as a request has it."""
        declared = {} if self.melds is None else {"melds": as_json(self.melds)}
        return Reply.to_dict(self) | declared

    def __str__(self) -> str:
        return f"{self.action} {self.card or ''}".strip()


PASS, DRAW_STOCK, BIG_GIN = Move("pass"), Move("draw_stock"), Move("big_gin")

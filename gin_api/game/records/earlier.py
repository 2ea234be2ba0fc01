"""What a player remembers of the game so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gin_api.game.scoring.entered import Entered

MOST_EARLIER_HANDS = 100


@dataclass(frozen=True, slots=True)
class EarlierHand(Entered):
    """How a hand ended. `deadwood` and `turns` are the next player's."""

    knocker: str | None
    deadwood: int | None = None
    turns: int | None = None


def game_so_far(score: Mapping[str, int] | None, earlier: Sequence[EarlierHand]) -> dict[str, Any]:
    """The fields by which advice and reviews are told of the game."""
    return {name: x for name, x in (("score", score), ("earlier_hands", earlier)) if x}

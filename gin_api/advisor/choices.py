"""The choices that a request for advice makes by name."""

from typing import Literal, TypeAlias, get_args

Effort: TypeAlias = Literal["quick", "normal", "deep"]
Level: TypeAlias = Literal["beginner", "casual", "club", "expert"]
PlayFor: TypeAlias = Literal["points", "game", "settlement"]
Style: TypeAlias = Literal["unknown", "knocks_early", "plays_for_gin"]

LEVELS: tuple[Level, ...] = get_args(Level)
# What each level loses at an unforced decision, from `python -m arena.reviews`.
USUAL_LOSS: dict[Level, float] = {"beginner": 1.43, "casual": 0.82, "club": 0.41, "expert": 0.0}

# The networks know no other aces, and under others their numbers would mean nothing.
TAUGHT: dict[str, str | int] = {"ace_runs": "low", "ace_value": 1}

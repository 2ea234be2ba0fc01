"""The styles of play that the networks know."""

from typing import Literal, TypeAlias, get_args

StyleName: TypeAlias = Literal["sound", "simple", "eager", "hunter", "careless"]
STYLE_NAMES: tuple[StyleName, ...] = get_args(StyleName)
STYLE_COUNT = len(STYLE_NAMES)

SOUND = 0  # Plays as the actor does.
SIMPLE = 1  # Takes what melds, throws the most deadwood, and knocks at once.
EAGER = 2  # Builds a hand soundly, but knocks at once.
HUNTER = 3  # Builds and defends by rule of thumb, and soon knocks only on gin.
CARELESS = 4  # Simple, with one move in five made at random.

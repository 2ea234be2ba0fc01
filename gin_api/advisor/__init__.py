"""Advice on what to draw, what to discard and whether to knock."""

from gin_api.advisor.advice import advise
from gin_api.game.play.turns import Turn

__all__ = ["Turn", "advise"]

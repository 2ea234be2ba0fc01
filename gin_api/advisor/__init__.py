"""Advice on what to draw, what to discard and whether to knock, and reviews of played hands."""

from gin_api.advisor.advice import advise
from gin_api.advisor.belief.opponent import EarlierHand
from gin_api.advisor.reviewing import review
from gin_api.game.play.turns import Turn

__all__ = ["EarlierHand", "Turn", "advise", "review"]

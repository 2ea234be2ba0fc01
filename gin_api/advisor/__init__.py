"""Advice on what to draw, what to discard and whether to knock, and reviews of played hands."""

from gin_api.advisor.advice import advise
from gin_api.advisor.hosting import GameStanding, advance_game
from gin_api.advisor.player import Advisor
from gin_api.advisor.results import Advice, Option
from gin_api.advisor.review_results import Review
from gin_api.advisor.reviewing import review
from gin_api.game.play.earlier import EarlierHand
from gin_api.game.play.turns import Turn

__all__ = [
    "Advice",
    "Advisor",
    "EarlierHand",
    "GameStanding",
    "Option",
    "Review",
    "Turn",
    "advance_game",
    "advise",
    "review",
]

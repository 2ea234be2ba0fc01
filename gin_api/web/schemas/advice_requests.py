"""A request for advice."""

from typing import get_args

from marshmallow.fields import Nested

from gin_api.advisor.advice import HIGHEST_SEED, Effort
from gin_api.advisor.kinds import Style
from gin_api.advisor.position import full_stock
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.scoring.rules import MOST_POINTS
from gin_api.web import limits
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.schemas.fields import (
    CardGroup,
    CardSequence,
    Choice,
    Items,
    OneCard,
    Whole,
    described,
)
from gin_api.web.schemas.play_requests import HistoryTurn
from gin_api.web.schemas.requests import HandRequest
from gin_api.web.schemas.rules import RulesField


class GameScore(RequestSchema):
    me = Whole("My points in this game.", 0, MOST_POINTS, required=True)
    opponent = Whole("The next player's points.", 0, MOST_POINTS, required=True)
    opponent2 = Whole("The third player's points, 0 by default.", 0, MOST_POINTS)
    opponent3 = Whole("The fourth player's points, 0 by default.", 0, MOST_POINTS)


class AdviceRequest(HandRequest):
    hand = CardGroup(
        "Ten cards to ask about the draw, or eleven the discard.", 10, 11, required=True
    )
    history = Items(
        "Every turn so far, oldest first. It needs `first_upcard`.",
        Nested(HistoryTurn),
        0,
        limits.HISTORY_TURNS,
    )
    discards = CardSequence("From memory: the pile, with its top last.", 0, limits.HISTORY_TURNS)
    opponent_took = CardSequence("From memory: every card the next player took from the pile.")
    taken = OneCard("From memory: the card in my hand that I just took from the pile.")
    stock = Whole("From memory: the cards left, if fewer than the rest implies.", 0, full_stock(2))
    player_count = Whole("The players who hold cards, 2 by default.", 2, MOST_PLAYERS)
    score = Nested(GameScore, **described("With it, options rank by the game.", required=False))
    opponent_style = Choice("How the others knock. `unknown` by default.", get_args(Style))
    effort = Choice("How many simulations to run. `normal` by default.", get_args(Effort))
    seed = Whole("Another seed gives another sample of deals.", -HIGHEST_SEED, HIGHEST_SEED)
    rules = RulesField()

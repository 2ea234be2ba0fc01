"""The requests for advice and for a review."""

from typing import Any, get_args

from marshmallow.fields import Nested

from gin_api.advisor.belief.opponent import Style
from gin_api.advisor.levels import Level
from gin_api.advisor.settings import Effort
from gin_api.advisor.stakes.pricing import PlayFor
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.play.earlier import MOST_EARLIER_HANDS, EarlierHand
from gin_api.game.play.seats import SEATS, full_stock
from gin_api.game.play.turns import MOST_TURNS
from gin_api.game.scoring.rules import MOST_POINTS
from gin_api.game.scoring.showdown import HIGHEST_MULTIPLIER
from gin_api.game.scoring.sides import HIGHEST_COUNT
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.schemas.fields import (
    CardGroup,
    CardSequence,
    Choice,
    Items,
    OneCard,
    Seed,
    Whole,
    described,
)
from gin_api.web.schemas.play_requests import HistoryTurn, RecordRequest
from gin_api.web.schemas.requests import HandRequest
from gin_api.web.schemas.rules import RulesField


class GameScore(RequestSchema):
    me = Whole("My points in this game.", 0, MOST_POINTS, required=True)
    opponent = Whole("The next player's points.", 0, MOST_POINTS, required=True)
    opponent2 = Whole("The third player's points, 0 by default.", 0, MOST_POINTS)
    opponent3 = Whole("The fourth player's points, 0 by default.", 0, MOST_POINTS)


class EarlierEnding(RequestSchema):
    knocker = Choice("Who knocked or went gin. Null for a dead hand.", SEATS)
    knocker.required = True  # It may be null, but leaving it out must not mean a dead hand.
    deadwood = Whole("The next player's own count, after any layoffs.", 0, HIGHEST_COUNT)
    turns = Whole("How many turns the next player had.", 0, MOST_TURNS)

    def build(self, values: dict[str, Any]) -> EarlierHand:
        return EarlierHand(**{"knocker": None, **values})


class _Settings(RequestSchema):
    score = Nested(GameScore, **described("The points so far in this game.", required=False))
    play_for = Choice(
        "What ranks the options: `game` by default with a `score`, and `points` without one. "
        "`game` and `settlement` need a `score`, and `settlement` two players.",
        get_args(PlayFor),
    )
    opponent_style = Choice("How the others knock. `unknown` by default.", get_args(Style))
    earlier_hands = Items(
        "How earlier hands against the next player ended, oldest first.",
        Nested(EarlierEnding),
        0,
        MOST_EARLIER_HANDS,
    )
    effort = Choice("How much work to do. `normal` by default.", get_args(Effort))
    seed = Seed("Another seed gives another sample of deals.")


class ReviewRequest(_Settings, RecordRequest):
    """The record of a hand, finished or not. Seats are named as in the record throughout."""

    player = Choice("Whose moves to review: `me` by default. That hand must be known.", SEATS)


class AdviceRequest(_Settings, HandRequest):
    hand = CardGroup(
        "Ten cards to ask about the draw, or eleven the discard.", 10, 11, required=True
    )
    history = Items(
        "Every turn so far, oldest first. It needs `first_upcard`.",
        Nested(HistoryTurn),
        0,
        MOST_TURNS,
    )
    discards = CardSequence("From memory: the pile, with its top last.", 0, MOST_TURNS)
    opponent_took = CardSequence("From memory: every card the next player took from the pile.")
    taken = OneCard("From memory: the card in my hand that I just took from the pile.")
    stock = Whole("From memory: the cards left, if fewer than the rest implies.", 0, full_stock(2))
    player_count = Whole("The players who hold cards, 2 by default.", 2, MOST_PLAYERS)
    multiplier = Whole("For a hand doubled by agreement. 1 by default.", 1, HIGHEST_MULTIPLIER)
    level = Choice("Whose move `choice` is. `expert` by default.", get_args(Level))
    rules = RulesField()

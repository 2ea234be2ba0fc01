"""The requests about one hand."""

from typing import Any, get_args

from marshmallow.fields import Nested

from gin_api.advisor import Turn
from gin_api.advisor.advice import HIGHEST_SEED, Effort
from gin_api.advisor.history import Draw
from gin_api.advisor.kinds import Style
from gin_api.advisor.position import SEATS, full_stock
from gin_api.game.cards.bits import HAND_SIZE
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.scoring.rules import MOST_POINTS
from gin_api.game.scoring.sides import HIGHEST_COUNT, Side
from gin_api.web import limits
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.schemas.fields import (
    CardGroup,
    CardSequence,
    Choice,
    Flag,
    Items,
    Name,
    OneCard,
    Whole,
    described,
)
from gin_api.web.schemas.rules import RulesField


class _HandRequest(RequestSchema):
    first_upcard = OneCard("The card turned up at the deal. Oklahoma and `spade_doubles` need it.")


class AnalyzeRequest(_HandRequest):
    hand = CardGroup("1 to 11 cards.", 1, HAND_SIZE + 1, required=True)
    taken = OneCard("The card just taken from the pile, which may not be discarded.")
    rules = RulesField()


class BatchRequest(_HandRequest):
    hands = Items("The hands, each of 1 to 11 cards.", None, 0, limits.BATCH_HANDS, required=True)
    rules = RulesField()


class Defender(RequestSchema):
    name = Name("The player's name. On a score sheet it is required.")
    hand = CardGroup("Ten cards. Give this or `deadwood`.", HAND_SIZE, HAND_SIZE)
    deadwood = Whole("The final count, after layoffs.", 0, HIGHEST_COUNT)

    def build(self, values: dict[str, Any]) -> Side:
        return Side(**values)


class Knocker(Defender):
    hand = CardGroup("Ten cards, or eleven for big gin. Give this or `deadwood`.", 10, 11)
    deadwood = Whole("The count that was knocked with.", 0, HIGHEST_COUNT)
    melds = Items(
        "The melds put on the table, if they are not those that `/v1/analyze` gives.",
        CardGroup("One meld.", 0, HAND_SIZE + 1, required=True),
        0,
        HAND_SIZE,
    )
    big_gin = Flag("Whether a count of 0 was big gin.")


class KnockFields(_HandRequest):
    knocker = Nested(Knocker, **described("The player who knocked.", required=True))
    defenders = Items(
        "The other players, in turn order.", Nested(Defender), 1, MOST_PLAYERS - 1, required=True
    )


class ScoreHandRequest(KnockFields):
    rules = RulesField()


class HistoryTurn(RequestSchema):
    player = Choice("Whose turn it was. `opponent` plays next after `me`.", SEATS, required=True)
    draw = Choice("Where the card came from, or `pass`.", get_args(Draw), required=True)
    discard = OneCard("The card thrown. Left out of a pass, and of my turn in progress.")
    card = OneCard("The card drawn, where it is known.")

    def build(self, values: dict[str, Any]) -> Turn:
        return Turn(**values)


class GameScore(RequestSchema):
    me = Whole("My points in this game.", 0, MOST_POINTS, required=True)
    opponent = Whole("The next player's points.", 0, MOST_POINTS, required=True)
    opponent2 = Whole("The third player's points, 0 by default.", 0, MOST_POINTS)
    opponent3 = Whole("The fourth player's points, 0 by default.", 0, MOST_POINTS)


class AdviceRequest(_HandRequest):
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

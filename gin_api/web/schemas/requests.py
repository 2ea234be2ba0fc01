"""The requests about one hand."""

from typing import Any

from marshmallow.fields import Nested

from gin_api.game.cards.bits import HAND_SIZE
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.scoring.showdown import HIGHEST_MULTIPLIER
from gin_api.game.scoring.sides import HIGHEST_COUNT, Side
from gin_api.web import limits
from gin_api.web.schemas.base import NUMBERING, RequestSchema
from gin_api.web.schemas.declarations import Layoffs, Melds
from gin_api.web.schemas.fields import (
    CardGroup,
    Flag,
    Items,
    Name,
    OneCard,
    RequestBody,
    Whole,
    described,
)
from gin_api.web.schemas.rules import RulesField

_FIRST_UPCARD = "The card turned up at the deal. Oklahoma and `spade_doubles` need it."


class HandRequest(RequestBody):
    first_upcard = OneCard(_FIRST_UPCARD)


class AnalyzeRequest(HandRequest):
    hand = CardGroup("1 to 11 cards.", 1, HAND_SIZE + 1, required=True)
    taken = OneCard("The card just taken from the pile, which may not be discarded.")
    rules = RulesField()


class BatchRequest(HandRequest):
    hands = Items("The hands, each of 1 to 11 cards.", None, 0, limits.BATCH_HANDS, required=True)
    rules = RulesField()

    def build(self, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"numbering": NUMBERING.get()}  # The hands have yet to be read.


class _Side(RequestSchema):
    name = Name("The player's name. On a score sheet it is required.")

    def build(self, values: dict[str, Any]) -> Side:
        return Side(**values)


class Defender(_Side):
    hand = CardGroup("Ten cards. Give this or `deadwood`.", HAND_SIZE, HAND_SIZE)
    deadwood = Whole("The final count, after layoffs.", 0, HIGHEST_COUNT)
    melds = Melds("All the melds put on the table. By default, the best that the cards allow.")
    layoffs = Layoffs("All the cards laid off. By default, the best that the cards allow.")


class Knocker(_Side):
    hand = CardGroup("Ten cards, or eleven for big gin. Give this or `deadwood`.", 10, 11)
    deadwood = Whole("The count that was knocked with.", 0, HIGHEST_COUNT)
    melds = Melds("The melds put on the table, if they are not those that `/v1/analyze` gives.")
    big_gin = Flag("Whether a count of 0 was big gin.")


class KnockFields(RequestSchema):
    first_upcard = OneCard(_FIRST_UPCARD)
    knocker = Nested(Knocker, **described("The player who knocked.", required=True))
    defenders = Items(
        "The other players, in turn order.", Nested(Defender), 1, MOST_PLAYERS - 1, required=True
    )
    multiplier = Whole(
        "For a hand doubled by agreement: multiplies the points and extra boxes, on top of "
        "`spade_doubles`. 1 by default.",
        1,
        HIGHEST_MULTIPLIER,
    )


class ScoreHandRequest(KnockFields, RequestBody):
    rules = RulesField()

"""The requests about one hand: to analyze it, and to score a knock."""

from typing import Any

from marshmallow import validates_schema
from marshmallow.fields import Nested

from gin_api.game.cards.bits import HAND_SIZE
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.scoring.rules import HIGHEST_ACE, PRESETS, Rules
from gin_api.game.scoring.sides import Side
from gin_api.requests.base import RequestSchema, WholeRequest, invalid
from gin_api.requests.cards import CardGroup, CardsInText, Hand, OneCard, RequestBody
from gin_api.requests.declarations import Layoffs, Melds
from gin_api.requests.fields import Flag, Items, Name, Whole, described
from gin_api.requests.rules import RulesField

HIGHEST_COUNT = Rules(ace_value=HIGHEST_ACE).highest_count  # Under any rules.
FIRST_UPCARD = "The card turned up at the deal. Oklahoma and `spade_doubles` need it."


class Multiplier(Whole):
    def __init__(self, description: str = "For a hand doubled by agreement. 1 by default.") -> None:
        super().__init__(description, 1, 8)


class AnalyzeRequest(RequestBody):
    first_upcard = OneCard(FIRST_UPCARD)
    hand = CardGroup("1 to 11 cards.", 1, HAND_SIZE + 1, required=True)
    taken = OneCard("The card just taken from the pile, which may not be discarded.")
    rules = RulesField()


class _Side(RequestSchema):
    makes = Side

    name = Name("The player's name. On a score sheet it is required.")

    @validates_schema
    def _is_cards_or_a_count(self, side: dict[str, Any], **_: Any) -> None:
        if "hand" not in side and "deadwood" not in side:
            raise invalid(("hand",), "missing_field", "Give this player's hand, or their deadwood.")
        if "hand" in side and "deadwood" in side:
            raise invalid(("deadwood",), "invalid_value", "Give a hand or its deadwood, not both.")
        for field in ("melds", "layoffs"):
            if side.get(field) and "hand" not in side:
                detail = f"{field.title()} go with a hand, not a count."
                raise invalid((field,), "invalid_value", detail)


class Defender(_Side):
    hand = CardGroup("Ten cards. Give this or `deadwood`.", HAND_SIZE, HAND_SIZE)
    deadwood = Whole(
        "The final count, after layoffs. Only aces of over 10 take it past 100.", 0, HIGHEST_COUNT
    )
    melds = Melds("All the melds put on the table. By default, the best that the cards allow.")
    layoffs = Layoffs()


class Knocker(_Side):
    hand = Hand("Ten cards, or eleven for big gin. Give this or `deadwood`.")
    deadwood = Whole("The count that was knocked with.", 0, HIGHEST_COUNT)
    melds = Melds("The melds put on the table, if they are not those that `/v1/analyze` gives.")
    big_gin = Flag("Whether a count of 0 was big gin.")


class KnockFields(RequestSchema):
    first_upcard = OneCard(FIRST_UPCARD)
    knocker = Nested(Knocker, **described("The player who knocked.", required=True))
    defenders = Items(
        "The other players, in turn order.", Nested(Defender), 1, MOST_PLAYERS - 1, required=True
    )
    multiplier = Multiplier(
        "For a hand doubled by agreement: multiplies the points and extra boxes, on top of "
        "`spade_doubles`. 1 by default."
    )


class ScoreHandRequest(KnockFields, RequestBody):
    rules = RulesField()


class PictureQuery(WholeRequest):
    hand = CardsInText("1 to 11 cards, such as `4H,5H,6H,KD`.", 1, HAND_SIZE + 1, required=True)
    rules = RulesField()
    rules.allow_none, rules.metadata = (
        False,
        {"description": "A preset.", "type": "string", "enum": [*PRESETS]},
    )
    width = Whole("In pixels: 800 by default.", 240, 2400, nullable=False)

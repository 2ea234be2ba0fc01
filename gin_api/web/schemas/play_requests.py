"""The turns of a hand and its record, as they are sent."""

from dataclasses import fields as fields_of
from typing import Any, get_args

from marshmallow.fields import Nested

from gin_api.game.cards.bits import DECK_SIZE, HAND_SIZE, NO_CARD, CardBit
from gin_api.game.cards.card import parse_card
from gin_api.game.cards.notation import read_sequence
from gin_api.game.faults import InvalidInputError
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.play.record import Record
from gin_api.game.play.seats import SEATS
from gin_api.game.play.turns import MOST_TURNS, UNSEEN, Turn
from gin_api.game.play.view import Draw
from gin_api.game.scoring.showdown import HIGHEST_MULTIPLIER
from gin_api.game.scoring.sides import Side
from gin_api.web.schemas.base import NUMBERING, RequestSchema
from gin_api.web.schemas.card_forms import reference
from gin_api.web.schemas.declarations import Layoffs, Melds
from gin_api.web.schemas.fields import (
    CardGroup,
    Choice,
    Flag,
    Items,
    OneCard,
    RequestBody,
    Whole,
    described,
)
from gin_api.web.schemas.rules import RulesField

_DRAWS = get_args(Draw)
_PLAIN_FIELDS = {"player", "draw", "discard", "card"}


def _card(given: object) -> CardBit:
    return NO_CARD if given is None else parse_card(given, numbering=NUMBERING.get())


class _Discard(OneCard):
    def read(self, given: Any) -> Any:
        if isinstance(given, str) and given.strip().lower() == UNSEEN:
            return UNSEEN
        return super().read(given)


class HistoryTurn(RequestSchema):
    player = Choice("Whose turn it was. `opponent` plays next after `me`.", SEATS, required=True)
    draw = Choice(
        "Where the card came from, or `pass`. Only the first turn of an eleven-card deal has none.",
        _DRAWS,
    )
    discard = _Discard(
        "The card thrown. Left out of a pass, and of a turn in progress. Another player's may be "
        "`unseen`, if a later discard covers it or it ends the hand."
    )
    card = OneCard("The card drawn, where it is known.")

    def load(self, data: Any, **options: Any) -> Any:
        # The whole hand is sent with every move, and most turns are a draw and a discard. Reading
        # those directly is several times as fast; all others, and all faults, go the long way.
        if type(data) is dict and data.keys() <= _PLAIN_FIELDS:
            player, draw = data.get("player"), data.get("draw")
            if player in SEATS and draw in _DRAWS:
                try:
                    return Turn(player, draw, _card(data.get("discard")), _card(data.get("card")))
                except InvalidInputError:
                    pass
        return super().load(data, **options)

    def build(self, values: dict[str, Any]) -> Turn:
        return Turn(**values)


class RecordTurn(HistoryTurn):
    knock = Flag("Whether the turn ends the hand with a knock or gin.")
    melds = Melds("The melds put on the table, if they are not those that `/v1/analyze` gives.")
    big_gin = Flag("Whether the turn ends the hand with eleven melded cards, and no discard.")


def _hand(whose: str) -> CardGroup:
    return CardGroup(f"{whose} cards.", HAND_SIZE, HAND_SIZE + 1)


class HandsBySeat(RequestSchema):
    me = _hand("My")
    opponent = _hand("The next player's")
    opponent2 = _hand("The third player's")
    opponent3 = _hand("The fourth player's")


class _CardsOr(CardGroup):
    """A hand, or an object that says more."""

    def __init__(self, description: str, schema: type[RequestSchema]) -> None:
        super().__init__(description, HAND_SIZE, HAND_SIZE + 1)
        self.metadata = {**self.metadata, "anyOf": [*self.metadata["anyOf"], reference(schema)]}
        self._object = schema()

    def read(self, given: Any) -> Any:
        return self._object.load(given) if isinstance(given, dict) else super().read(given)


class DeclaredHand(RequestSchema):
    hand = CardGroup("The cards.", HAND_SIZE, HAND_SIZE + 1, required=True)
    melds = Melds("All the melds put on the table. By default, the best that the cards allow.")
    layoffs = Layoffs("All the cards laid off. By default, the best that the cards allow.")

    def build(self, values: dict[str, Any]) -> Side:
        return Side(**values)


class ShownBySeat(RequestSchema):
    me = _CardsOr("My cards.", DeclaredHand)
    opponent = _CardsOr("The next player's cards.", DeclaredHand)
    opponent2 = _CardsOr("The third player's cards.", DeclaredHand)
    opponent3 = _CardsOr("The fourth player's cards.", DeclaredHand)


class _Deck(CardGroup):
    def read(self, given: Any) -> Any:
        return read_sequence(given, DECK_SIZE, DECK_SIZE, NUMBERING.get())


class RecordRequest(RequestBody):
    """The record of a hand. Give `deal` or `deck`."""

    deal = _CardsOr("My cards as dealt, or by seat each hand that is known.", HandsBySeat)
    deck = _Deck(
        "All 52 cards, top first: ten to `first_player`, ten to each later seat, the upcard (or "
        "the first player's eleventh card), then the stock."
    )
    first_upcard = OneCard(
        "The card turned up, which a `deal` needs. With eleven dealt, it is only the knock card."
    )
    first_player = Choice("By default, the player of the first turn, or else `me`.", SEATS)
    dealer = Choice("In place of `first_player`: the seat before, as a sheet names it.", SEATS)
    history = Items(
        "Every turn so far, oldest first. The last may be in progress, or may end the hand.",
        Nested(RecordTurn),
        0,
        MOST_TURNS,
    )
    shown = Nested(ShownBySeat, **described("The cards laid down at the end.", required=False))
    player_count = Whole("The players who hold cards, 2 by default.", 2, MOST_PLAYERS)
    multiplier = Whole("For a hand doubled by agreement. 1 by default.", 1, HIGHEST_MULTIPLIER)
    rules = RulesField()
    catching_up = Flag("The history lags behind the table, so its last discard may be `unseen`.")

    def build(self, values: dict[str, Any]) -> dict[str, Any]:
        """The `record`, beside any fields that a subclass adds."""
        given = {f.name: values.pop(f.name) for f in fields_of(Record) if f.name in values}
        return {"record": Record(**given), **values}

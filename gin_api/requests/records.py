"""The turns of a hand, and its record."""

from contextlib import suppress
from dataclasses import fields as fields_of
from typing import Any, get_args

from marshmallow import validates_schema
from marshmallow.fields import Nested

from gin_api.game.cards.bits import DECK_SIZE
from gin_api.game.cards.card import CARDS
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.records.record import Record
from gin_api.game.records.turns import UNSEEN, Turn
from gin_api.game.referee.seats import SEATS
from gin_api.game.referee.state import MOST_TURNS
from gin_api.game.referee.view import Draw
from gin_api.game.scoring.sides import Side
from gin_api.requests.base import RequestSchema, invalid
from gin_api.requests.cards import Deck, Hand, OneCard, RequestBody
from gin_api.requests.declarations import ONLY_WITH_A_KNOCK, Layoffs, Melds
from gin_api.requests.fields import Choice, Flag, Items, Whole, described
from gin_api.requests.hands import Multiplier
from gin_api.requests.rules import RulesField

_DRAWS = get_args(Draw)
_PLAIN_FIELDS = {"player", "draw", "discard", "card"}
_PLAIN_CARDS = {None: None} | {str(card): card for card in CARDS.values()}


class PlayerCount(Whole):
    def __init__(self) -> None:
        super().__init__("The players who hold cards, 2 by default.", 2, MOST_PLAYERS)


class _Discard(OneCard):
    def read(self, given: Any) -> Any:
        if isinstance(given, str) and given.strip().lower() == UNSEEN:
            return UNSEEN
        return super().read(given)


class HistoryTurn(RequestSchema):
    makes = Turn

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


class RecordTurn(HistoryTurn):
    knock = Flag("Whether the turn ends the hand with a knock or gin.")
    melds = Melds("The melds put on the table, if they are not those that `/v1/analyze` gives.")
    big_gin = Flag("Whether the turn ends the hand with eleven melded cards, and no discard.")

    @validates_schema
    def _melds_come_with_a_knock(self, turn: dict[str, Any], **_: Any) -> None:
        if "melds" in turn and not (turn.get("knock") or turn.get("big_gin")):
            raise invalid(("melds",), "invalid_value", ONLY_WITH_A_KNOCK)


def plain_turn(given: Any) -> Turn | None:
    """A turn in plain codes, read without the schema.

    That saves 30% of a call to the referee late in a hand: `benchmarks.bypasses`.
    """
    with suppress(KeyError, TypeError):
        if type(given) is dict and given.keys() <= _PLAIN_FIELDS:
            discard, card = (_PLAIN_CARDS[given.get(name)] for name in ("discard", "card"))
            if given["player"] in SEATS and given["draw"] in _DRAWS:
                return Turn(given["player"], given["draw"], discard, card)
    return None


class _Turn(Nested):
    def deserialize(self, value: Any, *others: Any, **options: Any) -> Any:
        return plain_turn(value) or super().deserialize(value, *others, **options)


class History(Items):
    def __init__(self, description: str, turn: type[HistoryTurn]) -> None:
        super().__init__(description, _Turn(turn), 0, MOST_TURNS)


class HandsBySeat(RequestSchema):
    me = Hand("My cards.")
    opponent = Hand("The next player's cards.")
    opponent2 = Hand("The third player's cards.")
    opponent3 = Hand("The fourth player's cards.")


class DeclaredHand(RequestSchema):
    makes = Side

    hand = Hand("The cards.", required=True)
    melds = Melds("All the melds put on the table. By default, the best that the cards allow.")
    layoffs = Layoffs()


class ShownBySeat(RequestSchema):
    me = Hand("My cards.", or_object=DeclaredHand())
    opponent = Hand("The next player's cards.", or_object=DeclaredHand())
    opponent2 = Hand("The third player's cards.", or_object=DeclaredHand())
    opponent3 = Hand("The fourth player's cards.", or_object=DeclaredHand())


def _with_record(**values: Any) -> dict[str, Any]:
    """The `record`, beside any other fields."""
    given = {x.name: values.pop(x.name) for x in fields_of(Record) if x.name in values}
    return {"record": Record(**given), **values}


class RecordRequest(RequestBody):
    """The record of a hand. Give `deal` or `deck`."""

    makes = _with_record

    deal = Hand("My cards as dealt, or by seat each hand that is known.", or_object=HandsBySeat())
    deck = Deck(
        "All 52 cards, top first: ten to `first_player`, ten to each later seat, the upcard (or "
        "the first player's eleventh card), then the stock.",
        DECK_SIZE,
        DECK_SIZE,
    )
    first_upcard = OneCard(
        "The card turned up, which a `deal` needs. With eleven dealt, it is only the knock card."
    )
    first_player = Choice("By default, the player of the first turn, or else `me`.", SEATS)
    dealer = Choice("In place of `first_player`: the seat before, as a sheet names it.", SEATS)
    history = History(
        "Every turn so far, oldest first. The last may be in progress, or may end the hand.",
        RecordTurn,
    )
    shown = Nested(ShownBySeat, **described("The cards laid down at the end."))
    player_count = PlayerCount()
    multiplier = Multiplier()
    rules = RulesField()
    catching_up = Flag("The history lags behind the table, so its last discard may be `unseen`.")

    @validates_schema
    def _says_each_thing_once(self, record: dict[str, Any], **_: Any) -> None:
        for one, other in (("first_player", "dealer"), ("deal", "deck")):
            if one in record and other in record:
                raise invalid((other,), "invalid_value", f"Give {one} or {other}, not both.")
        if "deal" not in record and "deck" not in record:
            raise invalid(("deal",), "missing_field", "Give the cards as dealt, or the whole deck.")

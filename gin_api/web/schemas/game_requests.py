"""The request that plays a game."""

from typing import Any

from marshmallow.fields import Nested

from gin_api.advisor.hosting import MOST_MOVES
from gin_api.advisor.levels import LEVELS
from gin_api.game.cards.bits import NAMES
from gin_api.game.cards.card import NO_CARD, as_card
from gin_api.game.faults import Faults, quote, refusal, shorten
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.play.moves import ACTIONS, Move
from gin_api.web.body import RepeatedKeys
from gin_api.web.schemas.advice_replies import Option
from gin_api.web.schemas.base import RequestSchema
from gin_api.web.schemas.card_forms import reference
from gin_api.web.schemas.declarations import Melds
from gin_api.web.schemas.fields import Choice, Field, Flag, Items, OneCard, RequestBody, Seed
from gin_api.web.schemas.play_replies import LegalMove
from gin_api.web.schemas.rules import RulesField
from gin_api.web.schemas.sheet_requests import first_dealer, players

_CARDS = {None: NO_CARD} | {name: as_card(card) for card, name in NAMES.items()}
_PLAIN = {(action, name): Move(action, card) for action in ACTIONS for name, card in _CARDS.items()}


class GameMove(RequestSchema):
    action = Choice("What to do.", ACTIONS, required=True)
    card = OneCard("The card to throw. A `take` may name the card taken.")
    melds = Melds("For a knock, the melds to show, if they are not the best.")

    def build(self, values: dict[str, Any]) -> Move:
        return Move(**values)


class _MoveMade(Nested):
    def deserialize(self, value: Any, *others: Any, **options: Any) -> Any:
        try:  # Every call brings the whole game, and nearly every move is in the table.
            if type(value) is dict and len(value) == 2:
                return _PLAIN[value["action"], value["card"]]
        except (KeyError, TypeError):
            pass
        return super().deserialize(value, *others, **options)


class _NextMove(Field):
    _move = GameMove()
    _advice = Option().fields.keys() - _move.fields.keys()

    def __init__(self, description: str) -> None:
        super().__init__(description, anyOf=[*map(reference, (GameMove, LegalMove, Option))])

    def read(self, given: Any) -> Any:
        if type(given) is dict:
            given = {key: value for key, value in given.items() if key not in self._advice}
        return self._move.load(given)


class _Computers(Field):
    _level = Choice("", LEVELS, required=True)
    _level.name = "A computer's level"

    def __init__(self, description: str) -> None:
        super().__init__(description, anyOf=[reference("Computers")])

    def read(self, given: Any) -> Any:
        if not isinstance(given, dict) or len(given) > MOST_PLAYERS:
            raise self.wrong(f"an object with the levels of up to {MOST_PLAYERS} players", given)
        if isinstance(given, RepeatedKeys):
            detail = f"{quote(given.repeated)} is given twice."
            raise refusal((shorten(given.repeated),), "duplicate_field", detail)
        faults, levels = Faults(), {}
        for name, level in given.items():
            with faults.under(shorten(name)):
                levels[name] = self._level.read(level)
        faults.raise_any()
        return levels


class GameRequest(RequestBody):
    """To start, give `players`. After that, send the last reply's `game`, with a `move`."""

    players = players()
    computer = _Computers("By name, the level of each player that the service plays.")
    seed = Seed("Fixes every shuffle. If it is left out, one is drawn, and comes back in `game`.")
    first_dealer = first_dealer()
    moves = Items("Every move so far, as `game` gave them.", _MoveMade(GameMove), 0, MOST_MOVES)
    move = _NextMove("The next move of `to_play`: an item of `legal`, or an option of advice.")
    hint = Flag("Whether to add advice for `to_play`.")
    rules = RulesField()

"""A move, which is read in the same way wherever it is made."""

from collections.abc import Mapping
from typing import Any

from marshmallow import validates_schema

from gin_api.advisor.advice.results import Option
from gin_api.game.cards.card import CARDS, Card
from gin_api.game.cards.text import LONGEST_CARD, read_card
from gin_api.game.faults import quote
from gin_api.game.referee.moves import ACTIONS, KNOCKS, Move
from gin_api.game.replies import Json, declared
from gin_api.requests.base import RequestSchema, invalid, refuse_repeated_key
from gin_api.requests.cards import OneCard
from gin_api.requests.declarations import ONLY_WITH_A_KNOCK, Melds
from gin_api.requests.fields import Choice, Field, Name
from gin_api.requests.forms import reference

_PLAYER = Name("Who is making the move.", name="player")
_LONGEST_MOVE = 2 * LONGEST_CARD
_WORDS = {action: action for action in ACTIONS} | {"throw": "discard", "big gin": "big_gin"}
_WORDS |= dict.fromkeys(("draw stock", "draw", "stock"), "draw_stock")
_PLAIN = {
    (action, spelt): Move(action, card)
    for action in ACTIONS
    for card in (None, *CARDS.values())
    for spelt in (card, card and str(card))
}


class GameMove(RequestSchema):
    makes = Move

    action = Choice("What to do.", ACTIONS, required=True)
    card = OneCard("The card to throw. A `take` may name the card taken.")
    melds = Melds("For a knock, the melds to show, if they are not the best.")

    @validates_schema
    def _melds_come_with_a_knock(self, move: dict[str, Any], **_: Any) -> None:
        if "melds" in move and move["action"] not in KNOCKS:
            raise invalid(("melds",), "invalid_value", ONLY_WITH_A_KNOCK)


class MoveField(Field):
    """An item of `legal`, an option of advice, text, or the card to discard."""

    _move = GameMove()
    _advice = {field.key for field in declared(Option)} - _move.fields.keys()

    def __init__(self, description: str, *forms: Json, **options: Any) -> None:
        """A stored move comes back too, so the spec gives it only the form that it has there."""
        super().__init__(description, anyOf=[reference(GameMove), *forms], **options)

    def read(self, given: Any) -> Any:
        given = given.move if isinstance(given, Option) else given
        if known := plain_move(given):
            return known
        if isinstance(given, str | Card):
            given = _from_text(str(given))
        elif isinstance(given, Mapping):
            refuse_repeated_key(given)
            given = {key: value for key, value in given.items() if key not in self._advice}
        elif not isinstance(given, Move):
            raise self.wrong('one of the legal moves, or text such as "discard 7H"', given)
        return self._move.load(given)


class PlayersMove(GameMove):
    player = _PLAYER


class PlayersMoveField(MoveField):
    """It gives the move, and who is said to make it."""

    def __init__(self, description: str) -> None:
        others = reference(PlayersMove), reference("LegalMove"), reference(Option)
        super().__init__(description, *others, {"type": "string", "maxLength": _LONGEST_MOVE})

    def read(self, given: Any) -> Any:
        if not isinstance(given, Mapping) or "player" not in given:
            return super().read(given), None
        refuse_repeated_key(given)
        name = given["player"]
        move = super().read({key: value for key, value in given.items() if key != "player"})
        return move, None if name is None else _PLAYER.load(name, "player")


def plain_move(given: Any) -> Move | None:
    """A move with a plain code, found without the schema.

    Every call brings all the game's moves, so this saves 40% of one: `benchmarks.bypasses`.
    """
    try:
        if type(given) is dict and len(given) == 2:
            return _PLAIN[given["action"], given["card"]]
        if type(given) is Move and given.melds is None:
            return _PLAIN[given.action, given.card]
    except (KeyError, TypeError):
        pass
    return None


def _from_text(text: str) -> dict[str, object]:
    words = text.lower().split() if len(text) <= _LONGEST_MOVE else []
    for size in (2, 1):
        if action := _WORDS.get(" ".join(words[:size])):
            return {"action": action, "card": " ".join(words[size:]) or None}
    if isinstance(read_card(text), str):
        detail = f'{quote(text)} is not a move: write one such as "take", "draw" or "discard 7H".'
        raise invalid((), "invalid_value", detail)
    return {"action": "discard", "card": text}

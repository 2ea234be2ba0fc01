"""A move, and the ways in which one may be given."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, get_args

from gin_api.game.arguments import choice, optional, wrong
from gin_api.game.cards.bits import NAMES, CardBit, CardBits, card_names
from gin_api.game.cards.card import NO_CARD, Card, as_card
from gin_api.game.cards.layouts import as_melds
from gin_api.game.faults import InvalidInputError, check_cards, quote, refusal
from gin_api.game.printing import Json

Action: TypeAlias = Literal["take", "draw_stock", "pass", "discard", "knock", "gin", "big_gin"]
ACTIONS: tuple[Action, ...] = get_args(Action)
DRAWS = frozenset({"take", "draw_stock", "pass"})
KNOCKS = frozenset({"knock", "gin", "big_gin"})

_WORDS: dict[str, Action] = {action: action for action in ACTIONS}
_WORDS |= {"draw": "draw_stock", "stock": "draw_stock", "throw": "discard"}


class Move(NamedTuple):
    """Half a turn, or a pass. `card` is the card taken or thrown; a knock may declare `melds`."""

    action: Action
    card: CardBit = NO_CARD
    melds: tuple[CardBits, ...] | None = None

    def __str__(self) -> str:
        return f"{self.action} {self.card or ''}".strip()

    def to_dict(self) -> Json:
        action, card, melds = as_move(self)
        declared = {} if melds is None else {"melds": [*map(card_names, melds)]}
        return {"action": action, "card": NAMES.get(card), **declared}


PASS, DRAW_STOCK, BIG_GIN = Move("pass"), Move("draw_stock"), Move("big_gin")


class _Advised(Protocol):
    @property
    def move(self) -> Move: ...


MoveLike: TypeAlias = Move | _Advised | Mapping[str, Any] | str | Card


def as_move(given: Any) -> Move:
    """From a move, an option of advice, a dict of either, text, or the card to discard."""
    if isinstance(given, Move):
        action, card, melds = given
        if type(card) is Card and melds is None and type(action) is str and action in ACTIONS:
            return given
    elif isinstance(given, Mapping):
        action, card, melds = given.get("action"), given.get("card"), given.get("melds")  # type: ignore[assignment]
    elif isinstance(given, str | Card):
        return _from_text(str(given))
    elif isinstance(getattr(given, "move", None), Move):
        return as_move(given.move)
    else:
        raise wrong('a move, such as "discard 7H" or one of legal_moves', given, ())
    move = Move(choice(action, ACTIONS, "action"), as_card(card, "card"))
    check_cards(("card",), move.card, 0, 1)
    if melds is not None and move.action not in KNOCKS:
        raise refusal(("melds",), "invalid_value", "Melds are laid down only with a knock.")
    return move._replace(melds=optional(melds, as_melds, "melds"))


def _from_text(text: str) -> Move:
    plain = " ".join(text.lower().split())
    for action in ("draw_stock", "big_gin"):
        plain = plain.replace(action.replace("_", " "), action)
    word, _, card = plain.partition(" ")
    if word in _WORDS:
        return Move(_WORDS[word], as_card(card or None, "card"))
    try:
        return Move("discard", as_card(text))
    except InvalidInputError:
        detail = f'{quote(text)} is not a move: write one such as "take", "draw" or "discard 7H".'
        raise refusal((), "invalid_value", detail) from None

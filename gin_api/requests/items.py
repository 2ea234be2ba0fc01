"""One card as a program sends it: text, a number, an object, or a pair of rank and suit."""

from collections.abc import Mapping
from contextvars import ContextVar

from gin_api.game.cards.bits import ACES, DECK, DECK_SIZE, LANE, ONE_SUIT, CardBit, CardBits
from gin_api.game.cards.card import Card
from gin_api.game.cards.numberings import CHOICES, NUMBERINGS
from gin_api.game.cards.spellings import RANK_OF, SUIT_OF
from gin_api.game.cards.text import read_card
from gin_api.game.faults import quote
from gin_api.requests.body import RepeatedKeys
from gin_api.requests.fields import is_integer
from gin_api.requests.forms import ACE_HIGH

# How the request that is being read numbers the deck, for card fields at any depth.
NUMBERING: ContextVar[str | None] = ContextVar("numbering", default=None)

_RANKS = RANK_OF | {str(number): (number - 1) % 13 for number in range(1, ACE_HIGH + 1)}
_OF_RANK = {spelling: ACES << rank for spelling, rank in _RANKS.items() if spelling != "0"}
_OF_SUIT = {spelling: ONE_SUIT << LANE * suit for spelling, suit in SUIT_OF.items()}
_WORTH_TEN = sum(_OF_RANK[rank] for rank in "tjqk")
_HOW_TO_WRITE = {
    "code": 'write one such as "TH"',
    **dict.fromkeys(("rank", "value"), 'write one such as "Q", "queen" or 12, where 1 is an ace'),
    "suit": 'write one such as "H", "♥" or "hearts", since programs number the suits differently',
}


def read_item(item: object) -> CardBit | str:
    """The card that `item` is, or the reason why it is none."""
    if isinstance(item, str | Card):
        return read_card(str(item))
    if is_integer(item):
        return _numbered(int(item), NUMBERING.get())
    if isinstance(item, list | tuple) and len(item) == 2:
        rank, suit = reversed(item) if _allowed(_OF_SUIT, item[0]) else item
        return _read_object({"rank": rank, "suit": suit})
    if isinstance(item, RepeatedKeys):
        return f"This card gives {quote(item.repeated)} twice."
    return _read_object(item) if isinstance(item, Mapping) else read_card(item)


def _numbered(number: int, numbering: str | None) -> CardBit | str:
    if numbering and 0 <= number < DECK_SIZE:
        return NUMBERINGS[numbering][number]
    why = f'programs number the deck differently, so give numbering ({CHOICES}) or write "TH"'
    why = f"{numbering} numbers the deck from 0 to {DECK_SIZE - 1}" if numbering else why
    return f"{quote(number)} is not a card: {why}."


def _allowed(known: dict[str, CardBits], given: object) -> CardBits:
    word = given if isinstance(given, str) else quote(given)
    return known.get(word.strip().lower().removesuffix("\ufe0f"), 0)


def _read_object(item: Mapping[str, object]) -> CardBit | str:
    """Each key allows some cards, and one must be left."""
    given = {key: x for key in _HOW_TO_WRITE if (x := item.get(key)) is not None}
    cards = DECK
    for key, value in given.items():
        allowed: CardBits | str = _allowed(_OF_SUIT if key == "suit" else _OF_RANK, value)
        if key == "code" and isinstance(value, str | int):
            allowed = read_item(value)
        if isinstance(allowed, str) or not allowed:
            return allowed or f"{quote(value)} is not a card's {key}: {_HOW_TO_WRITE[key]}."
        is_points = key == "value" and value in (10, "10") and cards != DECK
        cards &= _WORTH_TEN if is_points else allowed
    if not cards:
        keys = ", ".join(f"{key} {quote(value)}" for key, value in given.items())
        return f"This card's keys disagree: {keys}."
    needs = 'A card object needs "code", or else "suit" with "rank" or "value".'
    return needs if cards.bit_count() > 1 else cards

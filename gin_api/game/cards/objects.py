"""Cards as objects. Each key allows some cards, and the card is the one that they all allow."""

from collections.abc import Iterable, Iterator
from itertools import repeat

from gin_api.game.cards.bits import ACES, LANE, NO_CARD, ONE_SUIT, RANKS, CardBits
from gin_api.game.cards.vocabulary import RANK_SPELLINGS, SUIT_SPELLINGS

HOW_TO_WRITE = {
    "code": 'write one such as "TH"',
    **dict.fromkeys(("rank", "value"), 'write one such as "Q", "queen" or 12, where 1 is an ace'),
    "suit": 'write one such as "H", "♥" or "hearts", since programs number the suits differently',
}
KEYS = tuple(HOW_TO_WRITE)

ACE_HIGH = 14
_OF_NUMBER = {number: ACES << (number - 1) % len(RANKS) for number in range(1, ACE_HIGH + 1)}
_OF_RANK = {
    **{spelling: ACES << rank for spelling, rank in RANK_SPELLINGS.items()},
    **{str(number): cards for number, cards in _OF_NUMBER.items()},
}
_OF_SUIT = {
    spelling + emoji: ONE_SUIT << LANE * suit
    for spelling, suit in SUIT_SPELLINGS.items()
    for emoji in ("", "\ufe0f")
}


def allowed_by_words(key: str, words: Iterable[str]) -> Iterator[CardBits]:
    known = _OF_SUIT if key == "suit" else _OF_RANK
    return map(known.get, map(str.lower, map(str.strip, words)), repeat(NO_CARD))


def allowed_by_numbers(key: str, numbers: Iterable[int]) -> Iterator[CardBits]:
    return map(({} if key == "suit" else _OF_NUMBER).get, numbers, repeat(NO_CARD))


def allowed_by(key: str, given: object) -> CardBits:
    """The cards that a `rank`, `value` or `suit` allows: none, if it cannot be read."""
    if isinstance(given, str):
        return next(allowed_by_words(key, [given]))
    if isinstance(given, int) and not isinstance(given, bool):
        return next(allowed_by_numbers(key, [given]))
    return NO_CARD

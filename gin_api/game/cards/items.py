"""One card in a list: as text, an object, a pair of rank and suit, or a number."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from gin_api.game.cards.bits import ACES, DECK, LANE, NO_CARD, ONE_SUIT, RANKS, CardBit, CardBits
from gin_api.game.cards.numberings import numbered_card
from gin_api.game.cards.refusals import HOW_TO_WRITE, not_a_card
from gin_api.game.cards.scanner import LONGEST_CARD, SEVERAL_CARDS, UNREADABLE, Scan
from gin_api.game.cards.vocabulary import RANK_SPELLINGS, SUIT_SPELLINGS
from gin_api.game.faults import quote

ACE_HIGH = 14
_RANKS = RANK_SPELLINGS | {str(x): (x - 1) % len(RANKS) for x in range(1, ACE_HIGH + 1)}
_OF_RANK = {spelling: ACES << rank for spelling, rank in _RANKS.items()}
_OF_SUIT = {spelling: ONE_SUIT << LANE * suit for spelling, suit in SUIT_SPELLINGS.items()}
_WORTH_TEN = sum(_OF_RANK[rank] for rank in "tjqk")


def scan_items(texts: Collection[str]) -> list[int]:
    """The one card that each text is, or else what stands in its place."""
    scan = Scan(texts, 2, LONGEST_CARD)
    several = np.where((scan.cards[:, 0] > 0) & (scan.cards[:, 1] > 0), SEVERAL_CARDS, UNREADABLE)
    found: list[int] = np.where(scan.sizes == 1, scan.cards[:, 0], several).tolist()
    return found


_scan_item = lru_cache(maxsize=1024)(lambda text: scan_items([text])[0])


def read_item(numbering: str | None, scanned: dict[str, int], item: object) -> CardBit | str:
    """The card that `item` is, or the reason why it is none. `scanned` spares it a scan."""
    if isinstance(item, str) and len(item) <= LONGEST_CARD:
        card = scanned[item] if item in scanned else _scan_item(item)
        return card if card > 0 else not_a_card(card, item)
    if isinstance(item, int) and not isinstance(item, bool):
        return numbered_card(item, numbering)
    if isinstance(item, list | tuple) and len(item) == 2:
        rank, suit = reversed(item) if _allowed(_OF_SUIT, item[0]) else item
        return read_object(numbering, scanned, None, rank, None, suit)
    if not isinstance(item, dict):
        return f'A card is a short string such as "TH", not {quote(item)}.'
    if hasattr(item, "repeated"):  # A JSON reader marks an object in which a key hid another.
        return f"This card gives {quote(item.repeated)} twice."
    return read_object(numbering, scanned, *map(item.get, HOW_TO_WRITE))


def _allowed(known: dict[str, CardBits], given: object) -> CardBits:
    word = given if isinstance(given, str) else quote(given)
    return known.get(word.strip().lower().removesuffix("\ufe0f"), NO_CARD)


def read_object(numbering: str | None, scanned: dict[str, int], *values: object) -> CardBit | str:
    """From its code, rank, value and suit. Each allows some cards, and one must be left."""
    given = {key: x for key, x in zip(HOW_TO_WRITE, values, strict=True) if x is not None}
    cards = DECK
    for key, value in given.items():
        allowed: CardBits | str = _allowed(_OF_SUIT if key == "suit" else _OF_RANK, value)
        if key == "code" and isinstance(value, str | int):
            allowed = read_item(numbering, scanned, value)
        if isinstance(allowed, str) or not allowed:
            return allowed or f"{quote(value)} is not a card's {key}: {HOW_TO_WRITE[key]}."
        is_points = key == "value" and value in (10, "10") and cards != DECK
        cards &= _WORTH_TEN if is_points else allowed
    if not cards:
        keys = ", ".join(f"{key} {quote(value)}" for key, value in given.items())
        return f"This card's keys disagree: {keys}."
    if cards.bit_count() > 1:
        return 'A card object needs "code", or else "suit" with "rank" or "value".'
    return cards

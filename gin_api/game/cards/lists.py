"""Thousands of lists of cards at once. A batch repeats its items, so each is read only once."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain, islice, repeat, starmap
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from gin_api.game.cards.bits import NO_CARD, CardBit
from gin_api.game.cards.items import read_item, read_object, scan_items
from gin_api.game.cards.numberings import NUMBERINGS
from gin_api.game.cards.refusals import HOW_TO_WRITE

# A key for each item, and what turns keys into cards.
_Keyed: TypeAlias = tuple[Iterator[Any], Callable[[Iterator[Any]], Iterator[Any]]]

_SAMPLE = 4000  # Items. They all but surely include every card, even in a few spellings.
_CODE = np.dtype([("letters", ">u2"), ("comma", "u1")])


def add_up(
    hands: Collection[list[Any]], numbering: str | None, scanned: dict[str, int]
) -> ArrayLike:
    """The sum of each list's cards. It is short if any is unread. This fills `scanned`."""
    spellings = _table(islice(chain.from_iterable(hands), _SAMPLE), scanned)
    if all(len(text) == 2 for text in spellings):
        with suppress(ValueError, TypeError):
            return _add_up_codes(hands, spellings)
    with suppress(KeyError, TypeError):
        return [sum(map(spellings.__getitem__, hand)) for hand in hands]
    items, sums = [*chain.from_iterable(hands)], []
    kinds = set(map(type, items))
    keyed = _objects if kinds == {dict} else partial(_anything, kinds)
    keys, read = keyed(items, numbering, scanned)
    for size in map(len, hands):
        of_hand = islice(keys, size)
        try:
            sums.append(sum(read(of_hand)))
        except (KeyError, TypeError):
            deque(of_hand, 0)  # Skips to the next hand.
            sums.append(NO_CARD)
    return sums


def _add_up_codes(hands: Collection[list[Any]], spellings: dict[Any, CardBit]) -> ArrayLike:
    """Lists of two-letter codes, which most programs send, are read as one text."""
    ends = np.fromiter(chain([0], map(len, hands)), np.int64).cumsum()
    text = (",".join(map(",".join, filter(None, hands))) + ",").encode("ascii")
    if len(text) != _CODE.itemsize * ends[-1]:
        raise ValueError
    table, items = np.zeros(1 << 16, np.uint64), np.frombuffer(text, _CODE)
    for code, card in spellings.items():
        if code.isascii() and code.isalnum():
            table[int.from_bytes(code.encode())] = card
    cards = table.take(items["letters"])
    if not cards.all():  # Otherwise no comma is among the letters, so each is where it should be.
        raise ValueError
    # The running total overflows, which leaves the differences between its values exact.
    sums: ArrayLike = np.diff(np.append(np.uint64(0), cards).cumsum()[ends])
    return sums


def _table(items: Iterable[Any], scanned: dict[str, int]) -> dict[Any, CardBit]:
    texts = {item for item in items if type(item) is str}
    scanned.update(zip(texts, scan_items(texts), strict=True))
    return {text: card for text, card in scanned.items() if card > 0}


def _objects(items: list[Any], numbering: str | None, scanned: dict[str, int]) -> _Keyed:
    names = [*HOW_TO_WRITE.keys() & set().union(*items)] or [*HOW_TO_WRITE]

    @lru_cache(None, typed=True)
    def of_row(*row: object) -> CardBit | str:
        return read_item(numbering, scanned, dict(zip(names, row, strict=True)))

    columns = (map(dict.get, items, repeat(name)) for name in names)
    return zip(*columns, strict=True), partial(starmap, of_row)


def _anything(
    kinds: set[type], items: list[Any], numbering: str | None, scanned: dict[str, int]
) -> _Keyed:
    if kinds == {str}:  # In many spellings, so a table would save nothing.
        found = scan_items(items)
        if min(found) <= 0:
            scanned.update(zip(items, found, strict=True))
        return iter(found), partial(filter, NO_CARD.__lt__)
    table = _table(items if str in kinds else (), scanned)
    if kinds.isdisjoint((bool, float)):  # In a table, true and 1.0 would pass for 1.
        table |= NUMBERINGS.get(numbering or "", {})
    of_keys = lru_cache(None, typed=True)(partial(read_object, numbering, scanned))

    def look_up(x: Any) -> Any:
        if type(x) is dict:
            return of_keys(*map(x.get, HOW_TO_WRITE))
        return of_keys(None, x[0], None, x[1]) if type(x) is list and len(x) == 2 else table[x]

    plain = kinds.isdisjoint((dict, list))
    return iter(items), partial(map, table.__getitem__ if plain else look_up)

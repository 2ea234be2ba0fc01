"""Reading thousands of hands at once, in any notation, in a few microseconds each.

It finds what `parse_cards` finds, but works on whole columns, and raises nothing for a bad hand.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, repeat
from types import NoneType
from typing import Any, TypeAlias

import numpy as np

from gin_api.game.cards import objects, refusals
from gin_api.game.cards.bits import DECK, NO_CARD, CardBits, Ints
from gin_api.game.cards.notation import most_read, read_item
from gin_api.game.cards.numberings import Numbering, numbered_deck
from gin_api.game.cards.scanner import scan_items, scan_many
from gin_api.game.faults import Fault, size_fault

_Reader: TypeAlias = Callable[[list[Any]], Ints]

_OBJECTS = 4096
_SAMPLE = 400
_MOST_SPELLINGS = 255  # Each is numbered in a byte.


def parse_hands(
    hands: Sequence[object], fewest: int, most: int, numbering: Numbering | None = None
) -> tuple[list[CardBits], dict[int, Fault]]:
    """The cards of each hand, and by place the first fault of each bad one, which has no cards."""
    texts: dict[int, str] = {}
    lists: dict[int, list[object]] = {}
    faults: dict[int, Fault] = {}
    for place, hand in enumerate(hands):
        if isinstance(hand, str):
            texts[place] = hand
        elif not isinstance(hand, list):
            faults[place] = refusals.not_cards(hand)
        elif fewest <= len(hand) <= most:
            lists[place] = hand
        else:
            faults[place] = size_fault((), len(hand), fewest, most)
    cards = np.zeros(len(hands), dtype=np.int64)
    cards[list(texts)] = _read_texts(texts, fewest, most, faults)
    cards[list(lists)] = _read_lists(lists, _Items(numbering), faults)
    cards[list(faults)] = NO_CARD
    return cards.tolist(), faults


def _read_texts(texts: dict[int, str], fewest: int, most: int, faults: dict[int, Fault]) -> Ints:
    found = scan_many(list(texts.values()))
    bad = (found.sizes < fewest) | (found.sizes > most) | (found.flaw_ends > 0)
    places = np.array(list(texts))[bad].tolist()
    rows = np.array(found)[:, bad].T.tolist()
    for place, (size, _, unreadable, flaw, start, end) in zip(places, rows, strict=True):
        if not 0 <= size <= most_read(most):
            faults[place] = refusals.too_long(texts[place], most)
        elif not unreadable and not fewest <= size <= most:
            faults[place] = size_fault((), size, fewest, most)
        elif flaw > 0:
            faults[place] = refusals.repeated((), flaw)
        else:
            detail = refusals.not_a_card(flaw, texts[place][start:end])
            faults[place] = Fault((), "invalid_card", detail)
    return found.cards


def _read_lists(lists: dict[int, list[object]], items: "_Items", faults: dict[int, Fault]) -> Ints:
    sizes = np.fromiter(map(len, lists.values()), np.int64, len(lists))
    # One row for each hand, padded with no card.
    table = np.zeros((len(lists), sizes.max(initial=1)), dtype=np.int64)
    filled = np.arange(table.shape[1]) < sizes[:, None]
    table[filled] = items.read(list(chain.from_iterable(lists.values())))
    cards: Ints = np.bitwise_or.reduce(table, axis=1)
    bad = np.bitwise_count(cards) < sizes
    added = np.diff(np.bitwise_or.accumulate(table[bad], axis=1), axis=1, prepend=0)
    places, firsts = np.array(list(lists))[bad].tolist(), added.argmin(axis=1).tolist()
    flawed = [lists[place][first] for place, first in zip(places, firsts, strict=True)]
    faults.update(zip(places, items.faults(flawed, firsts), strict=True))
    return cards


class _Items:
    """Reads the items of lists, a column at a time."""

    def __init__(self, numbering: Numbering | None) -> None:
        self.numbering = numbering
        deck = numbered_deck(numbering) if numbering else {}
        self.codes: dict[type, _Reader] = {str: _strings, int: partial(_looked_up, deck)}

    def read(self, items: list[object]) -> Ints:
        """Each item's card, or no card."""
        return _read_column(items, self.codes | {dict: self._objects})

    def faults(self, items: list[object], places: list[int]) -> Iterator[Fault]:
        """What is wrong with each of these items, which added no card to their hands."""
        codes = (item.get("code") if isinstance(item, dict) else item for item in items)
        texts = [code for code in codes if isinstance(code, str)]
        scanned = dict(zip(texts, scan_items(texts).tolist(), strict=True))
        for item, place in zip(items, places, strict=True):
            if isinstance(card := read_item(item, self.numbering, scanned.__getitem__), str):
                yield Fault((place,), "invalid_card", card)
            else:
                yield refusals.repeated((place,), card)

    def _objects(self, items: list[dict[str, object]]) -> Ints:
        # Each key is a pass over the objects, so take as many as stay in the processor's cache.
        parts = (items[start : start + _OBJECTS] for start in range(0, len(items), _OBJECTS))
        return np.concatenate(list(map(self._some_objects, parts)))

    def _some_objects(self, items: list[dict[str, object]]) -> Ints:
        cards = np.full(len(items), DECK)
        unread = sum(map(len, items))
        for key in sorted(objects.KEYS, key=lambda key: key not in items[0]):
            if unread:
                allowed = _read_column(list(map(dict.get, items, repeat(key))), self._readers(key))
                unread -= int(np.count_nonzero(allowed != DECK))
                cards &= allowed
        return np.where(np.bitwise_count(cards) == 1, cards, NO_CARD)

    def _readers(self, key: str) -> dict[type, _Reader]:
        readers = self.codes
        if key != "code":
            readers = {
                str: lambda words: np.fromiter(objects.allowed_by_words(key, words), np.int64),
                int: lambda ranks: np.fromiter(objects.allowed_by_numbers(key, ranks), np.int64),
            }
        return readers | {NoneType: lambda nulls: np.full(len(nulls), DECK)}


def _strings(items: list[str]) -> Ints:
    return np.maximum(scan_items(items), NO_CARD)


def _looked_up(known: Mapping[Any, int], items: list[Any]) -> Ints:
    return np.fromiter(map(known.get, items, repeat(NO_CARD)), np.int64, len(items))


def _read_column(items: list[Any], readers: Mapping[type, _Reader]) -> Ints:
    """What `_by_type` gives, in a single pass where the first items show all the spellings."""
    sample = {item for item in items[:_SAMPLE] if item is None or type(item) is str}
    if not 0 < len(sample) <= _MOST_SPELLINGS:
        return _by_type(items, readers)
    numbers = {item: number for number, item in enumerate(sample, start=1)}
    try:
        numbered = np.frombuffer(bytes(map(numbers.get, items, repeat(0))), np.uint8)
    except TypeError:  # An item is a list or an object.
        return _by_type(items, readers)
    found: Ints = np.append(NO_CARD, _by_type(list(numbers), readers)).take(numbered)
    others = np.flatnonzero(numbered == 0)
    found[others] = _by_type([items[place] for place in others.tolist()], readers)
    return found


def _by_type(items: list[Any], readers: Mapping[type, _Reader]) -> Ints:
    """What the reader for each item's exact type gives, or no card. So `True` is not 1."""
    kinds = set(map(type, items))
    if len(kinds) == 1 and kinds <= readers.keys():
        return readers[kinds.pop()](items)
    found = np.zeros(len(items), dtype=np.int64)
    for kind in kinds & readers.keys():
        places = [place for place, item in enumerate(items) if type(item) is kind]
        found[places] = readers[kind]([items[place] for place in places])
    return found

"""Reading groups of cards as people and programs write them: one hand, or thousands at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import compress
from typing import Any

import numpy as np

from gin_api.game.cards.bits import NAMES, NO_CARD, CardBit, CardBits
from gin_api.game.cards.items import read_item
from gin_api.game.cards.lists import add_up
from gin_api.game.cards.refusals import not_a_card
from gin_api.game.cards.scanner import Scan
from gin_api.game.faults import Fault, InvalidInputError, quote, size_fault

# The spellings that most programs send, which need no scan.
_PLAIN = {
    spell(name): card for card, name in NAMES.items() for spell in (str, str.lower, str.title)
}


class _Reader:
    """Reads groups of `fewest` to `most` cards, whose text it scans all at once."""

    def __init__(self, groups: Sequence[Any], fewest: int, most: int, item: Callable[..., Any]):
        self.groups, self.fewest, self.most, self.item = groups, fewest, most, item
        self.most_read = 2 * most + 1  # It bounds the work of explaining a flood.
        self.scan = Scan([x if isinstance(x, str) else "" for x in groups], self.most_read)
        self.cards: list[CardBit] = []  # Of the group that was last read.

    def faults(self, place: int, repeats: bool = False) -> Iterator[Fault]:
        """Read one group into `cards`, and give each fault as it is met."""
        given, size, seen = self.groups[place], self.scan.sizes.item(place), 0
        in_text, self.cards = isinstance(given, str), []
        if isinstance(given, list | tuple):
            size, found = len(given), map(self.item, given[: self.most_read])
        elif not in_text:
            yield Fault((), "invalid_card", f"Cards are a list or a string, not {quote(given)}.")
            return
        elif size > self.most_read:
            yield Fault((), "hand_size", f"{quote(given)} is too long for {self.most} cards.")
            return
        else:
            found = self.scan.cards[place, :size].tolist()
        # An unreadable piece of a string may stand for any number of cards.
        if not self.fewest <= size <= self.most and (not in_text or min(found, default=1) > 0):
            yield size_fault((), size, self.fewest, self.most)
        for at, card in enumerate(found):
            path = () if in_text else (at,)  # A pointer cannot enter a string.
            if type(card) is str:
                yield Fault(path, "invalid_card", card)
            elif card <= 0:
                yield Fault(path, "invalid_card", not_a_card(card, self.scan.piece(place, at)))
            elif card & seen and not repeats:
                yield Fault(path, "duplicate_card", f"{NAMES[card]} is listed twice.")
            else:
                seen |= card
                self.cards.append(card)


def read_sequence(
    given: object, fewest: int, most: int, numbering: str | None = None, *, repeats: bool = False
) -> tuple[CardBit, ...]:
    """The cards of a list or a string, in the order given."""
    words = given.split(None, most) if isinstance(given, str) else given
    if isinstance(words, list) and fewest <= len(words) <= most:
        with suppress(KeyError, TypeError):
            if len(set(cards := tuple(map(_PLAIN.__getitem__, words)))) == len(words):
                return cards
    reader = _Reader([given], fewest, most, partial(read_item, numbering, {}))
    if faults := [*reader.faults(0, repeats)]:
        raise InvalidInputError(*faults)
    return tuple(reader.cards)


def read_hands(
    hands: Sequence[Any], most: int, numbering: str | None = None
) -> tuple[list[CardBits], dict[int, Fault]]:
    """The cards of each hand, and by place the first fault of each bad one, which has no cards."""
    is_list = [isinstance(x, list) and len(x) <= most for x in hands]
    lists, listed = [*compress(hands, is_list)], np.array(is_list, bool)
    scanned: dict[str, int] = {}
    reader = _Reader(hands, 1, most, partial(read_item, numbering, scanned))
    cards, sizes, faults = reader.scan.held.astype(np.uint64), reader.scan.sizes.copy(), {}
    cards[listed], sizes[listed] = add_up(lists, numbering, scanned), [*map(len, lists)]
    # A card that comes twice loses a bit.
    doubtful = (np.bitwise_count(cards) != sizes) | (sizes == 0) | (sizes > most)
    for at in np.flatnonzero(doubtful).tolist():
        if fault := next(reader.faults(at), None):
            faults[at] = fault
        cards[at] = NO_CARD if fault else sum(reader.cards)
    return cards.tolist(), faults

"""Reading cards as people and programs write them: as text, objects or numbers."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import Any

from gin_api.game.cards import objects, refusals
from gin_api.game.cards.bits import DECK, NAMES, CardBit, CardBits
from gin_api.game.cards.numberings import Numbering, numbered_card
from gin_api.game.cards.scanner import LONGEST_CARD, LONGEST_TEXT, SEVERAL_CARDS, UNREADABLE, scan
from gin_api.game.faults import Faults, InvalidInputError, quote, refusal, size_fault

DECK_SIZE = DECK.bit_count()

# The spellings that most programs send, which need no scan.
_PLAIN = {
    spelling: card
    for card, name in NAMES.items()
    for form in (name, name.replace("T", "10"))
    for spelling in (form, form.lower(), form.capitalize())
}


def most_read(most: int) -> int:
    """How much is read where `most` cards are wanted. It bounds the work of explaining a flood."""
    return 2 * most + 1


@lru_cache(maxsize=1024)
def _scan_item(item: str) -> int:
    """What `scan_items` gives, at a fraction of its cost for one item."""
    cards = [card for card, _ in scan(item)] or [UNREADABLE]
    if len(cards) == 1:
        return cards[0]
    return UNREADABLE if min(cards) <= 0 else SEVERAL_CARDS


def read_item(
    item: object, numbering: Numbering | None, scanned: Callable[[str], int] = _scan_item
) -> CardBit | str:
    """The card that one item of a list is, or the reason why it is none."""
    if isinstance(item, str) and len(item) <= LONGEST_CARD:
        return card if (card := scanned(item)) > 0 else refusals.not_a_card(card, item)
    if isinstance(item, int) and not isinstance(item, bool):
        return numbered_card(item, numbering)
    if isinstance(item, dict):
        return _read_object(item, numbering, scanned)
    return f'A card is a short string such as "TH", not {quote(item)}.'


def _read_object(
    item: dict[Any, object], numbering: Numbering | None, scanned: Callable[[str], int]
) -> CardBit | str:
    # A JSON reader may mark an object in which a later key hid an earlier one.
    if (repeated := getattr(item, "repeated", None)) is not None:
        return f"This card gives {quote(repeated)} twice."
    given = {key: value for key in objects.KEYS if (value := item.get(key)) is not None}
    cards = DECK
    for key, value in given.items():
        is_code = key == "code" and not isinstance(value, dict)
        allowed = (
            read_item(value, numbering, scanned) if is_code else objects.allowed_by(key, value)
        )
        if isinstance(allowed, str):
            return allowed
        if not allowed:
            return f"{quote(value)} is not a card's {key}: {objects.HOW_TO_WRITE[key]}."
        cards &= allowed
    if not cards:
        keys = ", ".join(f"{key} {quote(value)}" for key, value in given.items())
        return f"This card's keys disagree: {keys}."
    if cards.bit_count() > 1:
        return 'A card object needs "code", or else "suit" with "rank" or "value".'
    return cards


def parse_card(given: object, *, numbering: Numbering | None = None) -> CardBit:
    """One card: text in any notation, an object, or an integer in the named `numbering`."""
    if isinstance(card := read_item(given, numbering), str):
        raise refusal((), "invalid_card", card)
    return card


def parse_sequence(
    given: object,
    fewest: int = 0,
    most: int = DECK_SIZE,
    *,
    repeats: bool = False,
    numbering: Numbering | None = None,
) -> tuple[CardBit, ...]:
    """The cards of a list or a string, in the order given."""
    if isinstance(given, str):
        found = scan(given[:LONGEST_TEXT])
        size = len(found)
        if len(given) > LONGEST_TEXT or size > most_read(most):
            raise InvalidInputError(refusals.too_long(given, most))
        read = [card if card > 0 else refusals.not_a_card(card, piece) for card, piece in found]
    elif isinstance(given, list | tuple):
        read = [read_item(item, numbering) for item in islice(given, most_read(most))]
        size = len(given)
    else:
        raise InvalidInputError(refusals.not_cards(given))

    faults = Faults()
    cards: list[CardBit] = []
    # An unreadable piece of a string may stand for any number of cards.
    countable = not isinstance(given, str) or all(isinstance(card, int) for card in read)
    if countable and not fewest <= size <= most:
        faults.found.append(size_fault((), size, fewest, most))
    for place, card in enumerate(read):
        path = () if isinstance(given, str) else (place,)  # A pointer cannot enter a string.
        if isinstance(card, str):
            faults.add(path, "invalid_card", card)
        elif card in cards and not repeats:
            faults.found.append(refusals.repeated(path, card))
        else:
            cards.append(card)
    faults.raise_any()
    return tuple(cards)


def parse_cards(
    given: object, fewest: int = 0, most: int = DECK_SIZE, *, numbering: Numbering | None = None
) -> CardBits:
    """A group of different cards, from one string or a list of what `parse_card` takes."""
    words = given.split(None, most) if isinstance(given, str) else given
    if isinstance(words, list) and fewest <= len(words) <= most:
        try:
            cards = sum(map(_PLAIN.__getitem__, words))
        except (KeyError, TypeError):
            pass
        else:
            if cards.bit_count() == len(words):  # Adding a card twice carries, and loses a bit.
                return cards
    return sum(parse_sequence(given, fewest, most, numbering=numbering))

"""Reading cards as people and programs write them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from gin_api.game.cards.bits import DECK, NAMES, RANKS, SUITS, Card, Cards
from gin_api.game.cards.numberings import Numbering, numbered_card
from gin_api.game.faults import Faults, quote, refusal, size_fault

DECK_SIZE = DECK.bit_count()
_LONGEST_CARD = 40
_LONGEST_TEXT = DECK_SIZE * _LONGEST_CARD

RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_SUIT_WORDS = ("club", "diamond", "heart", "spade")
_RANK_SIGNS = {
    **dict(zip(RANKS.lower(), RANKS, strict=True)),
    **dict(zip(RANK_WORDS, RANKS, strict=True)),
    "10": "T",
    "0": "T",
    "deuce": "2",
}
_SUIT_SIGNS = {
    sign: suit
    for signs in (SUITS.lower(), "♣♦♥♠", "♧♢♡♤", _SUIT_WORDS, [f"{w}s" for w in _SUIT_WORDS])
    for sign, suit in zip(signs, SUITS, strict=True)
} | {"❤": "H"}

_BY_NAME = {name: card for card, name in NAMES.items()}
# The spellings that programs send, for reading without a pattern.
_PLAIN = {
    spelling: card
    for name, card in _BY_NAME.items()
    for form in (name, name.replace("T", "10"))
    for spelling in (form, form.lower(), form.capitalize())
}

_ACE_OF_SPADES_GLYPH = 0x1F0A1
_GLYPHS_A_SUIT = 16
# Unicode's deck runs spades to clubs, and has a knight between the jack and the queen.
_GLYPHS = {
    _ACE_OF_SPADES_GLYPH + _GLYPHS_A_SUIT * row + column: f",{rank}{suit},"
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ-QK")
    if rank != "-"
}
_KNIGHTS = "🂬🂼🃌🃜"
_JOKER = re.compile("joker|^jkr?$|[🂿🃏🃟]")
# Variation selectors, and the zero-width marks that come along with pasted text.
_INVISIBLE = dict.fromkeys([*range(0xFE00, 0xFE10), *range(0x200B, 0x2010), 0x2060, 0xFEFF])
_TIDYING = _INVISIBLE | _GLYPHS


def _any_of(signs: dict[str, str]) -> str:
    """A pattern for the signs, longest first. A word must not touch other letters."""
    ordered = sorted(signs, key=len, reverse=True)
    return "|".join(f"(?<![a-z]){s}(?![a-z])" if len(s) > 2 else s for s in ordered)


_RANK, _SUIT = _any_of(_RANK_SIGNS), _any_of(_SUIT_SIGNS)
_ONE_CARD = re.compile(f"({_RANK})({_SUIT})|({_SUIT})({_RANK})")
# Only a rank and a suit that each stand alone are joined, so "7 H8 S" is never 7H and 8S.
_PIECE = re.compile(
    rf"(?:(?:{_RANK})\s+(?:of\s+)?(?:{_SUIT})|(?:{_SUIT})\s+(?:{_RANK}))(?![^\s,;])|[^\s,;]+"
)


def _why_not(text: str) -> str:
    if _JOKER.search(text):
        return "gin is played without jokers"
    if any(knight in text for knight in _KNIGHTS):
        return "the knights are not in the deck"
    if re.fullmatch(f"1\\s*(?:{_SUIT})|(?:{_SUIT})\\s*1", text):
        return "1 could be an ace or a ten, so write A or T"
    if text.isdigit():
        return "it has no suit, and programs number the deck differently"
    return 'write a rank and a suit, such as "TH", "10♥" or "ten of hearts"'


def _read_piece(piece: str) -> list[Card] | None:
    """The cards in one piece of text, or None unless all of it is cards."""
    if len(words := piece.split()) > 1:
        pairs = [(words[0], words[-1])]
    else:
        matches = list(_ONE_CARD.finditer(piece))
        if sum(len(match[0]) for match in matches) != len(piece):
            return None
        pairs = [(match[1] or match[3], match[2] or match[4]) for match in matches]
    ordered = [pair if pair[0] in _RANK_SIGNS else pair[::-1] for pair in pairs]
    return [_BY_NAME[_RANK_SIGNS[rank] + _SUIT_SIGNS[suit]] for rank, suit in ordered]


def _read_text(text: str) -> Iterator[Card | str]:
    """Each card in `text`, or in its place the reason why it is none."""
    tidy = unicodedata.normalize("NFKC", text).translate(_TIDYING)
    # Lower only ASCII, which keeps the places, so that a message can quote the caller's case.
    lowered = re.sub("[A-Z]+", lambda match: match[0].lower(), tidy)
    for match in _PIECE.finditer(lowered):
        as_written = tidy[match.start() : match.end()]
        if cards := _read_piece(match[0]):
            yield from cards
        else:
            yield f"{quote(as_written)} is not a card: {_why_not(match[0])}."


def _read_item(item: object, numbering: Numbering | None) -> Card | str:
    if isinstance(item, int) and not isinstance(item, bool):
        return numbered_card(item, numbering)
    if not isinstance(item, str) or len(item) > _LONGEST_CARD:
        return f'A card is a short string such as "TH", not {quote(item)}.'
    return _read_one(item)


@lru_cache(maxsize=1024)
def _read_one(item: str) -> Card | str:
    read = list(_read_text(item))
    if len(read) == 1:
        return read[0]
    return f"{quote(item)} is not one card: {_why_not(item.lower())}."


def parse_card(given: object, *, numbering: Numbering | None = None) -> Card:
    """One card, in any notation."""
    if isinstance(card := _read_item(given, numbering), str):
        raise refusal((), "invalid_card", card)
    return card


def parse_sequence(
    given: object,
    fewest: int = 0,
    most: int = DECK_SIZE,
    *,
    repeats: bool = False,
    numbering: Numbering | None = None,
) -> tuple[Card, ...]:
    """The cards of a list or a string, in the order given."""
    most_read = 2 * most + 1  # Bounds the work that a flood of bad cards can cause.
    if isinstance(given, str):
        read = list(islice(_read_text(given[:_LONGEST_TEXT]), most_read + 1))
        size = len(read)
        if len(given) > _LONGEST_TEXT or size > most_read:
            raise refusal((), "hand_size", f"{quote(given)} is too long for {most} cards.")
    elif isinstance(given, list | tuple):
        read = [_read_item(item, numbering) for item in islice(given, most_read)]
        size = len(given)
    else:
        raise refusal((), "invalid_card", f"Cards are a list or a string, not {quote(given)}.")

    faults = Faults()
    cards: list[Card] = []
    # An unreadable piece of a string may stand for any number of cards.
    countable = not isinstance(given, str) or all(isinstance(card, int) for card in read)
    if countable and not fewest <= size <= most:
        faults.found.append(size_fault((), size, fewest, most))
    for place, card in enumerate(read):
        path = () if isinstance(given, str) else (place,)  # A pointer cannot enter a string.
        if isinstance(card, str):
            faults.add(path, "invalid_card", card)
        elif card in cards and not repeats:
            faults.add(path, "duplicate_card", f"{NAMES[card]} is listed twice.")
        else:
            cards.append(card)
    faults.raise_any()
    return tuple(cards)


def parse_cards(
    given: object, fewest: int = 0, most: int = DECK_SIZE, *, numbering: Numbering | None = None
) -> Cards:
    """A group of different cards, from a list or a string in any notation."""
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

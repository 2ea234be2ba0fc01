"""Why something is not a card, in words."""

import re

from gin_api.game.cards.bits import NAMES, CardBit
from gin_api.game.cards.scanner import MAYBE_A_RANGE, SEVERAL_CARDS
from gin_api.game.cards.vocabulary import RANK_SPELLINGS, SUIT_SPELLINGS
from gin_api.game.faults import Fault, Path, quote

_LONGEST_CLUE = 60
_SUIT = "|".join(SUIT_SPELLINGS)
_RANGE = "write out every card, with spaces between"
_DEFAULT = 'write a rank and a suit, such as "TH", "10♥" or "ten of hearts"'
_KNOWN_WORDS = {
    **dict.fromkeys(RANK_SPELLINGS, 'it has no suit, so write one such as "7H" or "4-5-6♥"'),
    **dict.fromkeys(("to", "through", "thru"), f"a range is not read, so {_RANGE}"),
    **dict.fromkeys(("jk", "jkr", "x1", "x2"), "gin is played without jokers"),
}
_CLUES = (
    (("joker", *"🂿🃏🃟"), "gin is played without jokers"),
    ("🂬🂼🃌🃜", "the knights are not in the deck"),
    (("..", "…", "~"), f"it stands for cards that are not named, so {_RANGE}"),
)
_WHY_BY_CLUE = {clue: why for clues, why in _CLUES for clue in clues}
_CLUE = re.compile("|".join(map(re.escape, _WHY_BY_CLUE)))
_ONE = re.compile(rf"1[-\s_:]*(?:of[-\s_]*)?(?:{_SUIT})(?:\.\w+)?|(?:{_SUIT})[-\s_:]*1(?:\.\w+)?")


def _why_not(piece: str) -> str:
    text = piece[:_LONGEST_CLUE].strip().lower()
    if text.isdigit() and text not in RANK_SPELLINGS:
        return "programs number the deck differently, so send a list of integers, with numbering"
    if clue := _CLUE.search(text):
        return _WHY_BY_CLUE[clue[0]]
    if _ONE.fullmatch(text):
        return "1 could be an ace or a ten, so write A or T"
    return _KNOWN_WORDS.get(text, _DEFAULT)


def not_a_card(found: int, piece: str) -> str:
    """The message for a `piece` of text, in which the scanner `found` no card."""
    if found == SEVERAL_CARDS:
        return f"{quote(piece)} is not one card: give each card by itself, or all in one string."
    if found == MAYBE_A_RANGE:
        return f"{quote(piece)} could be two cards or a range: {_RANGE}."
    return f"{quote(piece)} is not a card: {_why_not(piece)}."


def repeated(path: Path, card: CardBit) -> Fault:
    return Fault(path, "duplicate_card", f"{NAMES[card]} is listed twice.")


def too_long(text: str, most: int) -> Fault:
    return Fault((), "hand_size", f"{quote(text)} is too long for {most} cards.")


def not_cards(given: object) -> Fault:
    return Fault((), "invalid_card", f"Cards are a list or a string, not {quote(given)}.")

"""Why something is not a card, in words."""

import re

from gin_api.game.cards.scanner import MAYBE_A_RANGE, SEVERAL_CARDS
from gin_api.game.cards.vocabulary import RANK_SPELLINGS, SUIT_SPELLINGS
from gin_api.game.faults import quote

HOW_TO_WRITE = {  # By the key of a card object.
    "code": 'write one such as "TH"',
    **dict.fromkeys(("rank", "value"), 'write one such as "Q", "queen" or 12, where 1 is an ace'),
    "suit": 'write one such as "H", "♥" or "hearts", since programs number the suits differently',
}
_RANGE = "write out every card, with spaces between"
_RANK, _SUIT = (f"(?:{'|'.join(spellings)})" for spellings in (RANK_SPELLINGS, SUIT_SPELLINGS))
_CAUSES = {  # The first whose pattern is the whole piece.
    _RANK: 'it has no suit, so write one such as "7H" or "4-5-6♥"',
    r"\d+": "programs number the deck differently, so send a list of integers, with numbering",
    "to|through|thru": f"a range is not read, so {_RANGE}",
    "jkr?|x[12]|.*(?:joker|[🂿🃏🃟]).*": "gin is played without jokers",
    ".*[🂬🂼🃌🃜].*": "the knights are not in the deck",
    r".*(?:\.\.|[…~]).*": f"it stands for cards that are not named, so {_RANGE}",
    rf"(?:1[-\s_:]*(?:of[-\s_]*)?{_SUIT}|{_SUIT}[-\s_:]*1)(?:\.\w+)?": (
        "1 could be an ace or a ten, so write A or T"
    ),
    ".*": 'write a rank and a suit, such as "TH", "10♥" or "ten of hearts"',
}
_CAUSE = re.compile("|".join(f"({pattern})" for pattern in _CAUSES), re.DOTALL)
_WHY = dict(enumerate(_CAUSES.values(), start=1))
_LONGEST_CLUE = 60


def not_a_card(found: int, piece: str) -> str:
    """The message for a `piece` of text, in which the scanner `found` no card."""
    if found == SEVERAL_CARDS:
        return f"{quote(piece)} is not one card: give each card by itself, or all in one string."
    if found == MAYBE_A_RANGE:
        return f"{quote(piece)} could be two cards or a range: {_RANGE}."
    cause = _CAUSE.fullmatch(piece[:_LONGEST_CLUE].strip().lower())
    return f"{quote(piece)} is not a card: {_WHY[(cause and cause.lastindex) or 0]}."

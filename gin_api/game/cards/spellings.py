"""How people write ranks and suits, what comes with pasted text, and why a piece is no card."""

import re
import unicodedata

from gin_api.game.cards.bits import RANKS
from gin_api.game.faults import quote

# In lower case, from the ace to the king.
_RANKS = (
    *("a ace 01", "2 two deuce 02", "3 three 03", "4 four 04", "5 five 05", "6 six 06"),
    *("7 seven 07", "8 eight 08", "9 nine 09", "t ten 10 0", "j jack", "q queen", "k king"),
)
_SUITS = (
    r"c club clubs ♣ ♧ :club: :clubs: &clubs; \u2663 cardclubs",
    r"d diamond diamonds ♦ ♢ :diamond: :diamonds: &diams; &diamonds; \u2666 carddiamonds",
    r"h heart hearts ♥ ♡ ❤ :heart: :hearts: &hearts; \u2665 cardhearts",
    r"s spade spades ♠ ♤ :spade: :spades: &spades; \u2660 cardspades",
)
RANK_OF = {word: rank for rank, words in enumerate(_RANKS) for word in words.split()}
SUIT_OF = {word: suit for suit, words in enumerate(_SUITS) for word in words.split()}
RANK, SUIT = (
    f"(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True)))})"
    for spellings in (RANK_OF, SUIT_OF)
)

# Unicode's deck has 16 places for each suit, and a knight between the jack and the queen.
_PICTURES = {ord("🔟"): "10", ord("🅰"): "A"} | {
    ord("🂡") + 16 * row + "A23456789TJ-QK".index(rank): f";{rank}{suit};"
    for row, suit in enumerate("SHDC")
    for rank in RANKS
}
_PAIR = f"({RANK})'? ?, ?'?({SUIT})|({SUIT})'? ?, ?'?({RANK})"
# Each pattern is replaced in turn, which leaves the grammar only plain punctuation to know.
_REWRITES = {
    r"[\ufe00-\ufe0f\u200b-\u200f\u20e3\u2060\ufeff\xad]|\\ufe0f|\x1b\[[\d;]*m": "",  # Unseen.
    r"[\r\u2028\u2029]|\\n": "\n",
    r"[^\S\n]+": " ",
    "[‐‒–—―−]": "-",
    r"""\\?["`*‘’“”„«»]""": "'",
    "[、。·•]": ";",
    r"'?(?:rank|suit|value)(?:'?[:=] ?|\.)": "",  # The keys of a printed object, and its enums.
    r"(?:(?<=of_clubs)2|(?<=of_(?:hearts|spades))2|(?<=of_diamonds)2)?"  # 2: a second design.
    r"\.(?:png|svg|jpe?g|gif|webp|bmp)": ";",
    "'s (?=hand|cards)": ";",  # Or "Jack's hand" would hold the jack of spades.
    rf"(?<=[(\[{{<])\s*+'?(?:{_PAIR})'?\s*+(?=[)\]}}>])": r"\1\4_\2\3",  # (Four, Hearts)
}
_PATTERNS = [(re.compile(pattern, re.IGNORECASE), new) for pattern, new in _REWRITES.items()]

_WRITE_OUT = "write out every card, with spaces between"
_LONGEST_CLUE = 60
_CAUSES = {  # The first whose pattern is the whole piece.
    f"(?!0$){RANK}": 'it has no suit, so write one such as "7H" or "4-5-6♥"',
    r"\d+": "programs number the deck differently, so send a list of integers, with numbering",
    "to|through|thru": f"a range is not read, so {_WRITE_OUT}",
    "jkr?|x[12]|.*(?:joker|[🂿🃏🃟]).*": "gin is played without jokers",
    ".*[🂬🂼🃌🃜].*": "the knights are not in the deck",
    r".*(?:\.\.|~).*": f"it stands for cards that are not named, so {_WRITE_OUT}",
    rf"1[- _:]*(?:of[- _]*)?{SUIT}|{SUIT}[- _:]*1": "1 could be an ace or a ten, so write A or T",
    ".*": 'write a rank and a suit, such as "TH", "10♥" or "ten of hearts"',
}


def tidied(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_PICTURES)
    for pattern, new in _PATTERNS:
        text = pattern.sub(new, text)
    return text


def why_no_card(piece: str, *, maybe_a_range: bool = False) -> str:
    if maybe_a_range:
        return f"{quote(piece)} could be two cards or a range: {_WRITE_OUT}."
    clue = piece[:_LONGEST_CLUE].lower()
    why = next(why for pattern, why in _CAUSES.items() if re.fullmatch(pattern, clue, re.DOTALL))
    return f"{quote(piece)} is not a card: {why}."

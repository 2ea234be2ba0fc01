"""Every spelling that text about cards may hold, and what it means.

A *sign* is a rank or a suit. Whatever else is known belongs to the *gap* between two signs.
Spellings are matched after folding, which takes away letter case, width and invisible marks.
"""

import unicodedata
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gin_api.game.cards.bits import RANKS, SUITS

CodePoints: TypeAlias = NDArray[np.uint32]

# A meaning is these flags, and for a sign its rank or suit from bit `WHICH` up.
RANK, SUIT, UNKNOWN = 1, 2, 4
WORD, LETTER = 8, 16  # A rank in words, and a suit as a letter.
SPACE, NEW_LINE, DASH, COLON, COMMA, QUOTE, OF = (32 << place for place in range(7))
DIVIDER = 1 << 12  # Punctuation that comes only between cards.
FILLER = 1 << 13  # A word that comes only between cards, and touches no other letter.
IGNORED = 1 << 14
WHICH = 16

RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_SUIT_WORDS = ("club", "diamond", "heart", "spade")
_SUIT_SYMBOLS = "♣♦♥♠"

RANK_SPELLINGS: dict[str, int] = {
    **{letter: rank for rank, letter in enumerate(RANKS.lower())},
    **{word: rank for rank, word in enumerate(RANK_WORDS)},
    "10": RANKS.index("T"),
    "deuce": RANKS.index("2"),
}
SUIT_SPELLINGS: dict[str, int] = {
    spelling: suit
    for suit, word in enumerate(_SUIT_WORDS)
    for spelling in (SUITS[suit].lower(), _SUIT_SYMBOLS[suit], "♧♢♡♤"[suit], word, f"{word}s")
} | {"❤": SUITS.index("H")}

_COLOURS = ("", 0, 1, 39, *range(30, 38), *range(90, 98))
_GAPS = {
    SPACE: [" "],
    SPACE | NEW_LINE: ["\n", "\\n"],
    DASH: ["-"],
    COLON: [":", "="],
    COMMA: [","],
    QUOTE: [*"'\"`*", '\\"'],
    OF: ["of"],
    DIVIDER: [*";|/&+.!()[]{}<>", ".png", ".svg", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"],
    FILLER: ["and", "the", "my", "hand", "card", "cards"],
    # The keys of a printed object, and a terminal's colours.
    IGNORED: [
        *("_", "rank=", "suit=", "value=", "\\ufe0f"),
        *(f"{mark}{key}{mark}:" for key in ("rank", "suit", "value") for mark in "'\""),
        *(f"\x1b[{weight}{colour}m" for weight in ("", "0;", "1;") for colour in _COLOURS),
    ],
    UNKNOWN: [".."],
}


def _meanings() -> dict[str, int]:
    meanings = {spelling: flags for flags, spellings in _GAPS.items() for spelling in spellings}
    for spelling, rank in RANK_SPELLINGS.items():
        meanings[spelling] = RANK | WORD * (len(spelling) > 2) | rank << WHICH
    meanings["0"] = meanings["10"]
    meanings |= {f"_0{digit}": meanings[digit] for digit in "23456789"}  # card_hearts_02.png
    for spelling, suit in SUIT_SPELLINGS.items():
        meanings[spelling] = SUIT | LETTER * (spelling in SUITS.lower()) | suit << WHICH
    for word, symbol in zip(_SUIT_WORDS, _SUIT_SYMBOLS, strict=True):
        codes = (f":{word}:", f":{word}s:", f"&{word}s;", f"\\u{ord(symbol):x}")
        files = (f"card{word}s", f"_of_{word}s2.png", f"_of_{word}s2.svg")  # 2: a second design.
        meanings |= dict.fromkeys((*codes, *files), meanings[symbol])
    return meanings | {"&diams;": meanings["♦"]}


_ACE_OF_SPADES_GLYPH = 0x1F0A1
_GLYPHS_A_SUIT = 16
# Unicode's deck runs spades to clubs, and has a knight between the jack and the queen.
_GLYPHS = {
    chr(_ACE_OF_SPADES_GLYPH + _GLYPHS_A_SUIT * row + column): f";{rank}{suit};"
    for row, suit in enumerate("shdc")
    for column, rank in enumerate("a23456789tj-qk")
    if rank != "-"
}
# Variation selectors, the frame of a keycap emoji, and the marks that come with pasted text.
_INVISIBLE = [*range(0xFE00, 0xFE10), *range(0x200B, 0x2010), 0x20E3, 0x2060, 0xFEFF, 0xAD]
_LOOKALIKES = {
    **_GLYPHS,
    **dict.fromkeys(map(chr, _INVISIBLE), ""),
    **dict.fromkeys("‐‒–—―−", "-"),
    **dict.fromkeys("‘’“”„«»", "'"),
    **dict.fromkeys("、。·•", ";"),
    **dict.fromkeys("\r\u2028\u2029", "\n"),
    **{sign: _SUIT_SYMBOLS[suit] for sign, suit in SUIT_SPELLINGS.items() if not sign.isascii()},
    "🔟": "10",
    "🅰": "a",
}

# Folded text has a byte to a letter, and never a 0. Any letter outside the alphabet is a NUL.
_ALPHABET = {
    letter: byte for byte, letter in enumerate([*map(chr, range(128)), *_SUIT_SYMBOLS], start=1)
}
_FOREIGN = _ALPHABET["\0"]
SMALL_A, SMALL_Z = _ALPHABET["a"], _ALPHABET["z"]
LONGEST_FOLD = 4  # What folds to more, as "㌖" does, is no part of a card.
LAST_CODE_POINT = 0x1FFFF  # Nor is this one, or any later.


def _fold(character: str) -> bytes:
    plain = unicodedata.normalize("NFKC", character)
    text = "".join(_LOOKALIKES.get(letter, letter) for letter in plain).lower()
    if text.isspace() and text != "\n":
        text = " "
    if len(text) > LONGEST_FOLD or not _ALPHABET.keys() >= set(text):
        return bytes([_FOREIGN])
    return bytes(map(_ALPHABET.__getitem__, text))


class Vocabulary(NamedTuple):
    """The spellings in the form that kernels take: a folding table and a trie."""

    folds: NDArray[np.uint32]  # By code point: its folded letters, the first in the lowest byte.
    steps: NDArray[np.int16]  # By node and letter: the next node, or 0, which is the root.
    meanings: NDArray[np.int32]  # By node: what the spelling that ends there means, or 0.


def _folds() -> NDArray[np.uint32]:
    folds = np.full(LAST_CODE_POINT + 1, _FOREIGN, dtype=np.uint32)
    decomposable = filter(unicodedata.decomposition, map(chr, range(LAST_CODE_POINT)))
    for character in (*_ALPHABET, *_LOOKALIKES, "\x85", "\u1680", *decomposable):
        folds[ord(character)] = int.from_bytes(_fold(character), "little")
    return folds


def _vocabulary() -> Vocabulary:
    spellings = {b"".join(map(_fold, text)): meaning for text, meaning in _meanings().items()}
    prefixes = sorted({text[:size] for text in spellings for size in range(len(text) + 1)})
    nodes = {prefix: node for node, prefix in enumerate(prefixes)}
    steps = np.zeros((len(nodes), len(_ALPHABET) + 1), dtype=np.int16)
    for prefix in prefixes[1:]:
        steps[nodes[prefix[:-1]], prefix[-1]] = nodes[prefix]
    meanings = np.array([spellings.get(prefix, 0) for prefix in prefixes], dtype=np.int32)
    return Vocabulary(_folds(), steps, meanings)


VOCABULARY = _vocabulary()

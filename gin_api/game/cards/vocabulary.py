"""Every spelling that text about cards may hold, and what it means.

A *sign* is a rank or a suit. Whatever else is known belongs to the *gap* between two signs.
Spellings are matched after folding, which takes away letter case, width and invisible marks.
"""

import unicodedata

import numpy as np

from gin_api.game.cards.bits import RANKS, SUITS

# A meaning is these flags, and for a sign its rank or suit from bit `WHICH` up.
RANK, SUIT, UNKNOWN = 1, 2, 4
WORD, LETTER = 8, 16  # A rank in words, and a suit as a letter.
SPACE, NEW_LINE, DASH, COLON, COMMA, QUOTE, OF, IGNORED = (32 << place for place in range(8))
DIVIDER = 1 << 13  # Punctuation that comes only between cards.
FILLER = 1 << 14  # A word that comes only between cards, and touches no other letter.
WHICH = 16

RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
RANK_SPELLINGS = {"10": RANKS.index("T"), "deuce": RANKS.index("2")} | {
    spelling: rank
    for rank, letter in enumerate(RANKS.lower())
    for spelling in (letter, RANK_WORDS[rank], f"0{rank + 1}" if rank < 9 else letter)
}
_SYMBOLS = {"club": "♣", "diamond": "♦", "heart": "♥", "spade": "♠"}
SUIT_SPELLINGS = {"❤": SUITS.index("H")} | {
    spelling: suit
    for suit, (word, symbol) in enumerate(_SYMBOLS.items())
    for spelling in (word[0], symbol, "♧♢♡♤"[suit], word, f"{word}s")
}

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
    DIVIDER | SPACE: ["'s hand", "'s cards"],  # Or "Jack's hand" would hold the jack of spades.
    FILLER: ["and", "the", "my", "hand", "card", "cards"],
    IGNORED: [  # The keys of a printed object, and a terminal's colours.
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
    for spelling, suit in SUIT_SPELLINGS.items():
        meanings[spelling] = SUIT | LETTER * (spelling in SUITS.lower()) | suit << WHICH
    for word, symbol in _SYMBOLS.items():
        codes = (f":{word}:", f":{word}s:", f"&{word}s;", f"\\u{ord(symbol):x}")
        files = (f"card{word}s", f"_of_{word}s2.png", f"_of_{word}s2.svg")  # 2: a second design.
        meanings |= dict.fromkeys((*codes, *files), meanings[symbol])
    return meanings | {"0": meanings["10"], "&diams;": meanings["♦"]}


# Variation selectors, the frame of a keycap emoji, and the marks that come with pasted text.
_INVISIBLE = [*range(0xFE00, 0xFE10), *range(0x200B, 0x2010), 0x20E3, 0x2060, 0xFEFF, 0xAD]
_ALIKE = {"": map(chr, _INVISIBLE), "-": "‐‒–—―−", "'": "‘’“”„«»", ";": "、。·•", " ": "\x85\u1680"}
_ALIKE |= {"\n": "\r\u2028\u2029", "10": "🔟", "a": "🅰", "♣": "♧", "♦": "♢", "♥": "♡❤", "♠": "♤"}
# Unicode's deck has 16 places for each suit, and a knight between the jack and the queen.
_LOOKALIKES = {other: plain for plain, others in _ALIKE.items() for other in others} | {
    chr(ord("🂡") + 16 * row + "a23456789tj-qk".index(rank)): f";{rank}{suit};"
    for row, suit in enumerate("shdc")
    for rank in RANKS.lower()
}

# Folded text has a byte to a letter, and never a 0. Any letter outside the alphabet is a NUL.
_ALPHABET = {letter: byte for byte, letter in enumerate([*map(chr, range(128)), *"♣♦♥♠"], start=1)}
FOREIGN, SMALL_A, SMALL_Z = map(_ALPHABET.__getitem__, "\0az")
LONGEST_FOLD = 4  # What folds to more, as "㌖" does, is no part of a card.


def _fold(character: str) -> bytes:
    text = "".join(_LOOKALIKES.get(x, x) for x in unicodedata.normalize("NFKC", character)).lower()
    text = " " if text.isspace() and text != "\n" else text
    known = len(text) <= LONGEST_FOLD and _ALPHABET.keys() >= set(text)
    return bytes(map(_ALPHABET.__getitem__, text if known else "\0"))


# By code point, its folded letters, with the first in the lowest byte. Any later one is foreign.
FOLDS = np.full(0x20000, FOREIGN, dtype=np.uint32)
_DECOMPOSABLE = filter(unicodedata.decomposition, map(chr, range(len(FOLDS))))
for _character in (*_ALPHABET, *_LOOKALIKES, *_DECOMPOSABLE):
    FOLDS[ord(_character)] = int.from_bytes(_fold(_character), "little")

# A trie with its root at 0: what the spelling that ends at a node means, and each letter's step.
_FOLDED = {b"".join(map(_fold, text)): meaning for text, meaning in _meanings().items()}
_PREFIXES = sorted({text[:size] for text in _FOLDED for size in range(len(text) + 1)})
MEANINGS = np.array([_FOLDED.get(prefix, 0) for prefix in _PREFIXES], dtype=np.int32)
STEPS = np.zeros((len(_PREFIXES), len(_ALPHABET) + 1), dtype=np.int16)
for _node, _prefix in enumerate(_PREFIXES[1:], start=1):
    STEPS[_PREFIXES.index(_prefix[:-1]), _prefix[-1]] = _node

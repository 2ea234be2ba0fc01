"""The first half of reading text: from characters to ranks and suits, and the gaps between."""

from gin_api.game.cards.bits import Ints
from gin_api.game.cards.vocabulary import (
    COMMA,
    DIVIDER,
    FILLER,
    LAST_CODE_POINT,
    OF,
    QUOTE,
    RANK,
    SMALL_A,
    SMALL_Z,
    SPACE,
    SUIT,
    UNKNOWN,
    CodePoints,
    Vocabulary,
)
from gin_api.game.kernel import kernel

# The columns of `letters`: a folded letter, and the place of the character that it came from.
_LETTER, _ORIGIN = range(2)
LETTER_COLUMNS = 2
# The columns of `signs`. `GAP` has the flags of all that came since the sign before. A *piece* is
# what a message quotes: `START` is where the sign's piece starts, and `END` where the sign ends.
MEANING, GAP, START, END = range(4)
SIGN_COLUMNS = 4
ENDS_PIECE = SPACE | COMMA | DIVIDER | QUOTE


@kernel
def fold(text: CodePoints, start: int, end: int, vocabulary: Vocabulary, letters: Ints) -> int:
    """Fill `letters` from part of `text`, and count them. A letter 0 follows the last."""
    count = 0
    for place in range(start, end):
        folded = int(vocabulary.folds[min(text[place], LAST_CODE_POINT)])
        while folded:
            letters[count, _LETTER], letters[count, _ORIGIN] = folded & 0xFF, place
            folded >>= 8
            count += 1
    letters[count, _LETTER], letters[count, _ORIGIN] = 0, end
    return count


@kernel
def _is_alphabetic(letters: Ints, place: int) -> bool:
    return place >= 0 and bool(SMALL_A <= letters[place, _LETTER] <= SMALL_Z)


@kernel
def _longest_spelling(letters: Ints, start: int, vocabulary: Vocabulary) -> tuple[int, int]:
    """The meaning of what begins at `start`, and where it ends."""
    meaning, end = UNKNOWN, start + 1
    node, place = vocabulary.steps[0, letters[start, _LETTER]], start + 1
    while node:
        if vocabulary.meanings[node]:
            meaning, end = vocabulary.meanings[node], place
        node = vocabulary.steps[node, letters[place, _LETTER]]
        place += 1
    if meaning & FILLER and (_is_alphabetic(letters, start - 1) or _is_alphabetic(letters, end)):
        return UNKNOWN, end  # Or "stand" would be the ten of spades.
    return meaning, end


@kernel
def find_signs(letters: Ints, size: int, vocabulary: Vocabulary, signs: Ints) -> int:
    """Fill `signs` from `size` letters, and count them. A sign of no meaning follows the last."""
    count = gap = place = 0
    piece = letters[0, _ORIGIN]
    while place < size:
        meaning, place = _longest_spelling(letters, place, vocabulary)
        if meaning & OF and (count == 0 or not signs[count - 1, MEANING] & RANK):
            meaning = UNKNOWN
        if meaning & (RANK | SUIT | UNKNOWN):
            signs[count, MEANING], signs[count, GAP] = meaning, gap
            signs[count, START], signs[count, END] = piece, letters[place - 1, _ORIGIN] + 1
            count, gap = count + 1, 0
        else:
            gap |= meaning
            if meaning & ENDS_PIECE:
                piece = letters[place, _ORIGIN]
    signs[count, MEANING], signs[count, GAP] = 0, DIVIDER
    return count

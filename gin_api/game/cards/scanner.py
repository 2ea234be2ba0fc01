"""From text to cards. It is compiled, so that a batch costs much the same in any notation."""

from collections.abc import Collection
from typing import Any, TypeAlias

import numpy as np

from gin_api.game.cards import vocabulary as v
from gin_api.game.cards.bits import DECK_SIZE, LANE, ONE_SUIT, CardBit, Ints
from gin_api.game.kernel import kernel, long_kernel, trailing_zeros

LONGEST_CARD = 40
LONGEST_TEXT = DECK_SIZE * LONGEST_CARD
UNREADABLE, MAYBE_A_RANGE, SEVERAL_CARDS = 0, -1, -2  # What stands in place of a card.
TOO_LONG = 1 << 32  # What stands in place of a size.

# A letter, a sign or a card: its `value`, and the flags of the `gap` before it. `start` and `end`
# are places in the text. But for a letter, they span the *piece* that a message would quote.
_TOKEN = np.dtype([(field, np.int64) for field in ("value", "gap", "start", "end")])
Tokens: TypeAlias = Any
_LETTERS, _SIGNS, _FOUND = _STAGES = range(3)
_ENDS_PIECE = v.SPACE | v.COMMA | v.DIVIDER | v.QUOTE
_LONGEST_SLIP = 3  # The signs in a mistyped card, such as 11H, which must not pass for a label.


@kernel
def _add(tokens: Tokens, count: int, value: int, gap: int, start: int, end: int) -> int:
    token = tokens[count]
    token.value, token.gap, token.start, token.end = value, gap, start, end
    return count + 1


@kernel
def _fold(text: Any, start: int, end: int, letters: Tokens) -> None:
    count = 0
    for place in range(start, end):
        folded = int(v.FOLDS[text[place]] if text[place] < len(v.FOLDS) else v.FOREIGN)
        while folded:
            count, folded = _add(letters, count, folded & 0xFF, 0, place, place + 1), folded >> 8
    _add(letters, count, 0, 0, end, end)  # A token of no value ends the letters, and the signs.


@kernel
def _longest_spelling(letters: Tokens, start: int) -> tuple[int, int]:
    """The meaning of what begins at `start`, and where it ends."""
    meaning, end, place = v.UNKNOWN, start + 1, start + 1
    node = v.STEPS[0, letters[start].value]
    while node:
        if v.MEANINGS[node]:
            meaning, end = v.MEANINGS[node], place
        node, place = v.STEPS[node, letters[place].value], place + 1
    for beside in (start - 1, end) if meaning & v.FILLER else (-1, -1):
        if beside >= 0 and v.SMALL_A <= letters[beside].value <= v.SMALL_Z:
            return v.UNKNOWN, end  # Or "stand" would be the ten of spades.
    return meaning, end


@kernel
def _find_signs(letters: Tokens, signs: Tokens) -> None:
    count, gap, place, piece = 0, 0, 0, letters[0].start
    while letters[place].value:
        meaning, place = _longest_spelling(letters, place)
        if meaning & v.OF and not (count and signs[count - 1].value & v.RANK):
            meaning = v.UNKNOWN
        if meaning & (v.RANK | v.SUIT | v.UNKNOWN):
            count, gap = _add(signs, count, meaning, gap, piece, letters[place - 1].end), 0
        else:
            gap, piece = gap | meaning, letters[place].start if meaning & _ENDS_PIECE else piece
    _add(signs, count, 0, v.DIVIDER, piece, piece)


@kernel
def _pair_up(signs: Tokens, at: int) -> bool:
    """Whether this sign and the next are the rank and the suit of one card, in either order."""
    both, gap = int(signs[at].value | signs[at + 1].value), signs[at + 1].gap
    if not (both & v.RANK and both & v.SUIT) or gap & (v.DIVIDER | v.FILLER):
        return False
    if gap & v.COMMA:
        return bool(gap & v.QUOTE)  # ('7', 'H'), but not 7,H.
    if gap & v.SPACE:  # A space parts two signs if either is plainly part of something else.
        alike = at > 0 and signs[at - 1].value & signs[at].value & (v.RANK | v.SUIT) != 0
        joins_last = alike and signs[at].gap == 0  # ♠AK ♥
        return not (joins_last or (both & v.LETTER and signs[at + 2].gap == 0))  # 7 H8
    return bool(gap) or not (both & v.WORD and both & v.LETTER)  # "eights" is no 8S.


@kernel
def _group(signs: Tokens, at: int) -> tuple[int, int, int]:
    """Where the first rank, last rank and suit of `7♥`, `♥7` or `4-5-6♥` are. No suit is -1."""
    first = last = at if signs[at].value & v.RANK else at + 1
    if signs[at].gap & v.OF or (first > at and not _pair_up(signs, at)):
        return at, at, -1
    while signs[last + 1].value & v.RANK and signs[last + 1].gap & ~v.SPACE == v.DASH:
        last += 1
    if first > at:
        return first, last, at
    torn = last > at > 0 and signs[at].gap == v.DASH  # In 3S-4-5H, the 4 may be either suit.
    return first, last, last + 1 if _pair_up(signs, last) and not torn else -1


@kernel
def _links(gap: int) -> bool:
    """Whether a gap is a dash or the like, within one line."""
    return gap & (v.DASH | v.COLON) != 0 and not gap & (v.NEW_LINE | v.COMMA | v.DIVIDER | v.FILLER)


@kernel
def _is_lone_link(signs: Tokens, before: int, at: int, after: int) -> bool:
    """Whether the gap at `at` links two groups, which no link as tight chains to a third."""
    for other in (signs[before].gap if before else 0, signs[after].gap):
        if _links(other) and other & v.SPACE <= signs[at].gap & v.SPACE:
            return False
    return _links(signs[at].gap)


@kernel
def _have_cards_between(one: CardBit, other: CardBit) -> bool:
    low, high = min(one, other), max(one, other)
    return low > 0 and high > 2 * low and high & ONE_SUIT << trailing_zeros(low) // LANE * LANE != 0


@long_kernel
def _find_cards(text: Any, start: int, end: int, work: Tokens) -> int:
    """Fill the rows of `work` from a part of `text`, and count the tokens of the last."""
    letters, signs, found = work[_LETTERS], work[_SIGNS], work[_FOUND]
    _fold(text, start, end, letters)
    _find_signs(letters, signs)
    count = at = before = 0
    while signs[at].value:
        first, last, suit = _group(signs, at)
        piece, after = signs[at].start, max(last, suit) + 1
        # Cards that are run together are all in one order, or "stacks" would be three of them.
        if suit < 0 or (signs[at].gap == 0 and (signs[at].value ^ signs[before].value) & v.RANK):
            while not signs[after].gap & _ENDS_PIECE:
                after += 1
            while count and found[count - 1].start == piece:  # The whole piece is in doubt.
                count -= 1
            count = _add(found, count, UNREADABLE, 0, piece, signs[after - 1].end)
        else:
            for rank in range(first, last + 1):
                card = 1 << LANE * (signs[suit].value >> v.WHICH) + (signs[rank].value >> v.WHICH)
                count = _add(found, count, card, 0, piece, signs[after - 1].end)
            # A dash between just two cards of a suit may also mean "from one to the other".
            alone = last == first and count > 1 and _is_lone_link(signs, before, at, after)
            if (alone or last == first + 1) and _have_cards_between(found[count - 2].value, card):
                piece = found[count - 2].start
                count = _add(found, count - 2, MAYBE_A_RANGE, 0, piece, signs[after - 1].end)
        before, at = at, after
    return count


@kernel
def _count_cards(work: Tokens, size: int) -> int:
    count = 0
    for token in work[_FOUND, :size]:
        count += token.value > 0
    return count


@kernel
def _label_end(signs: Tokens) -> int:
    """Where a label such as `Dealt:` would end, or 0."""
    at = colons = 0
    while signs[at].value:
        at += 1
        if signs[at].gap & v.COLON:
            colons += 1  # Without a space only the first will do, or 1H:2H:3H would be 3H.
            if signs[at].gap & v.SPACE or (colons == 1 and at > _LONGEST_SLIP):
                return int(signs[at - 1].end)
    return 0


@kernel
def _find_after_label(text: Any, start: int, end: int, work: Tokens) -> int:
    """A label holds no card, and is looked for only in text that cannot be read without one."""
    size = _find_cards(text, start, end, work)
    colon = _label_end(work[_SIGNS]) if _count_cards(work, size) < size else 0
    if not colon:
        return size
    is_label = _count_cards(work, _find_cards(text, start, colon, work)) == 0
    return _find_cards(text, colon if is_label else start, end, work)


@long_kernel
def _scan(text: Any, lengths: Ints, longest: int, work: Tokens, kept: Tokens, out: Ints) -> None:
    start, sizes, held = 0, out[0], out[1]
    for i in range(len(lengths)):
        end = start + lengths[i]
        sizes[i] = _find_after_label(text, start, end, work) if lengths[i] <= longest else TOO_LONG
        for row in range(min(sizes[i], kept.shape[1]) if lengths[i] <= longest else 0):
            kept[i, row] = work[_FOUND, row]
            held[i] |= max(kept[i, row].value, 0)
        start = end


class Scan:
    """By text: the first `most` of its `cards`, how many there are, and all that are `held`."""

    def __init__(self, texts: Collection[str], most: int, longest: int = LONGEST_TEXT) -> None:
        self._text, self._kept = "".join(texts), np.zeros((len(texts), most), _TOKEN)
        self.sizes, self.held = out = np.zeros((2, len(texts)), np.int64)
        self.cards = self._kept["value"]
        work = np.empty((len(_STAGES), v.LONGEST_FOLD * longest + 1), _TOKEN)
        points = np.array([self._text]).view(np.uint32)  # No encoding takes lone surrogates.
        if self._text:
            _scan(points, np.array([*map(len, texts)], np.int64), longest, work, self._kept, out)

    def piece(self, text: int, card: int) -> str:
        _, _, start, end = self._kept.item(text, card)
        return self._text[start:end]

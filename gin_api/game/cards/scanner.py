"""The second half of reading text: from ranks and suits to cards.

It is compiled so that a batch costs much the same in any notation, and so does a flood of junk.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gin_api.game.cards.bits import DECK, LANE, CardBit, CardBits, Ints
from gin_api.game.cards.signs import (
    END,
    ENDS_PIECE,
    GAP,
    LETTER_COLUMNS,
    MEANING,
    SIGN_COLUMNS,
    START,
    find_signs,
    fold,
)
from gin_api.game.cards.vocabulary import (
    COLON,
    COMMA,
    DASH,
    DIVIDER,
    FILLER,
    LETTER,
    LONGEST_FOLD,
    NEW_LINE,
    OF,
    QUOTE,
    RANK,
    SPACE,
    SUIT,
    VOCABULARY,
    WHICH,
    WORD,
    CodePoints,
    Vocabulary,
)
from gin_api.game.kernel import kernel, long_kernel, trailing_zeros

LONGEST_CARD = 40
LONGEST_TEXT = DECK.bit_count() * LONGEST_CARD

# What stands in place of a card that could not be read.
UNREADABLE, MAYBE_A_RANGE, SEVERAL_CARDS = 0, -1, -2
# The columns of `found`: a card or the above, and where it was written.
_CARD, _FROM, _TO = range(3)


@kernel
def _card(rank: int, suit: int) -> CardBit:
    return 1 << LANE * (suit >> WHICH) + (rank >> WHICH)


@kernel
def _links(gap: int) -> bool:
    """Whether a gap is a dash or the like, within one line."""
    return gap & (DASH | COLON) != 0 and not gap & (NEW_LINE | COMMA | DIVIDER | FILLER)


@kernel
def _are_alike(signs: Ints, one: int, other: int) -> bool:
    return bool(signs[one, MEANING] & signs[other, MEANING] & (RANK | SUIT))


@kernel
def _pair_up(signs: Ints, at: int) -> bool:
    """Whether this sign and the next are the rank and the suit of one card, in either order."""
    both, gap = int(signs[at, MEANING] | signs[at + 1, MEANING]), signs[at + 1, GAP]
    if both & (RANK | SUIT) != RANK | SUIT or gap & (DIVIDER | FILLER):
        return False
    if gap & COMMA:
        return bool(gap & QUOTE)  # ('7', 'H'), but not 7,H.
    if gap == 0:
        return both & (WORD | LETTER) != WORD | LETTER  # "eights" is no 8S.
    if gap & SPACE:  # A space parts two signs if either is plainly part of something else.
        if both & LETTER and signs[at + 2, GAP] == 0:
            return False  # 7 H8
        if at and signs[at, GAP] == 0 and _are_alike(signs, at - 1, at):
            return False  # ♠AK ♥
    return True


@kernel
def _last_linked_rank(signs: Ints, at: int) -> int:
    while signs[at + 1, MEANING] & RANK and signs[at + 1, GAP] & ~SPACE == DASH:
        at += 1
    return at


@kernel
def _group(signs: Ints, at: int) -> tuple[int, int, int]:
    """The places of the first rank, the last rank and the suit of `7♥`, `♥7` or `4-5-6♥`.

    The suit is -1 if no such group starts here.
    """
    if signs[at, GAP] & OF:
        return at, at, -1
    if signs[at, MEANING] & RANK:
        last = _last_linked_rank(signs, at)
        torn = last > at > 0 and signs[at, GAP] == DASH  # In 3S-4-5H, the 4 may be either suit.
        return at, last, last + 1 if _pair_up(signs, last) and not torn else -1
    if _pair_up(signs, at):
        return at + 1, _last_linked_rank(signs, at + 1), at
    return at, at, -1


@kernel
def _have_cards_between(one: CardBit, other: CardBit) -> bool:
    """Whether both are cards of one suit, and not next to each other."""
    low, high = min(one, other), max(one, other)
    return (
        low > 0 and high > 2 * low and trailing_zeros(low) // LANE == trailing_zeros(high) // LANE
    )


@kernel
def _is_lone_link(signs: Ints, before: int, at: int, after: int) -> bool:
    """Whether the gap at `at` links two groups, which no link as tight chains to a third."""
    gap = signs[at, GAP]
    for beside in (before, after):
        other = signs[beside, GAP]
        if beside and _links(other) and other & SPACE <= gap & SPACE:
            return False
    return _links(gap)


@kernel
def _note(found: Ints, count: int, card: CardBit, start: int, end: int) -> int:
    found[count, _CARD], found[count, _FROM], found[count, _TO] = card, start, end
    return count + 1


@kernel
def _find_cards(signs: Ints, size: int, found: Ints) -> int:
    """Fill `found` from `size` signs, and count its rows."""
    count = at = before = 0
    while at < size:
        first, last, suit = _group(signs, at)
        start, after = signs[at, START], max(last, suit) + 1
        if suit < 0:
            while not signs[after, GAP] & ENDS_PIECE:
                after += 1
            while count and found[count - 1, _FROM] == start:  # The whole piece is in doubt.
                count -= 1
            count = _note(found, count, UNREADABLE, start, signs[after - 1, END])
        else:
            end = signs[after - 1, END]
            for rank in range(first, last + 1):
                card = _card(signs[rank, MEANING], signs[suit, MEANING])
                count = _note(found, count, card, start, end)
            # A dash between just two cards of a suit may also mean "from one to the other".
            two = last == first + 1 or (
                last == first and count > 1 and _is_lone_link(signs, before, at, after)
            )
            if two and _have_cards_between(found[count - 2, _CARD], found[count - 1, _CARD]):
                count = _note(found, count - 2, MAYBE_A_RANGE, found[count - 2, _FROM], end)
        before, at = at, after
    return count


class _Room(NamedTuple):
    """The arrays that a scan works in, since kernels allocate nothing."""

    letters: Ints
    signs: Ints
    found: Ints


def _room(characters: int) -> _Room:
    rows = LONGEST_FOLD * characters + 1
    columns = (LETTER_COLUMNS, SIGN_COLUMNS, 3)
    return _Room(*(np.empty((rows, count), dtype=np.int64) for count in columns))


@kernel
def _scan(text: CodePoints, start: int, end: int, vocabulary: Vocabulary, room: _Room) -> int:
    letters = fold(text, start, end, vocabulary, room.letters)
    signs = find_signs(room.letters, letters, vocabulary, room.signs)
    return _find_cards(room.signs, signs, room.found)


def _code_points(text: str) -> CodePoints:
    return np.array([text]).view(np.uint32)  # Unlike an encoding, it takes lone surrogates.


def scan(text: str) -> list[tuple[CardBit, str]]:
    """Each card in `text`, or `UNREADABLE` or `MAYBE_A_RANGE`, with the piece that it is from."""
    room = _room(len(text))
    count = _scan(_code_points(text), 0, len(text), VOCABULARY, room)
    return [(card, text[start:end]) for card, start, end in room.found[:count].tolist()]


class Summaries(NamedTuple):
    """What `scan` finds in many texts, with one entry for each in every array."""

    sizes: Ints  # How many things were found, or -1 in a text that is too long to scan.
    cards: Ints
    unreadable: Ints  # How many of them are no card.
    flaws: Ints  # The first that is no card or is a repeat, from `flaw_starts` to `flaw_ends`.
    flaw_starts: Ints
    flaw_ends: Ints


@long_kernel
def _summarise(
    text: CodePoints,
    lengths: Ints,
    longest: int,
    vocabulary: Vocabulary,
    room: _Room,
    out: Summaries,
) -> None:
    start = 0
    for i in range(len(lengths)):
        end = start + lengths[i]
        size = _scan(text, start, end, vocabulary, room) if lengths[i] <= longest else -1
        cards: CardBits = 0
        for row in range(size):
            card = room.found[row, _CARD]
            if (card <= 0 or card & cards) and not out.flaw_ends[i]:
                out.flaws[i] = card
                out.flaw_starts[i] = room.found[row, _FROM] - start
                out.flaw_ends[i] = room.found[row, _TO] - start
            out.unreadable[i] += card <= 0
            cards |= max(card, 0)
        out.sizes[i], out.cards[i], start = size, cards, end


def scan_many(texts: Sequence[str], longest: int = LONGEST_TEXT) -> Summaries:
    lengths = np.fromiter(map(len, texts), np.int64, len(texts))
    out = Summaries(*np.zeros((len(Summaries._fields), len(texts)), dtype=np.int64))
    _summarise(_code_points("".join(texts)), lengths, longest, VOCABULARY, _room(longest), out)
    return out


def scan_items(texts: Sequence[str]) -> Ints:
    """The one card that each text is, or else what stands in its place."""
    found = scan_many(texts, LONGEST_CARD)
    alone = np.where(found.unreadable > 0, found.flaws, found.cards)
    among_others = np.where(found.unreadable > 0, UNREADABLE, SEVERAL_CARDS)
    return np.where(found.sizes > 1, among_others, alone)

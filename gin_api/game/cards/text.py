"""Reading cards from text. A *group* is one suit with its ranks, such as `7♥` or `4-5-6♥`."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, TypeGuard

from gin_api.game.cards.bits import DECK_SIZE, LANE, NAMES, CardBit
from gin_api.game.cards.spellings import RANK, RANK_OF, SUIT, SUIT_OF, tidied, why_no_card
from gin_api.game.faults import Fault, InvalidInputError, quote, refusal, size_fault

LONGEST_CARD = 40
LONGEST_TEXT = DECK_SIZE * LONGEST_CARD
CODES = {spell(name): card for card, name in NAMES.items() for spell in (str, str.lower, str.title)}

_FLAGS = re.IGNORECASE | re.ASCII | re.DOTALL
# A *gap* comes between groups. A *piece* lies between stops, and is what a message quotes.
_STOPS = r"\s,;|/&+.!()\[\]{}<>'"
_FILLER = "(?<![a-z])(?:and|the|my|hand|cards?)(?![a-z])"
_GAP = re.compile(rf"(?:(?!\.\.|{SUIT})[{_STOPS}_:=-]|{_FILLER})*+", _FLAGS)
_PIECE = re.compile(rf"(?:\.\.+|[^{_STOPS}])+")

# A group is its ranks, some *glue* and its suit, in either order.
_RANK = re.compile(rf"(?<![a-z]){RANK}(?![a-z])", _FLAGS)
_DASHED, _LISTED = f"(?: ?- ?{RANK}){{1,12}}", f"(?: ?, ?|,? and ){RANK}"
_RANK_FIRST = re.compile(
    f"(?P<ranks>{RANK}(?:{_DASHED}|(?:{_LISTED}){{0,12}}))"
    rf"(?P<glue>[\s_:='-]{{0,12}}?(?:of[\s_-]*+)?)(?P<suit>{SUIT})",
    _FLAGS,
)
_SUIT_FIRST = re.compile(
    rf"(?P<suit>{SUIT})(?P<glue>[\s_:='-]*+)"
    f"(?P<ranks>{RANK}(?:{_DASHED}|(?:{_LISTED}(?![a-z0-9♠-♧]| of)){{0,12}}))",  # ♠4, 5H
    _FLAGS,
)

# A label names no suit. A short one needs its space, or 11H:QH would be QH.
_NO_SUIT = "(?:(?![♠-♧❤]|club|diamond|heart|spade).)"
_LABEL = re.compile(rf"(?:(?![:=]){_NO_SUIT}){{4,}}[:=](?!{SUIT}:)|{_NO_SUIT}*?[:=]\s", _FLAGS)


def _gap_at(text: str, at: int) -> str:
    return next(_GAP.finditer(text, at))[0]


def _is_clear(group: re.Match[str], last: re.Match[str] | None, before: str, after: str) -> bool:
    """Whether a group can be read in only one way, with these gaps `before` and `after` it."""
    ranks, glue, suit = group["ranks"], group["glue"], group["suit"]
    if last and not before and last.re is not group.re:  # "stacks" is not ST AC KS.
        return False
    if suit.lower() in "cdhs":
        nearest = _RANK.findall(ranks)[-1 if group.re is _RANK_FIRST else 0]
        in_words = len(nearest) > 2 and not glue  # "eights" is not 8S.
        runs_on = " " in glue and not after and group.end() < len(group.string)  # 7 H8
        if in_words or runs_on:
            return False
    joiners = _RANK.split(ranks)[1:-1]
    if "-" in ranks:  # In 3S-4-5H the 4 may be of either suit.
        return group.re is _SUIT_FIRST or before not in joiners
    in_prose = "of" in glue.lower() or (" " in glue and len(suit) > 1 and suit.isalpha())
    return in_prose or {before, after}.isdisjoint(joiners)  # In 7, 8H, 9S the 7 lost its suit.


def _link(gap: str) -> int:
    """How tightly a gap ties two groups: 2 for a bare dash, 1 for one with spaces, or else 0."""
    return 2 - (" " in gap) if gap.strip(" _'") in ("-", ":", "=") else 0


def _have_cards_between(one: CardBit, other: CardBit) -> bool:
    return NAMES[one][1] == NAMES[other][1] and max(one, other) > 2 * min(one, other)


def _read(text: str, most: int) -> list[CardBit | str]:
    """Each card, or in its place the reason why a piece is none. It stops at about `most`."""
    found: list[tuple[int, CardBit | str]] = []  # Each with the place where it ends.
    pieces, last, cards, earlier = _PIECE.finditer(text), None, [0], ""
    at = len(before := _gap_at(text, 0))
    while at < len(text) and len(found) < most:
        group = _RANK_FIRST.match(text, at) or _SUIT_FIRST.match(text, at)
        after = _gap_at(text, group.end()) if group else ""
        if not (group and _is_clear(group, last, before, after)):
            piece = next(x for x in pieces if x.end() > at)
            found = [x for x in found if x[0] <= piece.start()]  # The whole piece is in doubt.
            found.append((piece.end(), why_no_card(piece[0].rstrip(":="))))
            last, before = None, _gap_at(text, piece.end())
            at = piece.end() + len(before)
            continue
        last_card, suit = cards[-1], SUIT_OF[group["suit"].lower()]
        cards = [1 << LANE * suit + RANK_OF[x.lower()] for x in _RANK.findall(group["ranks"])]
        # A dash between just two cards of a suit may also mean "from one to the other".
        ends = cards if "-" in group["ranks"] else []
        if last and len(cards) == 1 and _link(before) > max(_link(earlier), _link(after)):
            at, ends = last.start(), [last_card, *cards]
        if len(ends) == 2 and _have_cards_between(*ends):
            found.append((group.end(), why_no_card(text[at : group.end()], maybe_a_range=True)))
        else:
            found += [(group.end(), card) for card in cards]
        earlier, last, before, at = before if last else "", group, after, group.end() + len(after)
    return [card for _, card in found]


def _read_text(text: str, most: int) -> list[CardBit | str]:
    """A label such as `Dealt:` holds no card, and is looked for only in text that has a fault."""
    found = _read(text := tidied(text), most)
    label = _LABEL.match(text) if str in map(type, found) else None
    if label and int not in map(type, _read(label[0], most)):
        return _read(text[label.end() :], most)
    return found


@lru_cache(maxsize=1024)
def _read_short(text: str) -> CardBit | str:
    first, *others = _read_text(text, 2) or [why_no_card(text)]
    if others and str not in map(type, (first, *others)):
        return f"{quote(text)} is not one card: give each card by itself, or all in one string."
    return next((x for x in (first, *others) if isinstance(x, str)), first)


def read_card(text: object) -> CardBit | str:
    """The card that `text` is, or the reason why it is none."""
    if isinstance(text, str) and len(text) <= LONGEST_CARD:
        return _read_short(text)
    return f'A card is a short string such as "TH", not {quote(text)}.'


def is_list(given: object) -> TypeGuard[Iterable[Any]]:
    """In Python any collection will do for a list, but for numpy's arrays of no dimension."""
    many = isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
    return many and getattr(given, "ndim", 1) > 0


def read_cards(
    given: object,
    read_item: Callable[[object], CardBit | str],
    fewest: int = 0,
    most: int = DECK_SIZE,
    *,
    repeats: bool = False,
) -> list[CardBit]:
    """The cards of a string or a list, in the order given."""
    words = given.split(None, most) if isinstance(given, str) else given
    if isinstance(words, list) and fewest <= len(words) <= most:
        with suppress(KeyError, TypeError):  # Most programs send plain codes.
            if len(set(cards := [*map(CODES.__getitem__, words)])) == len(words):
                return cards
    flood = 2 * most + 2  # It bounds the work of explaining one.
    if isinstance(given, str):
        if len(given) > LONGEST_TEXT or len(found := _read_text(given, flood)) >= flood:
            raise refusal((), "hand_size", f"{quote(given)} is too long for {most} cards.")
        # An unreadable piece may stand for any number of cards.
        size = most if str in map(type, found) else len(found)
    elif is_list(given):
        found = [*map(read_item, islice(given, flood))]
        size = len(given) if isinstance(given, list) else len(found)
    else:
        raise refusal((), "invalid_card", f"Cards are a list or a string, not {quote(given)}.")
    faults = [] if fewest <= size <= most else [size_fault((), size, fewest, most)]
    cards = []
    for place, card in enumerate(found):
        path = () if isinstance(given, str) else (place,)  # A pointer cannot enter a string.
        if isinstance(card, str):
            faults.append(Fault(path, "invalid_card", card))
        elif card in cards and not repeats:
            faults.append(Fault(path, "duplicate_card", f"{NAMES[card]} is listed twice."))
        else:
            cards.append(card)
    if faults:
        raise InvalidInputError(*faults)
    return cards

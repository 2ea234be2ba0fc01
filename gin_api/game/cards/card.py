"""Cards as the library takes and gives them: integers that behave and print as cards."""

import operator
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from numbers import Integral
from typing import Any, TypeAlias, TypeVar, cast

import numba

from gin_api.game.arguments import is_list, items, whole
from gin_api.game.cards import bits
from gin_api.game.cards.bits import DECK, DECK_SIZE, NAMES, CardBit, CardBits
from gin_api.game.cards.items import read_item
from gin_api.game.cards.notation import read_sequence
from gin_api.game.cards.numberings import check_numbering
from gin_api.game.faults import InvalidInputError, check_cards, refusal

# What may be given for a card, and for a group of them.
CardLike: TypeAlias = int | str | dict[str, Any] | tuple[str | int, str]
CardsLike: TypeAlias = int | str | Iterable[CardLike]
Read = TypeVar("Read")

_NUMBER_FORMATS = tuple("bdnoxX")
_LONGEST_SEQUENCE = 1000


def _add(cards: CardBits, added: CardBits) -> CardBits:
    if not added & ~DECK and cards & added:
        raise refusal((), "duplicate_card", f"{bits.spell(cards & added)} cannot be held twice.")
    return cards + added


def _subtract(cards: CardBits, taken: CardBits) -> CardBits:
    if missing := taken & ~cards:
        raise refusal((), "invalid_card", f"{bits.spell(missing)} is not there to take away.")
    return cards - taken


def _operator(operate: Callable[[int, int], int]) -> Callable[["_Bits", CardsLike], "Cards"]:
    def method(self: "_Bits", other: CardsLike) -> Any:
        if not isinstance(other, int):
            if not isinstance(other, str | list | tuple | set | Integral):
                return NotImplemented
            other = as_cards(other)
        return as_cards(operate(int(self), int(other)))

    return method


class _Bits(int):
    """What a card and a group share. No sum or difference of cards carries into other cards."""

    __slots__ = ()
    _numba_type_ = numba.int64  # Spares a kernel's call the slow way of finding this out.

    __or__ = __ror__ = _operator(operator.or_)
    __and__ = __rand__ = _operator(operator.and_)
    __xor__ = __rxor__ = _operator(operator.xor)
    __add__ = __radd__ = _operator(_add)
    _without = _operator(_subtract)

    def __sub__(self, other: CardsLike) -> "Cards":
        if type(other) is int and other & ~int(self):  # `x & (x - 1)` is arithmetic, and no cards.
            return cast(Cards, int(self) - other)
        return self._without(other)

    def __str__(self) -> str:
        return bits.spell(int(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __format__(self, spec: str) -> str:
        return format(int(self) if spec.endswith(_NUMBER_FORMATS) else str(self), spec)

    @property
    def points(self) -> int:
        """What it counts as deadwood."""
        return bits.value(int(self))


class Card(_Bits):
    """One card, such as `Card("10♥")`. Where a move has no card, it is `Card(0)`, and false."""

    __slots__ = ()

    def __new__(cls, card: CardLike) -> "Card":
        check_cards((), found := as_card(card), 0, 1)
        return found

    def __repr__(self) -> str:
        return super().__repr__() if self else "Card(0)"

    @property
    def rank(self) -> str:
        """One of `A23456789TJQK`."""
        return str(self)[:1]

    @property
    def suit(self) -> str:
        """One of `CDHS`."""
        return str(self)[1:]


class Cards(_Bits):
    """A group of different cards, such as `Cards("4H 5H 6H")`. It goes by rank, then by suit."""

    __slots__ = ()

    def __new__(cls, cards: CardsLike = 0) -> "Cards":
        check_cards((), found := as_cards(cards), 0, DECK_SIZE)
        return found

    def __len__(self) -> int:
        return self.bit_count()

    def __iter__(self) -> Iterator[Card]:
        return map(_CARDS.__getitem__, bits.each(int(self)))

    def __contains__(self, cards: CardsLike) -> bool:
        wanted = int(as_cards(cards))
        return wanted != 0 and not wanted & ~int(self)


_CARDS: dict[CardBit, Card] = {bit: int.__new__(Card, bit) for bit in (bits.NO_CARD, *NAMES)}
NO_CARD = _CARDS[bits.NO_CARD]
_INTEGERS = frozenset({int, Card})


def parse_card(given: object, *, numbering: str | None = None) -> Card:
    """One card: text in any notation, an object, a pair, or an integer in the named `numbering`."""
    check_numbering(numbering)
    if isinstance(card := read_item(numbering, {}, _named(given)), str):
        raise refusal((), "invalid_card", card)
    return _CARDS[card]


def parse_cards(
    given: object, fewest: int = 0, most: int = DECK_SIZE, *, numbering: str | None = None
) -> Cards:
    """A group of different cards, from one string or a list of what `parse_card` takes."""
    check_numbering(numbering)
    if isinstance(given, _Bits):
        given = bits.card_names(given)
    if is_list(given):
        given = [_named(item) for item in islice(cast(Iterable[Any], given), _LONGEST_SEQUENCE)]
    limits = whole(fewest, "fewest", low=0), min(whole(most, "most", low=0), _LONGEST_SEQUENCE)
    return as_cards(sum(read_sequence(given, *limits, numbering)))


def card_names(cards: CardsLike) -> list[str]:
    """The cards' names, such as `["7H", "TH"]`, by rank and then by suit."""
    return bits.card_names(int(Cards(cards)))


def _named(given: object) -> object:
    """A `Card` must not be taken for a number in a `numbering`."""
    return str(given) if isinstance(given, _Bits) else given


def _is_integer(given: object) -> bool:
    return isinstance(given, int | Integral) and not isinstance(given, bool)


def _read_at(path: tuple[str | int, ...], read: Callable[[object], Read], given: object) -> Read:
    try:
        return read(given)
    except InvalidInputError as error:
        raise error.under(*path) from None


# These three read an argument, which is at `path`. An integer is cards as bits. One that is no
# cards is passed on as it is, to be refused by `check_cards` along with any other faults.


def as_card(given: Any, *path: str | int) -> Card:
    if type(given) in _INTEGERS:
        return _CARDS.get(given, given)
    if given is None or _is_integer(given):
        return as_card(int(given or 0))
    return _read_at(path, parse_card, given)


def as_cards(given: Any, *path: str | int) -> Cards:
    if type(given) is Cards:
        return given
    if type(given) is int:
        return cast(Cards, given) if given & ~DECK else int.__new__(Cards, given)
    return as_cards(int(given)) if _is_integer(given) else _read_at(path, parse_cards, given)


def as_sequence(given: Any, *path: str | int) -> tuple[Card, ...]:
    """Cards whose order matters, and which may come round again."""
    if type(given) in (list, tuple) and set(map(type, given)) == {Card}:
        return tuple(given)
    if is_list(given):
        return items(islice(given, _LONGEST_SEQUENCE), as_card, *path)
    if isinstance(given, _Bits):
        return tuple(Cards(given))
    cards = _read_at(path, lambda x: read_sequence(x, 0, _LONGEST_SEQUENCE, repeats=True), given)
    return tuple(map(as_card, cards))

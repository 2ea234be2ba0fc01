"""A card, and a set of cards."""

from collections.abc import Callable, Iterable, Iterator, Set
from typing import Any, TypeAlias, TypeVar, cast

from gin_api.game.cards.bits import (
    NAMES,
    NO_CARD,
    ORDER,
    CardBit,
    CardBits,
    each,
    first_row,
    spell,
    value,
)
from gin_api.game.cards.numberings import number_of
from gin_api.game.cards.text import read_card, read_cards
from gin_api.game.faults import refusal

_Given: TypeAlias = "str | Card | Iterable[str | Card]"
_Result = TypeVar("_Result")


def _operator(operate: Callable[[int, int], _Result]) -> Callable[["_Held", Any], _Result]:
    def method(self: "_Held", other: Any) -> _Result:
        if isinstance(other, Card | Iterable):
            return operate(self.bits, Cards(other).bits)
        return cast(_Result, NotImplemented)

    return method


def _add(held: CardBits, added: CardBits) -> "Cards":
    if held & added:
        raise refusal((), "duplicate_card", f"{spell(held & added)} cannot be held twice.")
    return cards_of(held | added)


def _subtract(held: CardBits, taken: CardBits) -> "Cards":
    if taken & ~held:
        raise refusal((), "invalid_card", f"{spell(taken & ~held)} is not there to take away.")
    return cards_of(held ^ taken)


class _Held:
    """What a card and a set of them share."""

    __slots__ = ("_bits",)
    _bits: CardBits

    __or__ = __ror__ = _operator(lambda one, other: cards_of(one | other))
    __and__ = __rand__ = _operator(lambda one, other: cards_of(one & other))
    __xor__ = __rxor__ = _operator(lambda one, other: cards_of(one ^ other))
    __add__ = __radd__ = _operator(_add)
    __sub__ = _operator(_subtract)

    @property
    def bits(self) -> CardBits:
        """As the solver takes it."""
        return self._bits

    @property
    def points(self) -> int:
        """What it counts as deadwood."""
        return value(self._bits)

    def __str__(self) -> str:
        return spell(self._bits)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return type(self), (str(self),)


class Card(_Held):
    """One card, such as `Card("10♥")`. Cards sort by rank, then by suit."""

    __slots__ = ()

    def __new__(cls, card: "str | Card") -> "Card":
        if isinstance(found := _read_one(card), str):
            raise refusal((), "invalid_card", found)
        return CARDS[found]

    def __str__(self) -> str:
        return NAMES[self._bits]

    def __lt__(self, other: "Card") -> bool:
        return ORDER[self._bits] < ORDER[other._bits] if isinstance(other, Card) else NotImplemented

    @property
    def rank(self) -> str:
        """One of `A23456789TJQK`."""
        return str(self)[0]

    @property
    def suit(self) -> str:
        """One of `CDHS`."""
        return str(self)[1]

    def number(self, numbering: str) -> int:
        """From 0 to 51, in a numbering such as `openspiel`."""
        return number_of(self._bits, numbering)


class Cards(_Held, Set[Card]):
    """An immutable set of cards, such as `Cards("4H 5H 6H")`. It goes by rank, then by suit."""

    __slots__ = ()

    __le__ = _operator(lambda one, other: not one & ~other)
    __ge__ = _operator(lambda one, other: not other & ~one)
    __lt__ = _operator(lambda one, other: one != other and not one & ~other)
    __gt__ = _operator(lambda one, other: one != other and not other & ~one)

    def __new__(cls, cards: _Given = ()) -> "Cards":
        if isinstance(cards, _Held):
            return cards_of(cards.bits)
        return cards_of(sum(read_cards(cards, _read_one)))

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __iter__(self) -> Iterator[Card]:
        return map(CARDS.__getitem__, each(self._bits))

    def __contains__(self, cards: object) -> bool:
        wanted = Cards(cards).bits if isinstance(cards, Card | Iterable) else NO_CARD
        return wanted != NO_CARD and not wanted & ~self._bits

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Cards):
            return self._bits == other._bits
        return isinstance(other, Set) and frozenset(self) == other

    def __hash__(self) -> int:
        return hash(frozenset(self))


class CornerRun(Cards):
    """A run that goes on past the king. It is the same set, but goes in the run's order."""

    __slots__ = ()

    def __new__(cls, cards: _Given = ()) -> "CornerRun":
        run = object.__new__(cls)
        run._bits = Cards(cards).bits
        return run

    def __iter__(self) -> Iterator[Card]:
        last = first_row(self._bits)  # From the ace to the gap.
        return map(CARDS.__getitem__, each(self._bits ^ last) + each(last))

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Cards({str(self)!r})"


def _read_one(card: object) -> CardBit | str:
    return card.bits if isinstance(card, Card) else read_card(card)


def _card(bit: CardBit) -> Card:
    card = object.__new__(Card)
    card._bits = bit
    return card


# There is one object for each card, so cards are equal only if they are the same.
CARDS: dict[CardBit, Card] = {bit: _card(bit) for bit in NAMES}
card_of: Callable[[CardBit], Card | None] = CARDS.get


def cards_of(bits: CardBits) -> Cards:
    cards = object.__new__(Cards)
    cards._bits = bits
    return cards


def cards_in_order(bits: Iterable[CardBit]) -> tuple[Card, ...]:
    return tuple(map(CARDS.__getitem__, bits))


def bits_of(cards: Card | Cards | None) -> CardBits:
    return NO_CARD if cards is None else cards._bits

"""A hand laid out on the table, and the choice among equal layouts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from gin_api.game.arguments import items
from gin_api.game.cards import solver
from gin_api.game.cards.bits import (
    HAND_SIZE,
    ORDER,
    CardBits,
    card_names,
    each,
    same_rank,
    spell,
    value,
)
from gin_api.game.cards.card import Cards, as_cards
from gin_api.game.cards.solver import may_knock
from gin_api.game.faults import Faults
from gin_api.game.hand_rules import HandRules
from gin_api.game.printing import Json, Printable


@dataclass(frozen=True, slots=True)
class Meld:
    type: Literal["run", "set"]
    cards: Cards

    def __str__(self) -> str:
        return f"[{self.cards}]"

    def to_dict(self) -> Json:
        return {"type": self.type, "cards": card_names(self.cards)}


@dataclass(frozen=True, slots=True, repr=False)
class Layout(Printable):
    """Melds, and the cards left over with their points."""

    melds: tuple[Meld, ...]
    deadwood_cards: Cards
    deadwood: int

    @property
    def runs(self) -> Cards:
        return as_cards(sum(int(meld.cards) for meld in self.melds if meld.type == "run"))

    @property
    def sets(self) -> Cards:
        return as_cards(sum(int(meld.cards) for meld in self.melds if meld.type == "set"))

    def __str__(self) -> str:
        groups = [*map(str, self.melds), str(self.deadwood_cards), f"({self.deadwood} deadwood)"]
        return " ".join(filter(None, groups))

    def to_dict(self) -> Json:
        return {
            "melds": [meld.to_dict() for meld in self.melds],
            "deadwood_cards": card_names(self.deadwood_cards),
            "deadwood": self.deadwood,
        }


def bare_count(deadwood: int) -> Layout:
    """The layout of a player who gave a count, and no cards."""
    return Layout((), as_cards(0), deadwood)


def as_melds(given: object, *path: str | int) -> tuple[Cards, ...]:
    """The cards of each meld, which is given as cards, as a `Meld` or as a reply has it."""
    return items(given, _meld_cards, *path)


def _meld_cards(given: object) -> Cards:
    if isinstance(given, int):
        return as_cards(given)
    if isinstance(given, Mapping) and "cards" in given:
        return as_cards(given["cards"], "cards")
    return as_cards(given.cards if isinstance(given, Meld) else given)


def _meld_order(meld: Meld) -> list[int]:
    return [ORDER[card] for card in each(meld.cards)]


@lru_cache(maxsize=4096)
def split_melds(runs: CardBits, sets: CardBits) -> tuple[Meld, ...]:
    """Whole runs and sets, lowest first."""
    melds, runs, sets = [], int(runs), int(sets)
    while runs:
        # Adding the lowest bit carries through its run, and so clears just that run.
        run = runs & ~(runs + (runs & -runs))
        melds.append(Meld("run", as_cards(run)))
        runs ^= run
    while sets:
        of_a_rank = sets & same_rank(sets & -sets)
        melds.append(Meld("set", as_cards(of_a_rank)))
        sets ^= of_a_rank
    return tuple(sorted(melds, key=_meld_order))


def lay_out(hand: CardBits, runs: CardBits, sets: CardBits) -> Layout:
    loose = hand ^ runs ^ sets
    return Layout(split_melds(runs, sets), as_cards(loose), value(loose))


def _set_choices(hand: CardBits) -> Iterator[CardBits]:
    sets = 0
    yield sets
    while sets := solver.next_sets(sets, hand):
        yield sets


def is_knockable(hand: CardBits, layout: Layout, hand_rules: HandRules) -> bool:
    return hand.bit_count() == HAND_SIZE and may_knock(int(layout.deadwood_cards), hand_rules)


def best_layouts(hand: CardBits, hand_rules: HandRules) -> list[Layout]:
    """The layout that counts, followed by the other least-deadwood ones.

    Under a limit on loose cards, the first may have more deadwood than others that cannot knock.
    """
    hand = int(hand)
    runs, sets = solver.run_cards(hand), solver.set_cards(hand)
    if not runs & sets:
        return [lay_out(hand, runs, sets)]
    layouts = [lay_out(hand, solver.run_cards(hand ^ s), s) for s in _set_choices(hand)]
    least = min(layout.deadwood for layout in layouts)
    layouts = [x for x in layouts if x.deadwood == least or is_knockable(hand, x, hand_rules)]
    layouts.sort(
        key=lambda x: (
            solver.layout_rank(hand, int(x.sets), hand_rules),
            [*map(_meld_order, x.melds)],
        )
    )
    return [layout for layout in layouts if layout.deadwood in (least, layouts[0].deadwood)]


def knock_layouts(hand: CardBits, hand_rules: HandRules) -> Iterator[Layout]:
    """Every layout that ten cards may knock with, those that hold cards back included."""
    for sets in _set_choices(hand):
        if may_knock(solver.loose_cards(hand, sets), hand_rules):
            yield from (lay_out(hand, runs, sets) for runs in _run_choices(hand ^ sets, hand_rules))


def _run_choices(cards: CardBits, hand_rules: HandRules) -> list[CardBits]:
    """The ways to put `cards` into runs that may knock, found by holding back one card more."""
    choices = [solver.run_cards(cards)]
    for runs in choices:
        for card in each(runs):
            fewer = solver.run_cards(runs ^ card)
            if fewer not in choices and may_knock(cards ^ fewer, hand_rules):
                choices.append(fewer)
    return choices


def declared_layout(hand: CardBits, groups: Sequence[CardBits]) -> Layout:
    """The layout with exactly these melds, in this order."""
    faults = Faults()
    melds: list[Meld] = []
    loose = hand = int(hand)
    for place, cards in enumerate(map(int, groups)):
        found = split_melds(solver.run_cards(cards), solver.set_cards(cards))
        if cards & ~hand:
            faults.add((place,), "invalid_meld", f"The hand does not hold {spell(cards & ~hand)}.")
        elif cards & ~loose:
            faults.add((place,), "invalid_meld", f"{spell(cards & ~loose)} cannot be in two melds.")
        elif [meld.cards for meld in found] != [cards]:
            detail = (
                f"{spell(cards) or 'An empty group'} is not a meld: a meld is three or more "
                "cards of one rank, or in a row in one suit, with aces low."
            )
            faults.add((place,), "invalid_meld", detail)
        else:
            melds += found
            loose ^= cards
    faults.raise_any()
    return Layout(tuple(melds), as_cards(loose), value(loose))

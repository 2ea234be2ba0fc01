"""A hand laid out on the table, and the choice among equal layouts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from gin_api.game.cards import solver
from gin_api.game.cards.aces import (
    ACE_TO_KING,
    HIGH_OR_LOW,
    ROUND_THE_CORNER,
    Aces,
    deadwood_of,
    past_the_king,
)
from gin_api.game.cards.bits import (
    ACES,
    HAND_SIZE,
    ONE_SUIT,
    ORDER,
    CardBits,
    each,
    first_row,
    same_rank,
    spell,
)
from gin_api.game.cards.card import Cards, CornerRun, cards_of
from gin_api.game.cards.solver import may_knock
from gin_api.game.faults import Faults
from gin_api.game.hand_rules import HandRules
from gin_api.game.printing import Printable
from gin_api.game.replies import Reply

MeldType: TypeAlias = Literal["run", "set"]

_ACES_GO = {HIGH_OR_LOW: ", with an ace only at an end", ROUND_THE_CORNER: ""}


@dataclass(frozen=True, slots=True)
class Meld(Reply):
    type: Annotated[MeldType, "A run in one suit, or a set of one rank."]
    cards: Annotated[Cards, "Its cards. A run's are in its order, such as Q-K-A."]

    def __str__(self) -> str:
        return f"[{self.cards}]"


@dataclass(frozen=True, slots=True, repr=False)
class Layout(Printable, Reply):
    """Melds, and the cards left over with their points."""

    melds: Annotated[tuple[Meld, ...], "The melds."]
    deadwood_cards: Annotated[Cards, "The cards left over."]
    deadwood: Annotated[int, "The points left over."]

    @property
    def runs(self) -> Cards:
        return cards_of(sum(meld.cards.bits for meld in self.melds if meld.type == "run"))

    @property
    def sets(self) -> Cards:
        return cards_of(sum(meld.cards.bits for meld in self.melds if meld.type == "set"))

    def __str__(self) -> str:
        groups = [*map(str, self.melds), str(self.deadwood_cards), f"({self.deadwood} deadwood)"]
        return " ".join(filter(None, groups))


def bare_count(deadwood: int) -> Layout:
    """The layout of a player who gave a count, and no cards."""
    return Layout((), cards_of(0), deadwood)


def _meld_order(meld: Meld) -> list[int]:
    return [ORDER[card.bits] for card in meld.cards]


@lru_cache(maxsize=4096)
def split_melds(runs: CardBits, sets: CardBits, aces: Aces) -> tuple[Meld, ...]:
    """Whole runs and sets, lowest first."""
    melds, turned = [], past_the_king(runs, aces)
    runs ^= turned
    while runs:
        run = first_row(runs)
        beyond = turned & (run >> ACE_TO_KING & ACES) * ONE_SUIT
        melds.append(Meld("run", CornerRun(cards_of(run | beyond)) if beyond else cards_of(run)))
        runs ^= run
    while sets:
        of_a_rank = sets & same_rank(sets & -sets)
        melds.append(Meld("set", cards_of(of_a_rank)))
        sets ^= of_a_rank
    return tuple(sorted(melds, key=_meld_order))


def lay_out(hand: CardBits, runs: CardBits, sets: CardBits, aces: Aces) -> Layout:
    loose = hand ^ runs ^ sets
    return Layout(split_melds(runs, sets, aces), cards_of(loose), deadwood_of(loose, aces))


def _set_choices(hand: CardBits) -> Iterator[CardBits]:
    sets = 0
    yield sets
    while sets := solver.next_sets(sets, hand):
        yield sets


def is_knockable(hand: CardBits, layout: Layout, hand_rules: HandRules) -> bool:
    return hand.bit_count() == HAND_SIZE and may_knock(layout.deadwood_cards.bits, hand_rules)


def best_layouts(hand: CardBits, hand_rules: HandRules) -> list[Layout]:
    """The layout that counts, followed by the other least-deadwood ones.

    Under a limit on loose cards, the first may have more deadwood than others that cannot knock.
    """
    aces = hand_rules.aces
    runs, sets = solver.run_cards(hand, aces), solver.set_cards(hand)
    if not runs & sets:
        return [lay_out(hand, runs, sets, aces)]
    layouts = [lay_out(hand, solver.run_cards(hand ^ s, aces), s, aces) for s in _set_choices(hand)]
    least = min(layout.deadwood for layout in layouts)
    layouts = [x for x in layouts if x.deadwood == least or is_knockable(hand, x, hand_rules)]
    layouts.sort(
        key=lambda x: (
            solver.layout_rank(hand, x.sets.bits, hand_rules),
            [*map(_meld_order, x.melds)],
        )
    )
    return [layout for layout in layouts if layout.deadwood in (least, layouts[0].deadwood)]


def knock_layouts(hand: CardBits, hand_rules: HandRules) -> Iterator[Layout]:
    """Every layout that ten cards may knock with, those that hold cards back included."""
    aces = hand_rules.aces
    for sets in _set_choices(hand):
        if may_knock(solver.loose_cards(hand, sets, aces), hand_rules):
            for runs in _run_choices(hand ^ sets, hand_rules):
                yield lay_out(hand, runs, sets, aces)


def _run_choices(cards: CardBits, hand_rules: HandRules) -> list[CardBits]:
    """The ways to put `cards` into runs that may knock, found by holding back one card more."""
    choices = [solver.run_cards(cards, hand_rules.aces)]
    for runs in choices:
        for card in each(runs):
            fewer = solver.run_cards(runs ^ card, hand_rules.aces)
            if fewer not in choices and may_knock(cards ^ fewer, hand_rules):
                choices.append(fewer)
    return choices


def declared_layout(hand: CardBits, groups: Sequence[Cards], aces: Aces) -> Layout:
    """The layout with exactly these melds, in this order."""
    faults = Faults()
    melds: list[Meld] = []
    loose = hand
    for place, cards in enumerate(group.bits for group in groups):
        found = split_melds(solver.run_cards(cards, aces), solver.set_cards(cards), aces)
        if cards & ~hand:
            faults.add((place,), "invalid_meld", f"The hand does not hold {spell(cards & ~hand)}.")
        elif cards & ~loose:
            faults.add((place,), "invalid_meld", f"{spell(cards & ~loose)} cannot be in two melds.")
        elif [meld.cards.bits for meld in found] != [cards]:
            where = _ACES_GO.get(aces & (HIGH_OR_LOW | ROUND_THE_CORNER), ", with aces low")
            detail = (
                f"{spell(cards) or 'An empty group'} is not a meld: a meld is three or more "
                f"cards of one rank, or in a row in one suit{where}."
            )
            faults.add((place,), "invalid_meld", detail)
        else:
            melds += found
            loose ^= cards
    faults.raise_any()
    return Layout(tuple(melds), cards_of(loose), deadwood_of(loose, aces))

"""One hand by itself: its melds, its deadwood and whether it may knock."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gin_api.game.cards import solver
from gin_api.game.cards.bits import (
    HAND_SIZE,
    NAMES,
    NO_CARD,
    ORDER,
    CardBit,
    CardBits,
    card_names,
    each,
)
from gin_api.game.cards.card import Card, CardLike, Cards, CardsLike, as_card, as_cards
from gin_api.game.cards.layouts import Layout, best_layouts, is_knockable
from gin_api.game.faults import Faults, check_cards, refusal
from gin_api.game.hand_rules import NO_BIG_GIN, HandRules
from gin_api.game.printing import Json, Printable
from gin_api.game.scoring.rules import CLASSIC, Rules, RulesLike, as_rules


@dataclass(frozen=True, slots=True)
class Discard:
    """A legal discard, and the ten cards that it leaves."""

    card: Card
    layout: Layout
    can_knock: bool
    gin: bool

    def to_dict(self) -> Json:
        verdict = {"can_knock": self.can_knock, "gin": self.gin}
        return {"card": NAMES[self.card], **self.layout.to_dict(), **verdict}


@dataclass(frozen=True, slots=True)
class Alternative:
    layout: Layout
    can_knock: bool

    def to_dict(self) -> Json:
        return {**self.layout.to_dict(), "can_knock": self.can_knock}


@dataclass(frozen=True, slots=True, repr=False)
class Analysis(Printable):
    """What `analyze` finds."""

    hand: Cards
    layout: Layout
    alternatives: tuple[Alternative, ...]
    discards: tuple[Discard, ...]
    knock_limit: int
    can_knock: bool
    gin: bool
    big_gin: bool
    rules: Rules

    def __str__(self) -> str:
        others = (f"or {other.layout}" for other in self.alternatives)
        return "\n".join(filter(None, [str(self.layout), *others, self._verdict()]))

    def _verdict(self) -> str:
        if self.big_gin:
            return "Big gin."
        if self.discards:
            best = next((x for x in self.discards if x.can_knock), self.discards[0])
            if best.gin:
                return f"Discard {best.card} for gin."
            if best.can_knock:
                return f"Discard {best.card}, and you may knock with {best.layout.deadwood}."
            return f"Discarding {best.card} leaves the least deadwood, {best.layout.deadwood}."
        if len(self.hand) < HAND_SIZE:
            return ""
        return "Gin." if self.gin else "You may knock." if self.can_knock else "You cannot knock."

    def to_dict(self) -> Json:
        """The reply of `/v1/analyze`."""
        return {
            "hand": card_names(self.hand),
            **self.layout.to_dict(),
            "knock_limit": self.knock_limit,
            "can_knock": self.can_knock,
            "gin": self.gin,
            "big_gin": self.big_gin,
            "alternatives": [other.to_dict() for other in self.alternatives],
            "discards": [discard.to_dict() for discard in self.discards],
            "rules": self.rules.to_dict(),
        }


class Batch(NamedTuple):
    """Many hands' analyses, as one list for each fact."""

    runs: list[CardBits]
    sets: list[CardBits]
    deadwood_cards: list[CardBits]
    deadwood: list[int]
    can_knock: list[bool]
    gin: list[bool]


def discards_from(hand: CardBits, taken: CardBit, hand_rules: HandRules) -> tuple[Discard, ...]:
    """Every legal discard from eleven cards: least deadwood first, then the highest card."""
    discards = []
    for card in each(solver.legal_discards(hand, taken, hand_rules)):
        layout = best_layouts(hand ^ card, hand_rules)[0]
        can_knock = is_knockable(hand ^ card, layout, hand_rules)
        discards.append(Discard(as_card(card), layout, can_knock, gin=layout.deadwood == 0))
    discards.sort(key=lambda d: (d.layout.deadwood, not d.can_knock, -ORDER[d.card]))
    return tuple(discards)


def is_big_gin(hand: CardBits, hand_rules: HandRules) -> bool:
    played = hand_rules.big_gin_bonus != NO_BIG_GIN
    return played and hand.bit_count() > HAND_SIZE and solver.least_deadwood(hand) == 0


def check_taken(hand: CardBits, taken: CardBit) -> None:
    check_cards(("taken",), taken, 0, 1)
    if taken & ~hand:
        detail = f"{NAMES[taken]} was just taken from the pile, so it must be in the hand."
        raise refusal(("taken",), "invalid_value", detail)


def analyze(
    hand: CardsLike,
    rules: RulesLike = CLASSIC,
    *,
    first_upcard: CardLike | None = NO_CARD,
    taken: CardLike | None = NO_CARD,
) -> Analysis:
    """Lay out 1 to 11 cards. `taken` was just taken from the pile, and may not be discarded."""
    hand, taken = int(as_cards(hand, "hand")), int(as_card(taken, "taken"))
    rules, faults = as_rules(rules), Faults()
    with faults.under():
        check_cards(("hand",), hand, 1, HAND_SIZE + 1)
        check_taken(hand, taken)
    with faults.under():
        hand_rules = rules.for_hand(first_upcard)
    faults.raise_any()

    layout, *others = best_layouts(hand, hand_rules)
    can_knock, gin = solver.knock_prospects(hand, taken, hand_rules)
    return Analysis(
        hand=as_cards(hand),
        layout=layout,
        alternatives=tuple(Alternative(x, is_knockable(hand, x, hand_rules)) for x in others),
        discards=discards_from(hand, taken, hand_rules) if hand.bit_count() > HAND_SIZE else (),
        knock_limit=hand_rules.knock_limit,
        can_knock=can_knock,
        gin=gin,
        big_gin=is_big_gin(hand, hand_rules),
        rules=rules,
    )


def analyze_many(hands: Sequence[CardBits], hand_rules: HandRules) -> Batch:
    """What `analyze` finds, for hands of up to 11 cards that are already checked."""
    cards = np.array(hands, dtype=np.int64)
    found = np.empty((6, len(hands)), dtype=np.int64)
    solver.solve_many(cards, hand_rules, found)
    sets, loose, deadwood, can_knock, gin, tied = found
    for i in np.flatnonzero(tied).tolist():
        layout = best_layouts(hands[i], hand_rules)[0]
        sets[i], loose[i] = layout.sets, layout.deadwood_cards
    columns = (cards ^ sets ^ loose, sets, loose, deadwood, can_knock != 0, gin != 0)
    return Batch(*(column.tolist() for column in columns))

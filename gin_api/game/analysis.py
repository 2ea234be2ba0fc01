"""One hand by itself: its melds, its deadwood and whether it may knock."""

from dataclasses import dataclass
from typing import Annotated

from gin_api.game.cards import solver
from gin_api.game.cards.bits import HAND_SIZE, NAMES, ORDER, CardBit, CardBits, each
from gin_api.game.cards.card import CARDS, Card, Cards, bits_of
from gin_api.game.cards.layouts import Layout, best_layouts, is_knockable
from gin_api.game.faults import Faults, refusal
from gin_api.game.hand_rules import NO_BIG_GIN, HandRules
from gin_api.game.printing import Printable
from gin_api.game.replies import Mark, Reply
from gin_api.game.scoring.rules import CLASSIC, AppliedRules, Rules


@dataclass(frozen=True, slots=True)
class Discard(Reply):
    card: Annotated[Card, "The card to throw. The other fields are about the ten that stay."]
    layout: Annotated[Layout, Mark.INLINE]
    can_knock: Annotated[bool, "Whether this layout may knock as it stands."]
    gin: Annotated[bool, "Whether it leaves gin."]


@dataclass(frozen=True, slots=True)
class Alternative(Reply):
    layout: Annotated[Layout, Mark.INLINE]
    can_knock: Annotated[bool, "Whether this layout may knock as it stands."]


@dataclass(frozen=True, slots=True, repr=False)
class Analysis(Printable, Reply):
    """What `analyze` finds."""

    hand: Annotated[Cards, "The cards as they were read, by rank and then by suit."]
    layout: Annotated[Layout, Mark.INLINE]
    knock_limit: Annotated[int, "The most deadwood that may knock in this hand."]
    can_knock: Annotated[bool, "Whether the hand may knock; with eleven cards, after some discard."]
    gin: Annotated[bool, "Whether the hand has gin; with eleven cards, after some discard."]
    big_gin: Annotated[bool, "Whether eleven cards are all melded, under rules that play big gin."]
    alternatives: Annotated[tuple[Alternative, ...], "The other least-deadwood layouts."]
    discards: Annotated[
        tuple[Discard, ...], "With eleven cards, every legal discard, least deadwood first."
    ]
    rules: AppliedRules

    def __str__(self) -> str:
        others = (f"or {other.layout}" for other in self.alternatives)
        return "\n".join(filter(None, [str(self.layout), *others, self._verdict()]))

    def _repr_png_(self, width: int = 800) -> bytes:
        """A notebook shows this."""
        from gin_api.game.picture import draw  # Only now, since Pillow is slow to load.

        return draw(self.layout, width)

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


def discards_from(hand: CardBits, taken: CardBit, hand_rules: HandRules) -> tuple[Discard, ...]:
    """Every legal discard from eleven cards: least deadwood first, then the highest card."""
    discards = []
    for card in each(solver.legal_discards(hand, taken, hand_rules)):
        layout = best_layouts(hand ^ card, hand_rules)[0]
        can_knock = is_knockable(hand ^ card, layout, hand_rules)
        discards.append(Discard(CARDS[card], layout, can_knock, gin=layout.deadwood == 0))
    discards.sort(key=lambda d: (d.layout.deadwood, not d.can_knock, -ORDER[d.card.bits]))
    return tuple(discards)


def is_big_gin(hand: CardBits, hand_rules: HandRules) -> bool:
    played = hand_rules.big_gin_bonus != NO_BIG_GIN
    return played and hand.bit_count() > HAND_SIZE and not solver.least_loose(hand, hand_rules.aces)


def check_taken(hand: CardBits, taken: CardBit) -> None:
    if taken & ~hand:
        detail = f"{NAMES[taken]} was just taken from the pile, so it must be in the hand."
        raise refusal(("taken",), "invalid_value", detail)


def analyze(
    hand: Cards, rules: Rules = CLASSIC, first_upcard: Card | None = None, taken: Card | None = None
) -> Analysis:
    held, just_taken, faults = hand.bits, bits_of(taken), Faults()
    with faults.under():
        check_taken(held, just_taken)
    with faults.under():
        hand_rules = rules.for_hand(first_upcard)
    faults.raise_any()

    layout, *others = best_layouts(held, hand_rules)
    if len(hand) > HAND_SIZE:
        discards = discards_from(held, just_taken, hand_rules)
        can_knock, gin = any(x.can_knock for x in discards), discards[0].gin
    else:
        discards, can_knock = (), is_knockable(held, layout, hand_rules)
        gin = can_knock and not layout.deadwood
    return Analysis(
        hand=hand,
        layout=layout,
        knock_limit=hand_rules.knock_limit,
        can_knock=can_knock,
        gin=gin,
        big_gin=is_big_gin(held, hand_rules),
        alternatives=tuple(Alternative(x, is_knockable(held, x, hand_rules)) for x in others),
        discards=discards,
        rules=rules,
    )

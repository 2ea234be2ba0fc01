"""What one seat has seen of a hand. It has no place for a hidden card."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from gin_api.game.cards.bits import DECK, HAND_SIZE, CardBit, CardBits
from gin_api.game.hand_rules import DEAD_STOCK, HandRules
from gin_api.game.referee.oddities import Oddity

Draw: TypeAlias = Literal["stock", "pile", "pass"]


class SeenTurn(NamedTuple):
    """A finished turn, or a pass."""

    seat: int
    upcard: CardBit  # What they could have taken. None if nothing was on offer, or I missed it.
    draw: Draw | None  # None for the first turn of an eleven-card deal.
    card: CardBit  # The card drawn, where I saw it.
    discard: CardBit  # None for a pass, and for a discard that I missed.


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """The table as the player who is to move sees it. Seats are counted from that player."""

    hand_rules: HandRules
    hand: CardBits
    taken: CardBit  # The card just taken from the pile.
    pile: tuple[CardBit, ...]  # Its top is last. Discards that I missed are left out.
    upcard: CardBit  # The top of the pile, if I may take it.
    stock: int
    offers: int  # How many players, from me on, may still pass the first upcard.
    known: tuple[CardBits, ...]  # By seat, the cards that everybody saw go into the hand.
    turns: tuple[SeenTurn, ...]  # Oldest first.
    from_memory: bool = False  # If so, there are no turns: only the pile says what happened.
    warnings: tuple[Oddity, ...] = ()

    @property
    def players(self) -> int:
        return len(self.known)

    @property
    def drawing(self) -> bool:
        return self.hand.bit_count() == HAND_SIZE

    @property
    def seen(self) -> CardBits:
        """The cards that everybody can place."""
        return sum(self.pile) | sum(self.known)

    @property
    def unseen(self) -> CardBits:
        return DECK & ~(self.hand | self.seen)

    @property
    def must_knock(self) -> bool:
        """Whether the card on offer, or just taken, is the fiftieth."""
        return self.stock <= DEAD_STOCK and (self.drawing or bool(self.taken))

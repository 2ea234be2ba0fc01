"""Everything that I know at the moment of a decision."""

from dataclasses import dataclass
from typing import NamedTuple

from gin_api.game.cards.bits import DECK, HAND_SIZE, NO_CARD, Card, Cards
from gin_api.game.hand_rules import DEAD_STOCK

SEATS = ("me", "opponent", "opponent2", "opponent3")
ME, NEXT = 0, 1


def full_stock(players: int) -> int:
    """The stock after the deal, with one card turned up."""
    return DECK.bit_count() - HAND_SIZE * players - 1


class Move(NamedTuple):
    """Another player's turn, with what that player could see."""

    upcard: Card  # What they could have taken, if anything.
    took: bool
    drew: Card  # The card that came, where it is known.
    discard: Card  # None for a pass.
    seen: Cards  # Every card that had been face up.
    feared: Cards  # What the player after them was known to hold.
    spurned: Cards  # What the player after them had thrown or left.
    turn: int  # How many turns they had had.
    guessed: bool  # From memory, so the discard may really have been somebody else's.


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """The tuples have an item for each seat, mine first."""

    hand: Cards
    taken: Card
    pile: tuple[Card, ...]
    upcard: Card  # The top of the pile, if I may take it.
    stock: int
    offers: int  # How many players, from me on, may still pass the first upcard.
    turns: int  # Turns that the whole table has finished.
    known: tuple[Cards, ...]
    spurned: tuple[Cards, ...]
    moves: tuple[tuple[Move, ...], ...]
    warnings: tuple[str, ...] = ()

    @property
    def players(self) -> int:
        return len(self.known)

    @property
    def drawing(self) -> bool:
        return self.hand.bit_count() == HAND_SIZE

    @property
    def seen(self) -> Cards:
        """The cards that everybody can place."""
        return sum(self.pile) | sum(self.known)

    @property
    def unseen(self) -> Cards:
        return DECK & ~(self.hand | self.seen)

    @property
    def must_knock(self) -> bool:
        """Whether the card on offer, or just taken, is the fiftieth."""
        return self.stock <= DEAD_STOCK and (self.drawing or self.taken != NO_CARD)

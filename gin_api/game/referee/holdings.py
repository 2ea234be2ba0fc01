"""Where the cards are, as far as anybody has said."""

from collections.abc import Sequence
from copy import copy

from gin_api.game.cards.bits import HAND_SIZE, NAMES, NO_CARD, CardBit, CardBits, each, spell
from gin_api.game.faults import InvalidInputError, refusal
from gin_api.game.referee.seats import WHO, WHOSE


def impossible(detail: str, *path: str | int) -> InvalidInputError:
    return refusal(path, "impossible_history", detail[0].upper() + detail[1:])


class Holdings:
    """The hands and the pile. It refuses to have a card in two places."""

    def __init__(self, hands: Sequence[CardBits | None], upcard: CardBit) -> None:
        self.whole = [hand is not None for hand in hands]  # Whether `held` is all of the hand.
        self.held = [hand or 0 for hand in hands]
        self.picked_up = [0] * len(hands)  # The held cards that came from the pile.
        self.pile = [upcard] if upcard else []  # Its top is last, and unseen discards left out.
        self.unseen_discards = [0] * len(hands)
        self._maybe_thrown = [0] * len(hands)  # What was held when a discard went unseen.
        self._placed = upcard | sum(self.held)

    def copy(self) -> "Holdings":
        other = object.__new__(Holdings)
        vars(other).update({name: copy(value) for name, value in vars(self).items()})
        return other

    def hand(self, seat: int) -> CardBits | None:
        return self.held[seat] if self.whole[seat] else None

    def whereabouts(self, card: CardBit) -> str | None:
        if not card & self._placed:
            return None
        holders = (seat for seat, held in enumerate(self.held) if held & card)
        return next((f"in {WHOSE[seat]} hand" for seat in holders), "in the pile")

    def take(self, seat: int) -> CardBit:
        card = self.pile.pop()
        self.held[seat] |= card
        self.picked_up[seat] |= card
        return card

    def draw(self, seat: int, card: CardBit) -> None:
        """Draw `card` from the stock, or with no card, one that is not known."""
        if place := self.whereabouts(card):
            raise impossible(f"{NAMES[card]} cannot come from the stock: it is {place}.", "card")
        if self.whole[seat] and not card:
            detail = f"Name the card drawn from the stock, since {WHOSE[seat]} hand is known."
            raise refusal(("card",), "missing_field", detail)
        self.held[seat] |= card
        self._placed |= card

    def throw(self, seat: int, card: CardBit, kept: CardBits) -> None:
        """Discard `card`, or with no card, one that went unseen and is none of `kept`."""
        held = self.held[seat] & ~card
        if not card & self.held[seat] and (place := self.whereabouts(card)):
            raise impossible(f"{WHO[seat]} cannot discard {NAMES[card]}: it is {place}.", "discard")
        doubtful = self._maybe_thrown[seat] & held if card else held & ~kept
        if held.bit_count() > HAND_SIZE:
            if card and not doubtful:
                detail = f"{WHO[seat]} cannot hold {NAMES[card]} as well as {spell(held)}."
                raise impossible(detail, "discard")
            held &= ~doubtful  # One of them has gone unseen, and nobody can say which.
            self._placed &= ~doubtful
        self.held[seat], self._maybe_thrown[seat] = held, doubtful & held
        self.picked_up[seat] &= held
        self._placed |= card
        if card == NO_CARD:
            self.unseen_discards[seat] += 1
        else:
            self.pile.append(card)

    def check_could_hold(self, seat: int, cards: CardBits) -> None:
        for card in each(cards & self._placed & ~self.held[seat]):
            raise impossible(
                f"{WHO[seat]} cannot hold {NAMES[card]}: it is {self.whereabouts(card)}."
            )

    def show(self, seat: int, hand: CardBits) -> None:
        """Turn a whole hand face up."""
        self.check_could_hold(seat, hand)
        missing = self.held[seat] & ~hand
        if missing & ~self._maybe_thrown[seat] or missing.bit_count() > self.unseen_discards[seat]:
            cards = spell(missing & ~self._maybe_thrown[seat] or missing)
            raise impossible(f"The turns leave {cards} in {WHOSE[seat]} hand, but this does not.")
        self.whole[seat], self.held[seat], self._maybe_thrown[seat] = True, hand, 0
        self.picked_up[seat] &= hand
        self._placed |= hand

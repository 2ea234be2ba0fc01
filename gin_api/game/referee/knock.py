"""Laying a knock down, whether or not the knocker's cards are known."""

from typing import Literal, NamedTuple

from gin_api.game.cards.bits import DECK, HAND_SIZE, CardBits
from gin_api.game.cards.card import Cards, cards_of
from gin_api.game.cards.layouts import Layout, declared_layout
from gin_api.game.faults import Fault, InvalidInputError, located, refusal
from gin_api.game.hand_rules import NO_BIG_GIN, HandRules
from gin_api.game.referee.holdings import Holdings
from gin_api.game.referee.moves import Move
from gin_api.game.scoring.sides import Side, knockers_layouts


class Knock(NamedTuple):
    seat: int
    kind: Literal["knock", "gin", "big_gin"]
    melds: tuple[Cards, ...] | None  # As they were declared.
    layout: Layout | None = None  # Once the cards are known.

    @property
    def size(self) -> int:
        """How many cards the knocker puts on the table."""
        return HAND_SIZE + (self.kind == "big_gin")


def lay_down(seat: int, move: Move, kept: CardBits | None, hand_rules: HandRules) -> Knock:
    """Check a knock with the cards that are `kept`, if they are known."""
    if move.action == "big_gin":
        if hand_rules.big_gin_bonus == NO_BIG_GIN:
            raise refusal(("big_gin",), "illegal_knock", "These rules do not play big gin.")
        if move.card:
            raise refusal(("discard",), "illegal_knock", "Big gin keeps all 11 cards.")
        knock = Knock(seat, "big_gin", move.melds)
    else:
        knock = Knock(seat, "knock" if hand_rules.knock_limit else "gin", move.melds)
    knock = _counted(knock, kept, hand_rules) if kept else knock
    if move.action == "gin" and knock.layout and (count := knock.layout.deadwood):
        raise refusal(("knock",), "illegal_knock", f"That is not gin: it leaves {count} deadwood.")
    return knock


def show_knocker(
    knock: Knock, cards: Holdings, hand: CardBits | None, hand_rules: HandRules
) -> Knock:
    """Check a knock against the `hand` shown, or without one, against what is known of it."""
    if hand is None:
        hand = _melded(knock, cards, hand_rules)
        if hand.bit_count() < knock.size and not cards.unseen_discards[knock.seat]:
            hand |= cards.held[knock.seat]
        if hand.bit_count() > knock.size:
            detail = f"With these melds the hand would have {hand.bit_count()} cards."
            raise refusal(("melds",), "invalid_meld", detail)
        if hand.bit_count() < knock.size:
            return knock
    cards.show(knock.seat, hand)
    return _counted(knock, hand, hand_rules)


def _melded(knock: Knock, cards: Holdings, hand_rules: HandRules) -> CardBits:
    with located("melds"):
        rest = declared_layout(DECK, knock.melds or (), hand_rules.aces).deadwood_cards
        melded = DECK ^ rest.bits
        cards.check_could_hold(knock.seat, melded)
    return melded


def _counted(knock: Knock, hand: CardBits, hand_rules: HandRules) -> Knock:
    big_gin = knock.kind == "big_gin"
    try:
        layout = knockers_layouts(Side(hand=cards_of(hand), melds=knock.melds), hand_rules)[0]
    except InvalidInputError as error:
        # A turn has no `hand` to point at, so the fault lies with the claim.
        claim = ("big_gin" if big_gin else "knock",)
        faults = (
            f if f.path[0] == "melds" else Fault(claim, f.code, f.detail) for f in error.faults
        )
        raise InvalidInputError(*faults) from None
    if not big_gin:
        knock = knock._replace(kind="knock" if layout.deadwood else "gin")
    return knock._replace(layout=layout)

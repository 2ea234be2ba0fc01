"""What a player may do. `objection` answers both "may I?" and "why not?"."""

from enum import Enum
from typing import Protocol

from gin_api.game.analysis import is_big_gin
from gin_api.game.cards import solver
from gin_api.game.cards.aces import deadwood_of
from gin_api.game.cards.bits import (
    ACES,
    HIGHEST_VALUE,
    NO_CARD,
    CardBit,
    CardBits,
    each,
    first_card,
)
from gin_api.game.cards.card import CARDS, bits_of, card_of
from gin_api.game.hand_rules import DEAD_STOCK, HandRules
from gin_api.game.referee.moves import BIG_GIN, DRAW_STOCK, DRAWS, PASS, Move


class Situation(Protocol):
    """All that a move's legality depends on. A `View` has it, and so has a `HandState`."""

    @property
    def hand_rules(self) -> HandRules: ...
    @property
    def hand(self) -> CardBits | None: ...
    @property
    def drawing(self) -> bool: ...
    @property
    def taken(self) -> CardBit: ...
    @property
    def upcard(self) -> CardBit: ...
    @property
    def stock(self) -> int: ...
    @property
    def offers(self) -> int: ...


class Objection(Enum):
    """Why a move is illegal: the words, and the field of the turn that is at fault."""

    NOT_DRAWN = "{who} must draw before discarding.", "draw"
    DRAWN = "{who} must discard before anybody draws again.", "draw"
    ON_OFFER = "The first upcard, {top}, is on offer: take it or pass.", "draw"
    PASSED = "{who} passed {top}, and so cannot take it.", "draw"
    NOT_ON_TOP = "The top of the pile is {top}, not {card}.", "card"
    NO_PASSING = "A player may pass only on their first turn.", "draw"
    NO_STOCK = f"The hand is dead: only {DEAD_STOCK} cards are left in the stock.", None
    NO_KNOCK = "The fiftieth card is taken only to knock, and this hand cannot knock.", "draw"
    MUST_KNOCK = "The fiftieth card is taken only to knock, which ends the hand.", None
    NOT_HELD = "{who} cannot discard {card}: it is not in {whose} hand.", "discard"
    JUST_TAKEN = "{card} was just taken from the pile, so it cannot be thrown.", "discard"

    def __init__(self, words: str, field: str | None) -> None:
        self.words, self.field = words, field


def objection(decision: Situation, move: Move) -> Objection | None:
    """What forbids `move`, if anything. A knock's count is judged when it is laid down."""
    if move.action in DRAWS:
        return _against_draw(decision, move) if decision.drawing else Objection.DRAWN
    return Objection.NOT_DRAWN if decision.drawing else _against_discard(decision, move)


def _against_draw(decision: Situation, move: Move) -> Objection | None:
    last_chance = decision.stock <= DEAD_STOCK
    if move.action == "pass":
        return None if decision.offers or last_chance else Objection.NO_PASSING
    if move.action == "draw_stock":
        if last_chance:
            return Objection.NO_STOCK
        return Objection.ON_OFFER if decision.offers else None
    upcard = decision.upcard
    if not upcard:
        return Objection.PASSED
    if move.card and move.card.bits != upcard:
        return Objection.NOT_ON_TOP
    if last_chance and (hand := decision.hand):
        return None if _knocks(hand | upcard, upcard, decision.hand_rules) else Objection.NO_KNOCK
    return None


def _against_discard(decision: Situation, move: Move) -> Objection | None:
    card, hand, taken = bits_of(move.card), decision.hand, decision.taken
    if hand and move.action != "big_gin" and not card & hand:
        return Objection.NOT_HELD
    if card & taken and not solver.legal_discards(card, taken, decision.hand_rules):
        return Objection.JUST_TAKEN
    if taken and decision.stock <= DEAD_STOCK and move.action == "discard":
        return Objection.MUST_KNOCK
    return None


def _knocks(hand: CardBits, taken: CardBit, hand_rules: HandRules) -> list[Move]:
    """The ways for eleven cards to end the hand."""
    # One discard sheds a picture or an ace at most, which rules out most hands at a glance.
    shed = max(HIGHEST_VALUE, deadwood_of(first_card(ACES), hand_rules.aces))
    if solver.least_deadwood(hand, hand_rules.aces) > hand_rules.knock_limit + shed:
        return []
    moves = [
        knock_with(hand, card, hand_rules)
        for card in each(solver.legal_discards(hand, taken, hand_rules))
        if solver.knock_prospects(hand ^ card, NO_CARD, hand_rules)[0]
    ]
    return [*moves, BIG_GIN] if is_big_gin(hand, hand_rules) else moves


def knock_with(hand: CardBits, card: CardBit, hand_rules: HandRules) -> Move:
    """The knock that throws `card`, which is called gin if it leaves no deadwood."""
    return Move("knock" if solver.least_loose(hand ^ card, hand_rules.aces) else "gin", CARDS[card])


def legal_moves(decision: Situation) -> list[Move]:
    """Every legal move: `take` before the other draw, or discards by rank before knocks.

    A discard from a hand that is not known has no list, and gives an empty one.
    """
    if decision.drawing:
        moves = [Move("take", card_of(decision.upcard)), DRAW_STOCK, PASS]
    elif hand := decision.hand:
        moves = [Move("discard", CARDS[card]) for card in each(hand)]
        moves += _knocks(hand, decision.taken, decision.hand_rules)
    else:
        return []
    return [move for move in moves if not objection(decision, move)]

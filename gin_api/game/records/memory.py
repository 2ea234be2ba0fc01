"""Reading a position given from memory: the pile, and what the opponent took."""

from collections.abc import Sequence
from typing import NamedTuple

from gin_api.game.analysis import check_taken
from gin_api.game.cards.bits import HAND_SIZE, NAMES, NO_CARD, CardBit, CardBits, names_of
from gin_api.game.faults import Faults, refusal
from gin_api.game.hand_rules import DEAD_STOCK, HandRules
from gin_api.game.referee.oddities import Oddity
from gin_api.game.referee.seats import full_stock
from gin_api.game.referee.view import View


class Memory(NamedTuple):
    """The fields of a request from memory. Each is empty or None where it was not given."""

    discards: Sequence[CardBit]
    opponent_took: Sequence[CardBit]
    taken: CardBit
    stock: int | None

    def given(self) -> list[str]:
        said = (self.discards, self.opponent_took, self.taken, self.stock is not None)
        return [field for field, was_said in zip(self._fields, said, strict=True) if was_said]


def read_memory(
    hand: CardBits, first_upcard: CardBit, memory: Memory, players: int, hand_rules: HandRules
) -> View:
    discards, opponent_took, taken, stock = memory
    if first_upcard & ~hand and not memory.given():
        discards = [first_upcard]  # The one card that is known to be out.
    drawing = hand.bit_count() == HAND_SIZE
    check_taken(hand, taken)
    if drawing and taken:
        raise refusal(("taken",), "invalid_value", "After taking a card, the hand has 11 cards.")
    if drawing and not discards:
        detail = "To advise on a draw, give the pile as discards, or first_upcard and history."
        raise refusal(("discards",), "missing_field", detail)

    warnings: list[Oddity] = []
    took = sum(set(opponent_took))
    pile = _pile_as_it_lies(hand, discards, took, warnings)
    if not taken and discards and discards[-1] & hand:
        taken = discards[-1]
        warnings.append(Oddity("just_taken", NAMES[taken]))
    if first_upcard & ~(hand | took | sum(pile)):
        warnings.append(Oddity("upcard_unplaced", NAMES[first_upcard]))
    held = _still_held(hand, took & ~sum(pile), warnings)
    implied = full_stock(players) + 1 - len(pile) - (not drawing)
    stock = _checked_stock(stock, implied, drawing or taken != NO_CARD, hand_rules, warnings)

    return View(
        hand_rules=hand_rules,
        hand=hand,
        taken=taken,
        pile=tuple(pile),
        upcard=pile[-1] if drawing else NO_CARD,
        stock=stock,
        offers=0,
        known=(taken, held, *[0] * (players - 2)),
        turns=(),
        from_memory=True,
        warnings=tuple(warnings),
    )


def _pile_as_it_lies(
    hand: CardBits, discards: Sequence[CardBit], took: CardBits, warnings: list[Oddity]
) -> list[CardBit]:
    """`discards` without those that were picked up again."""
    faults = Faults()
    pile: list[CardBit] = []
    for place, card in enumerate(discards):
        name, path = NAMES[card], ("discards", place)
        on_top = place == len(discards) - 1 and hand.bit_count() == HAND_SIZE
        if on_top and card & hand:
            faults.add(
                path, "duplicate_card", f"{name} is both on top of the pile and in the hand."
            )
        elif card in pile:
            faults.add(path, "duplicate_card", f"{name} is in the pile twice.")
        elif card & (hand | took) and not on_top:
            if card not in discards[place + 1 :]:
                warnings.append(Oddity("in_my_hand" if card & hand else "in_their_hand", name))
        else:
            pile.append(card)
    faults.raise_any()
    return pile


def _still_held(hand: CardBits, took: CardBits, warnings: list[Oddity]) -> CardBits:
    warnings += [Oddity("thrown_since", name) for name in names_of(took & hand)]
    if (count := (took & ~hand).bit_count()) > HAND_SIZE:
        detail = f"The opponent cannot still hold {count} cards from the pile."
        raise refusal(("opponent_took",), "impossible_history", detail)
    return took & ~hand


def _checked_stock(
    given: int | None, implied: int, from_pile: bool, hand_rules: HandRules, warnings: list[Oddity]
) -> int:
    stock = implied if given is None else given
    path = ("discards",) if given is None or implied < DEAD_STOCK else ("stock",)
    # At the last two cards, only a stock draw in progress or the fiftieth card is still to play.
    if min(stock, implied) < DEAD_STOCK or (
        stock == DEAD_STOCK and from_pile and not hand_rules.fiftieth_card
    ):
        detail = f"The hand is dead: the stock is down to {DEAD_STOCK} cards or fewer."
        raise refusal(path, "impossible_history", detail)
    if stock > implied:
        detail = f"The hands and the pile leave at most {implied} cards in the stock, not {stock}."
        raise refusal(path, "impossible_history", detail)
    if stock < implied:
        warnings.append(Oddity("pile_short", count=implied - stock))
    return stock

"""A hand from one seat: the turns so far and the cards held now, read and written."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NewType

from gin_api.game.cards.bits import HAND_SIZE, NAMES, NO_CARD, CardBit, CardBits, each
from gin_api.game.cards.card import Card, bits_of, card_of, cards_of
from gin_api.game.faults import InvalidInputError, Path, refusal
from gin_api.game.hand_rules import HandRules
from gin_api.game.records.turns import Turn, TurnReader, write_turn
from gin_api.game.referee.holdings import impossible
from gin_api.game.referee.moves import DRAW_STOCK, Move
from gin_api.game.referee.seats import ME, SEATS
from gin_api.game.referee.state import HandState
from gin_api.game.referee.view import View
from gin_api.game.scoring.rules import Rules

AdviceRequest = NewType("AdviceRequest", dict[str, Any])  # The arguments of `advise` for one seat.


def advice_request(
    view: View, rules: Rules, first_upcard: Card | None, multiplier: int = 1
) -> AdviceRequest:
    """The request that `read_history` turns back into `view`."""
    history = [*map(write_turn, view.turns)]
    if not view.drawing and (view.turns or view.taken):  # Otherwise I was dealt the eleven.
        history.append(Turn(SEATS[ME], "pile" if view.taken else "stock", card=card_of(view.taken)))
    upcard = {"first_upcard": first_upcard} if first_upcard else {}
    table = {"player_count": view.players, "multiplier": multiplier, "rules": rules}
    return AdviceRequest({"hand": cards_of(view.hand), **upcard, "history": history, **table})


def first_seat(history: Sequence[Turn], players: int) -> int:
    """Who played first, going by the turns."""
    seated = history and history[0].player in SEATS[:players]
    return SEATS.index(history[0].player) if seated else ME


def upcard_dealt(first_upcard: CardBit, hand_rules: HandRules) -> CardBit:
    """The card that starts the pile. With eleven cards dealt, there is none."""
    if hand_rules.eleven_cards:
        return NO_CARD
    if not first_upcard:
        raise refusal(("first_upcard",), "missing_field", "A history starts from first_upcard.")
    return first_upcard


def read_history(
    hand: CardBits,
    first_upcard: CardBit,
    history: Sequence[Turn],
    players: int,
    hand_rules: HandRules,
) -> View:
    """My view after `history`, with `hand` as what I hold at its end."""
    upcard = upcard_dealt(first_upcard, hand_rules)
    state = HandState(hand_rules, [None] * players, upcard, first_seat(history, players))
    drawn, last = hand.bit_count() > HAND_SIZE, len(history) - 1
    moved_at: dict[CardBit, Path] = {upcard: ("first_upcard",)}

    def note(place: int, move: Move, _written: bool) -> None:
        card = state.upcard if move.action == "take" else bits_of(move.card)
        moved_at[card] = ("history", place, *(["discard"] if move.action == "discard" else []))

    def no_discard(place: int) -> str | None:
        if drawn and place == last and history[place].player == SEATS[ME]:
            return None
        return "This turn has no discard: only your last may lack one, with 11 cards."

    reader = TurnReader(state, fixed=False, late_passes=True, watcher=note)
    reader.read(history, no_discard)
    try:
        _come_to_me(reader, drawn)
    except InvalidInputError as error:
        raise error.under("history", *([last] if history else [])) from None
    _check_hand(hand, state, moved_at)
    view = state.view()
    # Whatever the history names, I have seen, even if it is another player's draw.
    return replace(
        view,
        hand=hand,
        known=(view.known[ME], *state.cards.held[1:]),
        turns=tuple(state.turns),
        warnings=tuple(reader.warnings),
    )


def _come_to_me(reader: TurnReader, drawn: bool) -> None:
    state = reader.state
    if state.drawing:
        reader.come_to(ME, "stock" if drawn else None)
        if drawn:
            state.play(DRAW_STOCK)
    elif not drawn:
        raise impossible("The first player has eleven cards: give them, or that player's turn.")


def _check_hand(hand: CardBits, state: HandState, moved_at: dict[CardBit, Path]) -> None:
    mine = state.cards.held[ME]
    for card in each(hand & ~mine):
        if place := state.cards.whereabouts(card):
            raise impossible(
                f"You hold {NAMES[card]}, but this leaves it {place}.", *moved_at[card]
            )
    for card in each(mine & ~hand):
        detail = f"You drew {NAMES[card]} and never threw it, but it is not in your hand."
        raise impossible(detail, *moved_at[card])

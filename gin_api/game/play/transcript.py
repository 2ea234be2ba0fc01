"""Writing a hand's moves down as a record, and rubbing the last one out."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from gin_api.game.cards.card import NO_CARD, Card, as_card
from gin_api.game.play.moves import PASS, Move
from gin_api.game.play.record import Record
from gin_api.game.play.seats import ME, SEATS, from_seat
from gin_api.game.play.state import HandState
from gin_api.game.play.turns import UNSEEN, Turn

Value = TypeVar("Value")


def transcribe(state: HandState, dealt_by: Record, first_upcard: Card, me: int) -> Record:
    """The record of `state`, with the seat `me` as `me`. `dealt_by` has the cards."""
    names = from_seat(SEATS[: state.players], -me)
    history = [
        Turn(names[seat], draw, discard or (NO_CARD if draw == "pass" else UNSEEN), card)
        for seat, _, draw, card, discard in state.turns
    ]
    if knock := state.knock:
        big_gin, last = knock.kind == "big_gin", history[-1]
        discard = NO_CARD if big_gin else last.discard
        history[-1] = Turn(
            last.player, last.draw, discard, last.card, not big_gin, knock.melds, big_gin
        )
    elif not state.drawing and (draw := state.drew.draw):
        history.append(Turn(names[state.to_play], draw, card=state.drew.card))

    def renamed(by_seat: Mapping[str, Value]) -> dict[str, Value]:
        return {names[SEATS.index(seat)]: value for seat, value in by_seat.items()}

    deal = dealt_by.deal
    if deal is not None and me != ME:
        deal = renamed(deal if isinstance(deal, Mapping) else {SEATS[ME]: deal})
    return replace(
        dealt_by,
        deal=deal,
        first_upcard=first_upcard,
        first_player=names[state.turns[0].seat if state.turns else state.to_play],
        dealer=None,
        history=history,
        shown=renamed(dealt_by.shown),
    )


def undo(record: Record, state: HandState) -> tuple[Record, Move]:
    """The record of `state` without its last move, and that move."""
    *before, turn = record.history
    if turn.draw == "pass":
        move = PASS
    elif turn.unfinished:
        hidden = turn.draw == "stock" and record.deck is not None
        move = Move(
            "take" if turn.draw == "pile" else "draw_stock", NO_CARD if hidden else turn.card
        )
    else:
        card = as_card(state.turns[-1].discard)
        move = Move(state.knock.kind if state.knock else "discard", card, turn.melds)
        before += [Turn(turn.player, turn.draw, card=turn.card)] if turn.draw else []
    return replace(record, history=before, shown={}), move

"""Writing a hand's moves down as a record, and rubbing the last one out."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from gin_api.game.cards.card import Card, card_of
from gin_api.game.records.record import Record
from gin_api.game.records.turns import Turn, write_turn
from gin_api.game.referee.moves import PASS, Move
from gin_api.game.referee.seats import ME, SEATS
from gin_api.game.referee.state import HandState
from gin_api.game.scoring.seating import from_seat

Value = TypeVar("Value")


def transcribe(state: HandState, dealt_by: Record, first_upcard: Card | None, me: int) -> Record:
    """The record of `state`, with the seat `me` as `me`. `dealt_by` has the cards."""
    names = from_seat(SEATS[: state.players], -me)
    history = [write_turn(turn, names) for turn in state.turns]
    if (knock := state.knock) and knock.kind == "big_gin":
        history[-1] = replace(history[-1], discard=None, melds=knock.melds, big_gin=True)
    elif knock:
        history[-1] = replace(history[-1], melds=knock.melds, knock=True)
    elif not state.drawing and (draw := state.drew.draw):
        history.append(Turn(names[state.to_play], draw, card=card_of(state.drew.card)))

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
        shown=renamed(dealt_by.shown) if dealt_by.shown else None,
    )


def undo(record: Record, state: HandState) -> tuple[Record, Move]:
    """The record of `state` without its last move, and that move."""
    *before, turn = record.history
    if turn.draw == "pass":
        move = PASS
    elif turn.unfinished:
        hidden = turn.draw == "stock" and record.deck is not None
        move = Move("take" if turn.draw == "pile" else "draw_stock", None if hidden else turn.card)
    else:
        card = card_of(state.turns[-1].discard)
        move = Move(state.knock.kind if state.knock else "discard", card, turn.melds)
        before += [Turn(turn.player, turn.draw, card=turn.card)] if turn.draw else []
    return replace(record, history=before, shown=None), move

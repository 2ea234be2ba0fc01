"""Where a hand stands after its record."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gin_api.game.cards.bits import CardBit, CardBits
from gin_api.game.play.history import AdviceRequest, advice_request
from gin_api.game.play.legal import Move, legal_moves
from gin_api.game.play.record import Record, dealt, names_first_player, play_out
from gin_api.game.play.seats import SEATS
from gin_api.game.play.state import Ending, HandState
from gin_api.game.play.turns import TurnReader
from gin_api.game.scoring.rules import Rules
from gin_api.game.scoring.showdown import Showdown, score_hand
from gin_api.game.scoring.sides import Side

Phase: TypeAlias = Literal["draw", "discard", "over"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """The fields of a `/v1/play` reply. `advise(**advice_request)` advises the seat to play."""

    phase: Phase
    to_play: str | None
    legal: list[Move] | None
    hands: dict[str, CardBits | None]
    known: dict[str, CardBits]
    pile: tuple[CardBit, ...]
    unseen_discards: int
    stock: int
    first_upcard: CardBit
    knock_limit: int
    multiplier: int
    ending: Ending | None
    knocker: str | None
    showdown: Showdown | None
    advice_request: AdviceRequest | None


def play_hand(record: Record) -> Standing:
    """Play a record out. An illegal move raises `InvalidInputError`, with the path of its turn."""
    state, first_upcard = dealt(record)
    play_out(record, TurnReader(state, fixed=names_first_player(record), late_passes=False))
    seats, cards = SEATS[: state.players], state.cards
    advisable = state.hand and not state.over
    return Standing(
        phase="over" if state.over else "draw" if state.drawing else "discard",
        to_play=None if state.over else seats[state.to_play],
        legal=[] if state.over else legal_moves(state) or None,
        hands={name: cards.hand(seat) for seat, name in enumerate(seats)},
        known=dict(zip(seats, cards.picked_up, strict=True)),
        pile=tuple(cards.pile),
        unseen_discards=sum(cards.unseen_discards),
        stock=state.stock,
        first_upcard=first_upcard,
        knock_limit=state.hand_rules.knock_limit,
        multiplier=state.hand_rules.multiplier * record.multiplier,
        ending=state.ending,
        knocker=seats[state.knock.seat] if state.knock else None,
        showdown=showdown_of(state, record.rules, first_upcard, record.multiplier),
        advice_request=(
            advice_request(state.view(), record.rules, first_upcard, record.multiplier)
            if advisable
            else None
        ),
    )


def showdown_of(
    state: HandState, rules: Rules, first_upcard: CardBit, multiplier: int = 1
) -> Showdown | None:
    """The score of a knock, with seats for names, once every hand is known."""
    if not state.knock or not all(state.cards.whole):
        return None
    held, players = state.cards.held, state.players
    knocker, *others = [(state.knock.seat + step) % players for step in range(players)]
    return score_hand(
        Side(name=SEATS[knocker], hand=held[knocker], melds=state.knock.melds),
        [Side(name=SEATS[seat], hand=held[seat]) for seat in others],
        rules,
        first_upcard=first_upcard,
        multiplier=multiplier,
    )

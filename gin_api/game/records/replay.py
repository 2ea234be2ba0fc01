"""A record, checked and played out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gin_api.game.cards.bits import HAND_SIZE, CardBit, CardBits, names_of
from gin_api.game.cards.card import CARDS, Card, Cards, bits_of, card_of
from gin_api.game.cards.layouts import declared_layout
from gin_api.game.faults import Faults, InvalidInputError, Path, located, refusal, size_fault
from gin_api.game.hand_rules import HandRules
from gin_api.game.records.history import first_seat, upcard_dealt
from gin_api.game.records.record import Record
from gin_api.game.records.turns import TurnReader
from gin_api.game.referee.holdings import impossible
from gin_api.game.referee.legal import knock_with
from gin_api.game.referee.moves import Move
from gin_api.game.referee.seats import ME, SEATS, WHO, WHOSE, no_such_seat
from gin_api.game.referee.state import HandState, deal_out
from gin_api.game.referee.view import View
from gin_api.game.scoring.sides import Side


class Moment(NamedTuple):
    """A move, and what its player could see just before it."""

    turn: int  # The index in `history`. A pass that was left out has that of the turn after it.
    seat: int
    view: View
    move: Move  # As `legal_moves` lists it, with any melds that were declared.
    written: bool  # False for a pass that was left out.


def dealt(record: Record) -> tuple[HandState, Card | None]:
    """The state before any turn, and the first upcard."""
    players, first = record.player_count, _first_seat(record)
    if record.deck is None:
        hand_rules = record.rules.for_hand(record.first_upcard)
        hands = _hands(record, hand_rules, first)
        on_offer = upcard_dealt(bits_of(record.first_upcard), hand_rules)
        return HandState(hand_rules, hands, on_offer, first), record.first_upcard
    deck = [card.bits for card in record.deck]
    upcard = _upcard_of(record, deck)
    return HandState.from_deck(record.rules.for_hand(upcard), deck, players, first), upcard


def _first_seat(record: Record) -> int:
    players = record.player_count
    if record.dealer is not None:
        return (_seat(record.dealer, players, ("dealer",)) + 1) % players
    if record.first_player is not None:
        return _seat(record.first_player, players, ("first_player",))
    return first_seat(record.history, players)


def _seat(name: str, players: int, path: Path) -> int:
    if name not in SEATS[:players]:
        raise refusal(path, "invalid_value", no_such_seat(name, players))
    return SEATS.index(name)


def _upcard_of(record: Record, deck: Sequence[CardBit]) -> Card | None:
    if record.rules.opening == "eleven_cards":
        return record.first_upcard
    upcard = CARDS[deal_out(deck, record.player_count, ME)[1]]
    if record.first_upcard not in (None, upcard):
        raise impossible(f"The deck turns up {upcard}, not {record.first_upcard}.", "first_upcard")
    return upcard


def _hands(record: Record, hand_rules: HandRules, first: int) -> list[CardBits | None]:
    deal = record.deal
    hands: list[CardBits | None] = [None] * record.player_count
    upcard = None if hand_rules.eleven_cards else record.first_upcard
    faults, given = Faults(), 0
    for name, hand in ({SEATS[ME]: deal} if isinstance(deal, Cards) else deal or {}).items():
        path = ("deal",) if isinstance(deal, Cards) else ("deal", name)
        with faults.under():
            seat = _seat(name, record.player_count, path)
            _check_size(path, hand, seat, first if hand_rules.eleven_cards else None)
            for card in names_of(hand.bits & given):
                faults.add(path, "duplicate_card", f"{card} is in two hands.")
            if hand.bits & bits_of(upcard):
                detail = f"{upcard} is both the first upcard and in {WHOSE[seat]} hand."
                faults.add(("first_upcard",), "duplicate_card", detail)
            hands[seat], given = hand.bits, given | hand.bits
    faults.raise_any()
    return hands


def _check_size(path: Path, hand: Cards, seat: int, dealt_eleven: int | None) -> None:
    if len(hand) != (size := HAND_SIZE + (seat == dealt_eleven)):
        detail = size_fault(path, len(hand), size, size).detail
        if dealt_eleven is not None:
            detail += f" Eleven go to first_player, which is {WHO[dealt_eleven]}."
        raise refusal(path, "hand_size", detail)


def play_out(record: Record, reader: TurnReader) -> None:
    """Play a record's turns, and show its hands."""
    last = len(record.history) - 1
    why = "This turn has no discard: only the last turn may lack one."
    reader.read(
        record.history, lambda place: None if place == last else why, catching_up=record.catching_up
    )
    for name, hand in (record.shown or {}).items():
        _show(reader.state, name, hand, last)


def _show(state: HandState, name: str, shown: Cards | Side, last_turn: int) -> None:
    path = ("shown", name)
    seat = _seat(name, state.players, path)
    if not state.over:
        raise impossible("Hands are shown once the hand is over, and this one is not.", *path)
    size = state.knock.size if state.knock and state.knock.seat == seat else HAND_SIZE
    side = shown if isinstance(shown, Side) else Side(hand=shown)
    hand, melds = bits_of(side.hand), side.melds
    with located(*path):
        if hand.bit_count() != size:
            within = ("hand",) if side is shown else ()
            raise InvalidInputError(size_fault(within, hand.bit_count(), size, size))
        _check_declaration(state, seat, side)
    try:
        state.show(seat, hand, melds)
    except InvalidInputError as error:
        # A fault with a field is the knock's, which these cards have shown to be false.
        in_turn = error.faults[0].path and (melds is None or error.faults[0].path[0] != "melds")
        raise error.under(*(("history", last_turn) if in_turn else path)) from None


def _check_declaration(state: HandState, seat: int, side: Side) -> None:
    """What can be checked before the other hands are known."""
    knock = state.knock
    knocking = knock is not None and knock.seat == seat
    if side.layoffs and knocking:
        raise refusal(("layoffs",), "invalid_layoff", "The knocker does not lay off.")
    if side.layoffs and not knock:
        raise refusal(("layoffs",), "invalid_layoff", "Nobody knocked, so nothing is laid off.")
    with located("melds"):
        declared_layout(bits_of(side.hand), side.melds or (), state.hand_rules.aces)
    said = knock.melds if knock and knocking else None
    if said is not None and side.melds is not None and set(said) != set(side.melds):
        raise refusal(("melds",), "invalid_meld", "The knock was made with other melds than these.")


def replay(record: Record) -> list[Moment]:
    """Every move made from a known hand, oldest first. The whole record is checked."""
    state, _ = dealt(record)
    moments: list[Moment] = []

    def note(place: int, move: Move, written: bool) -> None:
        if state.hand:
            view = replace(state.view(), warnings=tuple(reader.warnings))
            moments.append(Moment(place, state.to_play, view, move, written))

    reader = TurnReader(state, fixed=names_first_player(record), late_passes=True, watcher=note)
    play_out(record, reader)
    return [moment._replace(move=_as_listed(moment.move, moment.view)) for moment in moments]


def names_first_player(record: Record) -> bool:
    return bool(record.first_player or record.dealer or record.deck)


def _as_listed(move: Move, view: View) -> Move:
    if move.action == "knock":
        return replace(knock_with(view.hand, bits_of(move.card), view.hand_rules), melds=move.melds)
    if view.drawing:
        return Move(move.action, card_of(view.upcard) if move.action == "take" else None)
    return move

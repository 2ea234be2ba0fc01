"""A record, checked and played out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gin_api.game.cards.bits import DECK, HAND_SIZE, NAMES, NO_CARD, CardBit, CardBits, card_names
from gin_api.game.cards.layouts import declared_layout
from gin_api.game.faults import Faults, InvalidInputError, Path, check_cards, refusal, size_fault
from gin_api.game.hand_rules import MOST_PLAYERS, HandRules
from gin_api.game.play.history import first_seat, upcard_dealt
from gin_api.game.play.holdings import impossible
from gin_api.game.play.legal import knock_with
from gin_api.game.play.moves import Move
from gin_api.game.play.record import Record
from gin_api.game.play.seats import ME, SEATS, WHO, WHOSE, no_such_seat
from gin_api.game.play.state import HandState, deal_out
from gin_api.game.play.turns import TurnReader
from gin_api.game.play.view import View
from gin_api.game.scoring.showdown import check_multiplier
from gin_api.game.scoring.sides import Side, check_side


class Moment(NamedTuple):
    """A move, and what its player could see just before it."""

    turn: int  # The index in `history`. A pass that was left out has that of the turn after it.
    seat: int
    view: View
    move: Move  # As `legal_moves` lists it, with any melds that were declared.
    written: bool  # False for a pass that was left out.


def dealt(record: Record) -> tuple[HandState, CardBit]:
    """The state before any turn, and the first upcard."""
    players = record.player_count
    if not 2 <= players <= MOST_PLAYERS:
        raise refusal(("player_count",), "invalid_value", "A table has two to four players.")
    check_multiplier(record.multiplier)
    first = _first_seat(record)
    if record.deck is None:
        hand_rules = record.rules.for_hand(record.first_upcard)
        hands = _hands(record, hand_rules, first)
        upcard = upcard_dealt(int(record.first_upcard), hand_rules)
        return HandState(hand_rules, hands, upcard, first), record.first_upcard
    if record.deal is not None:
        raise refusal(("deck",), "invalid_value", "Give deal or deck, not both.")
    _check_deck(deck := [*map(int, record.deck)])
    upcard = _upcard_of(record, deck)
    return HandState.from_deck(record.rules.for_hand(upcard), deck, players, first), upcard


def _first_seat(record: Record) -> int:
    players = record.player_count
    if record.dealer is not None and record.first_player is not None:
        raise refusal(("dealer",), "invalid_value", "Give first_player or dealer, not both.")
    if record.dealer is not None:
        return (_seat(record.dealer, players, ("dealer",)) + 1) % players
    if record.first_player is not None:
        return _seat(record.first_player, players, ("first_player",))
    return first_seat(record.history, players)


def _seat(name: str, players: int, path: Path) -> int:
    if name not in SEATS[:players]:
        raise refusal(path, "invalid_value", no_such_seat(name, players))
    return SEATS.index(name)


def _check_deck(deck: Sequence[CardBit]) -> None:
    if len(deck) != len(NAMES):
        raise InvalidInputError(size_fault(("deck",), len(deck), len(NAMES), len(NAMES)))
    if NAMES.keys() != set(deck):
        for place, card in enumerate(deck):
            check_cards(("deck", place), card, 1, 1)
            if card in deck[:place]:
                raise refusal(("deck", place), "duplicate_card", f"{NAMES[card]} is listed twice.")


def _upcard_of(record: Record, deck: Sequence[CardBit]) -> CardBit:
    if record.rules.opening == "eleven_cards":
        return record.first_upcard
    check_cards(("first_upcard",), record.first_upcard, 0, 1)
    _, upcard = deal_out(deck, record.player_count, ME)
    if record.first_upcard not in (NO_CARD, upcard):
        detail = f"The deck turns up {NAMES[upcard]}, not {NAMES[record.first_upcard]}."
        raise impossible(detail, "first_upcard")
    return upcard


def _hands(record: Record, hand_rules: HandRules, first: int) -> list[CardBits | None]:
    if record.deal is None:
        raise refusal(("deal",), "missing_field", "Give the cards as dealt, or the whole deck.")
    by_seat = {SEATS[ME]: record.deal} if isinstance(record.deal, int) else record.deal
    hands: list[CardBits | None] = [None] * record.player_count
    upcard = NO_CARD if hand_rules.eleven_cards else record.first_upcard
    faults, given = Faults(), 0
    for name, hand in by_seat.items():
        path = ("deal",) if isinstance(record.deal, int) else ("deal", name)
        with faults.under():
            seat = _seat(name, record.player_count, path)
            _check_size(path, hand, seat, first if hand_rules.eleven_cards else None)
            for card in card_names(hand & given):
                faults.add(path, "duplicate_card", f"{card} is in two hands.")
            if hand & upcard:
                detail = f"{NAMES[upcard]} is both the first upcard and in {WHOSE[seat]} hand."
                faults.add(("first_upcard",), "duplicate_card", detail)
            hands[seat], given = int(hand), given | int(hand)
    faults.raise_any()
    return hands


def _check_size(path: Path, hand: CardBits, seat: int, dealt_eleven: int | None) -> None:
    check_cards(path, hand, 0, DECK.bit_count())
    size = HAND_SIZE + (seat == dealt_eleven)
    if hand.bit_count() != size:
        detail = size_fault(path, hand.bit_count(), size, size).detail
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
    for name, hand in record.shown.items():
        _show(reader.state, name, hand, last)


def _show(state: HandState, name: str, shown: CardBits | Side, last_turn: int) -> None:
    path = ("shown", name)
    seat = _seat(name, state.players, path)
    if not state.over:
        raise impossible("Hands are shown once the hand is over, and this one is not.", *path)
    size = state.knock.size if state.knock and state.knock.seat == seat else HAND_SIZE
    hand, melds = (shown.hand or 0, shown.melds) if isinstance(shown, Side) else (shown, None)
    check_cards((*path, "hand") if isinstance(shown, Side) else path, hand, size, size)
    faults = Faults()
    with faults.under(*path):
        if isinstance(shown, Side):
            _check_declaration(state, seat, shown)
    faults.raise_any()
    try:
        state.show(seat, int(hand), melds)
    except InvalidInputError as error:
        # A fault with a field is the knock's, which these cards have shown to be false.
        in_turn = error.faults[0].path and (melds is None or error.faults[0].path[0] != "melds")
        raise error.under(*(("history", last_turn) if in_turn else path)) from None


def _check_declaration(state: HandState, seat: int, side: Side) -> None:
    """What can be checked before the other hands are known."""
    knock = state.knock
    knocking = knock is not None and knock.seat == seat
    check_side(side, knocking=knocking)
    if side.layoffs and not knock:
        raise refusal(("layoffs",), "invalid_layoff", "Nobody knocked, so nothing is laid off.")
    faults = Faults()
    with faults.under("melds"):
        declared_layout(side.hand or 0, side.melds or ())
    faults.raise_any()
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
        return knock_with(view.hand, move.card)._replace(melds=move.melds)
    if view.drawing:
        return Move(move.action, view.upcard if move.action == "take" else NO_CARD)
    return move

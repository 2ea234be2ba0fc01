"""The end of a hand: what is shown, and what goes onto the score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gin_api.game.cards.card import Card, cards_of
from gin_api.game.cards.layouts import Layout, best_layouts
from gin_api.game.faults import Fault, InvalidInputError
from gin_api.game.printing import Printable
from gin_api.game.records.earlier import EarlierHand
from gin_api.game.records.record import Record
from gin_api.game.referee.seats import NEXT, SEATS
from gin_api.game.referee.state import Ending, HandState
from gin_api.game.scoring.entries import DeadEntry, ShowdownEntry
from gin_api.game.scoring.results import Showdown
from gin_api.game.scoring.seating import from_seat
from gin_api.game.scoring.showdown import score_knock
from gin_api.game.scoring.sides import Side


@dataclass(frozen=True, slots=True, repr=False)
class HandEnd(Printable):
    """How a hand ended. After a knock, the last two are None until every hand is known."""

    ending: Ending
    knocker: str | None = None
    showdown: Showdown | None = None
    sheet_entry: ShowdownEntry | DeadEntry | None = None

    @property
    def winner(self) -> str | None:
        return self.showdown.winner if self.showdown else None

    @property
    def points(self) -> int:
        return self.showdown.points if self.showdown else 0

    def __str__(self) -> str:
        if self.showdown:
            return str(self.showdown)
        if self.knocker:
            return f"The knock by {self.knocker} can be scored once every hand is shown."
        return "The hand is dead, so nobody scores."


def end_of(
    state: HandState, record: Record, first_upcard: Card | None, names: Sequence[str]
) -> HandEnd:
    """Score a hand that is over. `record` has its rules, and anything that was declared."""
    knock = state.knock
    if not knock:
        return HandEnd("dead", sheet_entry=DeadEntry())
    if not (knock.layout and all(state.cards.whole)):
        return HandEnd(knock.kind, names[knock.seat])

    def defender(seat: int) -> Side:
        if isinstance(declared := (record.shown or {}).get(SEATS[seat]), Side):
            return replace(declared, name=names[seat])
        return Side(name=names[seat], hand=cards_of(state.cards.held[seat]))

    seats = from_seat(range(state.players), knock.seat)[1:]
    melds = tuple(meld.cards for meld in knock.layout.melds)
    knocker = Side(name=names[knock.seat], hand=cards_of(state.cards.held[knock.seat]), melds=melds)
    entry = ShowdownEntry(knocker, [*map(defender, seats)], first_upcard, record.multiplier)
    try:
        showdown = score_knock(entry, record.rules)
    except InvalidInputError as error:  # Only a defender's declaration is still unchecked.
        raise InvalidInputError(*(_at_seat(fault, seats) for fault in error.faults)) from None
    return HandEnd(knock.kind, knocker.name, showdown, entry)


def _at_seat(fault: Fault, seats: Sequence[int]) -> Fault:
    _, place, *within = fault.path
    return replace(fault, path=("shown", SEATS[seats[int(place)]], *within))


def layouts_of(state: HandState, names: Sequence[str]) -> dict[str, Layout | None]:
    """The best layout of each hand that is known."""
    hands = zip(names, map(state.cards.hand, range(state.players)), strict=True)
    return {name: best_layouts(x, state.hand_rules)[0] if x else None for name, x in hands}


def remembered(state: HandState, end: HandEnd, names: Sequence[str], me: int) -> EarlierHand:
    """The hand as the seat `me` tells it: who knocked, and how the next player fared."""
    watched = (me + NEXT) % state.players
    turns = sum(turn.seat == watched and turn.draw != "pass" for turn in state.turns)
    knocker = SEATS[(state.knock.seat - me) % state.players] if state.knock else None
    hands = (end.showdown.knocker, *end.showdown.defenders) if end.showdown else ()
    count = next((x.layout.deadwood for x in hands if x.name == names[watched]), None)
    return EarlierHand(knocker, count, turns)

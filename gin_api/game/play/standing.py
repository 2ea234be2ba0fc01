"""Where a hand stands."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import Layout
from gin_api.game.play.ending import HandEnd
from gin_api.game.printing import Printable, table
from gin_api.game.records.history import AdviceRequest
from gin_api.game.referee.moves import Move
from gin_api.game.referee.state import Ending
from gin_api.game.replies import Reply, SeatName
from gin_api.game.scoring.entered import as_request
from gin_api.game.scoring.entries import DeadEntry, ShowdownEntry
from gin_api.game.scoring.results import Showdown
from gin_api.game.scoring.rules import AppliedRules

Phase: TypeAlias = Literal["draw", "discard", "over"]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Standing(Printable, Reply):
    """Where a hand stands. `advise(**advice_request)` advises the seat to play."""

    phase: Annotated[Phase, "What the seat to play must do next."]
    to_play: Annotated[SeatName | None, "The seat to play. Null once the hand is over."]
    legal: Annotated[
        list[Move] | None, "Every legal move. Null for a discard from a hand that is not known."
    ]
    hands: Annotated[dict[str, Cards | None], "By seat, each hand, or null if it is not known."]
    layouts: Annotated[
        dict[str, Layout | None], "By seat, the best melds and deadwood of each hand that is known."
    ]
    known: Annotated[dict[str, Cards], "By seat, the cards taken from the pile and not seen to go."]
    pile: Annotated[
        tuple[Card, ...], "The pile, with its top last. Discards that were not seen are left out."
    ]
    unseen_discards: Annotated[int, "How many cards of the pile were not seen."]
    stock: Annotated[int, "The cards left in the stock."]
    first_upcard: Annotated[
        Card | None, "The card turned up, or the knock card. Null if there is none."
    ]
    knock_limit: Annotated[int, "The most deadwood that may knock in this hand."]
    multiplier: Annotated[int, "What this hand's points are multiplied by."]
    ending: Annotated[
        Ending | None,
        "How the hand ended. A gin from a hand that is not known is a `knock` until it is shown.",
    ]
    knocker: Annotated[SeatName | None, "The seat that knocked."]
    showdown: Annotated[Showdown | None, "The score of a knock, once every hand is known."]
    sheet_entry: Annotated[
        ShowdownEntry | DeadEntry | None,
        "The hand as `/v1/score/game` takes it, with seats for names. Null until it can be scored.",
    ]
    advice_request: Annotated[
        AdviceRequest | None,
        "A body for `/v1/advice`, in which the seat to play is `me`, with only what that seat has "
        "seen. Null if its hand is not known, or the hand is over.",
        as_request,
    ]
    rules: AppliedRules

    def __str__(self) -> str:
        if self.showdown:
            return str(self.showdown)
        hands = table([(f"{name}:", x or "not known") for name, x in self.layouts.items()], "<<")
        if self.ending:
            return f"{hands}\n{HandEnd(self.ending, self.knocker)}"
        top = f"{self.pile[-1]} on the pile" if self.pile else "No pile"
        return f"{hands}\n{top}, and {self.stock} in the stock. To {self.phase}: {self.to_play}."

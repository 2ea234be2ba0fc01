"""Where a hand stands."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gin_api.game.cards.bits import NAMES, card_names
from gin_api.game.cards.card import Card, Cards
from gin_api.game.cards.layouts import Layout
from gin_api.game.play.ending import HandEnd
from gin_api.game.play.history import AdviceRequest, advice_body
from gin_api.game.play.moves import Move
from gin_api.game.play.state import Ending
from gin_api.game.printing import Json, Printable, table
from gin_api.game.scoring.entries import DeadEntry, ShowdownEntry
from gin_api.game.scoring.rules import Rules
from gin_api.game.scoring.showdown import Showdown

Phase: TypeAlias = Literal["draw", "discard", "over"]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Standing(Printable):
    """The fields of a `/v1/play` reply. `advise(**advice_request)` advises the seat to play."""

    phase: Phase
    to_play: str | None
    legal: list[Move] | None
    hands: dict[str, Cards | None]
    layouts: dict[str, Layout | None]
    known: dict[str, Cards]
    pile: tuple[Card, ...]
    unseen_discards: int
    stock: int
    first_upcard: Card
    knock_limit: int
    multiplier: int
    ending: Ending | None
    knocker: str | None
    showdown: Showdown | None
    sheet_entry: ShowdownEntry | DeadEntry | None
    advice_request: AdviceRequest | None
    rules: Rules

    def __str__(self) -> str:
        if self.showdown:
            return str(self.showdown)
        hands = table([(f"{name}:", x or "not known") for name, x in self.layouts.items()], "<<")
        if self.ending:
            return f"{hands}\n{HandEnd(self.ending, self.knocker)}"
        top = f"{self.pile[-1]} on the pile" if self.pile else "No pile"
        return f"{hands}\n{top}, and {self.stock} in the stock. To {self.phase}: {self.to_play}."

    def to_dict(self) -> Json:
        """The reply of `/v1/play`."""
        return {
            "phase": self.phase,
            "to_play": self.to_play,
            "legal": None if self.legal is None else [move.to_dict() for move in self.legal],
            "hands": {seat: hand and card_names(hand) for seat, hand in self.hands.items()},
            "layouts": {seat: x and x.to_dict() for seat, x in self.layouts.items()},
            "known": {seat: card_names(cards) for seat, cards in self.known.items()},
            "pile": [NAMES[card] for card in self.pile],
            "unseen_discards": self.unseen_discards,
            "stock": self.stock,
            "first_upcard": NAMES.get(self.first_upcard),
            "knock_limit": self.knock_limit,
            "multiplier": self.multiplier,
            "ending": self.ending,
            "knocker": self.knocker,
            "showdown": self.showdown and self.showdown.to_dict(with_rules=False),
            "sheet_entry": self.sheet_entry and self.sheet_entry.to_dict(),
            "advice_request": self.advice_request and advice_body(self.advice_request),
            "rules": self.rules.to_dict(),
        }

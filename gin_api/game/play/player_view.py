"""What a player is shown before a move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from gin_api.game.analysis import Analysis, analyze
from gin_api.game.cards.card import Card, Cards, as_card, as_cards
from gin_api.game.play.earlier import EarlierHand
from gin_api.game.play.history import AdviceRequest, advice_body, advice_request
from gin_api.game.play.legal import legal_moves
from gin_api.game.play.moves import Move, MoveLike
from gin_api.game.play.seats import SEATS
from gin_api.game.play.turns import Turn
from gin_api.game.play.view import View
from gin_api.game.printing import Json, Printable
from gin_api.game.scoring.rules import Rules


@dataclass(frozen=True, slots=True, repr=False)
class PlayerView(Printable):
    """The table as the player to move sees it, with that player as `me`. It has no hidden card."""

    _seen: View
    rules: Rules
    first_upcard: Card
    multiplier: int = 1  # By agreement, on top of `spade_doubles`.
    score: dict[str, int] | None = None  # None outside a game.
    earlier_hands: tuple[EarlierHand, ...] = ()

    @property
    def hand(self) -> Cards:
        return as_cards(self._seen.hand)

    @property
    def pile(self) -> tuple[Card, ...]:
        """With its top last."""
        return tuple(map(as_card, self._seen.pile))

    @property
    def stock(self) -> int:
        return self._seen.stock

    @property
    def known(self) -> dict[str, Cards]:
        """By seat, the cards taken from the pile and not seen to go."""
        return dict(zip(SEATS, map(as_cards, self._seen.known), strict=False))

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock or in another hand."""
        return as_cards(self._seen.unseen)

    @property
    def legal_moves(self) -> list[Move]:
        return legal_moves(self._seen)

    @property
    def history(self) -> list[Turn]:
        return self.advice_request()["history"]

    def analysis(self) -> Analysis:
        seen = self._seen
        return analyze(seen.hand, self.rules, first_upcard=self.first_upcard, taken=seen.taken)

    def advice_request(self) -> AdviceRequest:
        """The arguments of `advise` that give this position."""
        return advice_request(self._seen, self.rules, self.first_upcard, self.multiplier)

    def __str__(self) -> str:
        top = f"{self.pile[-1]} on the pile" if self.pile else "No pile"
        return f"{self.analysis().layout}\n{top}, and {self.stock} cards in the stock."

    def to_dict(self) -> Json:
        """A body for `/v1/advice`."""
        return advice_body(self.advice_request()) | game_so_far(self.score, self.earlier_hands)


Player: TypeAlias = Callable[[PlayerView], MoveLike]


def game_so_far(score: dict[str, int] | None, earlier_hands: tuple[EarlierHand, ...]) -> Json:
    """The fields by which advice and reviews are told of the game."""
    told: Json = {"score": dict(score)} if score else {}
    return told | ({"earlier_hands": [x.to_dict() for x in earlier_hands]} if earlier_hands else {})

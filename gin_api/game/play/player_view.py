"""What a player is shown of the table."""

from dataclasses import dataclass

from gin_api.game.analysis import Analysis, analyze
from gin_api.game.cards.card import Card, Cards, card_of, cards_in_order, cards_of
from gin_api.game.printing import Printable
from gin_api.game.records.earlier import EarlierHand, game_so_far
from gin_api.game.records.history import AdviceRequest, advice_request
from gin_api.game.records.turns import Turn
from gin_api.game.referee.holdings import impossible
from gin_api.game.referee.legal import legal_moves
from gin_api.game.referee.moves import Move
from gin_api.game.referee.seats import SEATS
from gin_api.game.referee.view import View
from gin_api.game.replies import Json
from gin_api.game.scoring.entered import as_request
from gin_api.game.scoring.rules import Rules


@dataclass(frozen=True, slots=True, repr=False)
class PlayerView(Printable):
    """The table as one player sees it, with that player as `me`. It has no hidden card."""

    _seen: View
    rules: Rules
    first_upcard: Card | None
    multiplier: int = 1  # By agreement, on top of `spade_doubles`.
    waiting: bool = False  # Whether it is another player's turn.
    score: dict[str, int] | None = None  # None outside a game.
    earlier_hands: tuple[EarlierHand, ...] = ()

    @property
    def hand(self) -> Cards:
        return cards_of(self._seen.hand)

    @property
    def pile(self) -> tuple[Card, ...]:
        """With its top last."""
        return cards_in_order(self._seen.pile)

    @property
    def stock(self) -> int:
        return self._seen.stock

    @property
    def known(self) -> dict[str, Cards]:
        """By seat, the cards taken from the pile and not seen to go."""
        return dict(zip(SEATS, map(cards_of, self._seen.known), strict=False))

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock or in another hand."""
        return cards_of(self._seen.unseen)

    @property
    def legal_moves(self) -> list[Move]:
        return [] if self.waiting else legal_moves(self._seen)

    @property
    def history(self) -> list[Turn]:
        return list(advice_request(self._seen, self.rules, self.first_upcard)["history"])

    def analysis(self) -> Analysis:
        return analyze(self.hand, self.rules, self.first_upcard, card_of(self._seen.taken))

    def advice_request(self) -> AdviceRequest:
        """The arguments of `advise` that give this position."""
        if self.waiting:
            raise impossible("It is another player's turn, so there is no move to advise.")
        return advice_request(self._seen, self.rules, self.first_upcard, self.multiplier)

    def __str__(self) -> str:
        top = f"{self.pile[-1]} on the pile" if self.pile else "No pile"
        return f"{self.analysis().layout}\n{top}, and {self.stock} cards in the stock."

    def to_dict(self) -> Json:
        """A body for `/v1/advice`."""
        return as_request(self.advice_request() | game_so_far(self.score, self.earlier_hands))

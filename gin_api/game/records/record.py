"""The record of a hand: its deal, its turns and the cards shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gin_api.game.cards.card import Card, Cards
from gin_api.game.records.turns import Turn
from gin_api.game.scoring.entered import Entered
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.game.scoring.sides import Side


@dataclass(frozen=True, slots=True, kw_only=True)
class Record(Entered):
    """A hand, finished or not. Give `deal` (my cards, or hands by seat) or `deck` (top first)."""

    deal: Cards | Mapping[str, Cards] | None = None
    deck: Sequence[Card] | None = None
    first_upcard: Card | None = None
    first_player: str | None = None
    dealer: str | None = None  # In place of `first_player`, who sits next.
    history: Sequence[Turn] = ()
    shown: Mapping[str, Cards | Side] | None = None  # A `Side` declares melds or layoffs too.
    player_count: int = 2
    multiplier: int = 1  # By agreement, on top of `spade_doubles`.
    rules: Rules = CLASSIC
    catching_up: bool = False  # The history lags, so its last discard may be unseen.

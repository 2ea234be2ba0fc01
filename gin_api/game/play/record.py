"""The record of a hand: its deal, its turns and the cards shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gin_api.game.arguments import built, by_name, flag, optional, set_fields, text, whole
from gin_api.game.cards.bits import NAMES
from gin_api.game.cards.card import (
    NO_CARD,
    Card,
    CardLike,
    Cards,
    CardsLike,
    as_card,
    as_cards,
    as_sequence,
    card_names,
)
from gin_api.game.play.turns import Turn, as_history
from gin_api.game.printing import Json, without_none
from gin_api.game.scoring.rules import CLASSIC, Rules, RulesLike, as_rules
from gin_api.game.scoring.sides import Side, SideLike


@dataclass(frozen=True, slots=True, init=False)
class Record:
    """A hand, finished or not. Give `deal` (my cards, or hands by seat) or `deck` (top first)."""

    deal: Cards | Mapping[str, Cards] | None
    deck: Sequence[Card] | None
    first_upcard: Card
    first_player: str | None
    dealer: str | None  # In place of `first_player`, who sits next.
    history: Sequence[Turn]
    shown: Mapping[str, Cards | Side]  # A `Side` declares melds or layoffs too.
    player_count: int
    multiplier: int  # By agreement, on top of `spade_doubles`.
    rules: Rules
    catching_up: bool  # The history lags behind the table, so its last discard may be unseen.

    def __init__(
        self,
        *,
        deal: CardsLike | Mapping[str, CardsLike] | None = None,
        deck: CardsLike | None = None,
        first_upcard: CardLike | None = NO_CARD,
        first_player: str | None = None,
        dealer: str | None = None,
        history: Sequence[Turn | Mapping[str, Any]] = (),
        shown: Mapping[str, SideLike] | None = None,
        player_count: int = 2,
        multiplier: int = 1,
        rules: RulesLike = CLASSIC,
        catching_up: bool = False,
    ) -> None:
        set_fields(
            self,
            deal=optional(deal, _as_deal, "deal"),
            deck=optional(deck, as_sequence, "deck"),
            first_upcard=as_card(first_upcard, "first_upcard"),
            first_player=optional(first_player, text, "first_player"),
            dealer=optional(dealer, text, "dealer"),
            history=as_history(history),
            shown=optional(shown, by_name, _as_shown, "shown") or {},
            player_count=whole(player_count, "player_count"),
            multiplier=whole(multiplier, "multiplier"),
            rules=as_rules(rules),
            catching_up=flag(catching_up, "catching_up"),
        )

    def to_dict(self) -> Json:
        """A body for `/v1/play` or `/v1/review`."""
        return without_none(
            deal=optional(self.deal, _written),
            deck=self.deck and [*map(str, self.deck)],
            first_upcard=NAMES.get(self.first_upcard),
            first_player=self.first_player,
            dealer=self.dealer,
            history=[turn.to_dict() for turn in self.history],
            shown=_written(self.shown) or None,
            player_count=self.player_count,
            multiplier=self.multiplier if self.multiplier != 1 else None,
            rules=self.rules.briefly(),
            catching_up=self.catching_up or None,
        )


def _as_deal(given: object, *path: str) -> Cards | dict[str, Cards]:
    return by_name(given, as_cards, *path) if isinstance(given, Mapping) else as_cards(given, *path)


def _as_shown(given: object, *path: str) -> Cards | Side:
    return (
        built(given, Side, *path) if isinstance(given, Side | Mapping) else as_cards(given, *path)
    )


def _written(hands: Cards | Side | Mapping[str, Cards | Side]) -> Json | list[str]:
    if isinstance(hands, Mapping):
        return {seat: _written(hand) for seat, hand in hands.items()}
    return hands.to_dict() if isinstance(hands, Side) else card_names(hands)

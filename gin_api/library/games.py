"""Deals and games to make moves on."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self, TypeAlias

from gin_api.game.faults import refusal
from gin_api.game.play import deal
from gin_api.game.play.deal import BaseDeal, shuffled_deal
from gin_api.game.play.game import BaseGame
from gin_api.game.play.player_view import PlayerView
from gin_api.game.play.shuffle import Seed
from gin_api.game.play.standing import Standing
from gin_api.game.records.earlier import EarlierHand
from gin_api.game.records.record import Record
from gin_api.game.referee.moves import Move
from gin_api.game.scoring.sheet import Sheet
from gin_api.library.arguments import MoveLike, RecordLike, RulesLike, read
from gin_api.requests.fields import Name
from gin_api.requests.games import NewDeal, NewGame
from gin_api.requests.moves import MoveField
from gin_api.requests.records import RecordRequest

Player: TypeAlias = Callable[[PlayerView], MoveLike]

_RECORD, _NEW_DEAL, _NEW_GAME = RecordRequest(), NewDeal(), NewGame()
_MOVE, _NAME = MoveField("", name="A move"), Name("", name="player")
_MOST_SCORELESS = 500  # Players who never knock would play for ever.


def play_hand(record: RecordLike | None = None, **more: Any) -> Standing:
    """Play a record out. It is one argument, or else its fields are given by name."""
    return deal.play_hand(**read(_RECORD, locals(), record))


def _named(player: str | None) -> str | None:
    return None if player is None else str(_NAME.load(player, "player"))


class Deal(BaseDeal):
    """One hand in play: a record's, as far as it goes, or one from `Deal.shuffled`.

    `players` names the seats, in playing order from the record's `me`.
    """

    def __init__(self, record: RecordLike, players: Sequence[str] | None = None) -> None:
        super().__init__(**read(_RECORD, {}, record), **_NEW_DEAL.load({"players": players}))

    @classmethod
    def shuffled(
        cls,
        seed: Seed | None = None,
        rules: RulesLike = None,
        *,
        players: int | Sequence[str] = 2,
        dealer: str | None = None,
        hand: int = 1,
    ) -> Self:
        """Deal the cards of this `hand` of the game with this `seed`. The last seat deals."""
        return cls.copy_of(shuffled_deal(**read(_NEW_DEAL, locals())))

    def push(self, move: MoveLike) -> Move:
        """Make a move, and give it back as `legal_moves` has it. A refused one changes nothing."""
        return super().push(_MOVE.load(move))

    def view(self, player: str | None = None) -> PlayerView:
        return super().view(_named(player))

    def record(self, player: str | None = None) -> Record:
        return super().record(_named(player))

    def earlier_hand(self, player: str | None = None) -> EarlierHand:
        return super().earlier_hand(_named(player))


class Game(BaseGame):
    """A game in play. When a hand ends it is scored, and the next is dealt."""

    def __init__(
        self,
        players: Sequence[str],
        rules: RulesLike = None,
        *,
        seed: Seed | None = None,
        first_dealer: str | None = None,
    ) -> None:
        super().__init__(**read(_NEW_GAME, locals()))

    @property
    def deals(self) -> list[Deal]:
        """A copy of every hand so far. Moves on a copy do not reach the game."""
        return [*map(Deal.copy_of, self._deals)]

    @property
    def deal(self) -> Deal:
        """A copy of the hand in play, or once the game is over of the last."""
        return Deal.copy_of(self._deals[-1])

    def push(self, move: MoveLike) -> Move:
        """As `Deal.push`."""
        return super().push(_MOVE.load(move))

    def view(self, player: str | None = None) -> PlayerView:
        return super().view(_named(player))

    def review_request(self, player: str) -> dict[str, Any]:
        return super().review_request(_NAME.load(player, "player"))


def play_game(
    players: Mapping[str, Player],
    rules: RulesLike = None,
    *,
    seed: Seed | None = None,
    first_dealer: str | None = None,
) -> Sheet:
    """Play a game to its end. `players` has each one's name, in seat order."""
    if not isinstance(players, Mapping) or not all(map(callable, players.values())):
        detail = "players must have, by name, a function from a view to a move."
        raise refusal(("players",), "invalid_value", detail)
    game = Game(list(players), rules, seed=seed, first_dealer=first_dealer)
    if game.rules.target is None:
        raise refusal(("rules", "target"), "invalid_value", "With no target, this would not end.")
    seated = dict(zip(game.players, players.values(), strict=True))
    while name := game.to_play:
        game.push(seated[name](game.view()))
        if len(scores := game._scores) > _MOST_SCORELESS and scores[-_MOST_SCORELESS] == scores[-1]:
            detail = f"Nobody has scored in {_MOST_SCORELESS} hands, so this game would not end."
            raise refusal(("players",), "invalid_value", detail)
    return game.sheet()

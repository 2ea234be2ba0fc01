"""A whole game: one deal after another, and the sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypedDict

from gin_api.game.arguments import by_name, wrong
from gin_api.game.faults import refusal
from gin_api.game.play.deal import Deal
from gin_api.game.play.earlier import MOST_EARLIER_HANDS, EarlierHand
from gin_api.game.play.holdings import impossible
from gin_api.game.play.moves import Move, MoveLike
from gin_api.game.play.player_view import Player, PlayerView
from gin_api.game.play.record import Record
from gin_api.game.play.seats import ME, SEATS, from_seat
from gin_api.game.play.shuffle import as_seed
from gin_api.game.printing import Printable
from gin_api.game.scoring.lines import DEAD, result_of
from gin_api.game.scoring.rules import CLASSIC, RulesLike, as_rules
from gin_api.game.scoring.scorepad import Scorepad
from gin_api.game.scoring.seating import Seating
from gin_api.game.scoring.sheet import Sheet

# Players who never knock would play for ever.
_MOST_SCORELESS = 500


class GameSoFar(TypedDict):
    score: dict[str, int]
    earlier_hands: tuple[EarlierHand, ...]


class ReviewRequest(GameSoFar):
    record: Record


class Game(Printable):
    """A game in play. When a hand ends it is scored, and the next is dealt.

    `deals` has every hand, and `moves` every move, with the melds of each knock.
    """

    def __init__(
        self,
        players: Sequence[str],
        rules: RulesLike = CLASSIC,
        *,
        seed: int | None = None,
        first_dealer: str | None = None,
    ) -> None:
        seating = Seating(players, None)
        self.players, self.rules, self.seed = tuple(seating.players), as_rules(rules), as_seed(seed)
        self.first_dealer = seating.first_dealer(first_dealer)
        self.deals: list[Deal] = []
        self.moves: list[Move] = []
        self._pad = Scorepad(seating, self.first_dealer, self.rules)
        self._scores: list[dict[str, int]] = []  # As each hand began.
        self._deal_next()

    def _deal_next(self) -> None:
        dealer, hand = self._pad.dealer, len(self.deals) + 1
        self._scores.append(self._pad.points)
        self.deals.append(
            Deal.shuffled(self.seed, self.rules, players=self.players, dealer=dealer, hand=hand)
        )

    @property
    def deal(self) -> Deal:
        """The hand in play, or once the game is over the last."""
        return self.deals[-1]

    @property
    def to_play(self) -> str | None:
        """None once the game is over."""
        return self.deal.to_play

    @property
    def legal_moves(self) -> list[Move]:
        return self.deal.legal_moves

    def _check_not_over(self) -> None:
        if self._pad.finished:
            raise impossible("The game is over.")

    def push(self, move: MoveLike) -> Move:
        """As `Deal.push`."""
        self._check_not_over()
        deal = self.deal
        made = deal.push(move)
        self.moves.append(made)
        if end := deal.outcome():
            if shown := end.showdown:
                melds = tuple(meld.cards for meld in shown.knocker.layout.melds)
                self.moves[-1] = made._replace(melds=melds)
            self._pad.enter(result_of(shown) if shown else DEAD)
            if not self._pad.finished:
                self._deal_next()
        return made

    def view(self) -> PlayerView:
        """What `to_play` has seen, with the score and the earlier hands."""
        self._check_not_over()
        return replace(self.deal.view(), **self._so_far(self.to_play, len(self.deals) - 1))

    def review_request(self, player: str) -> ReviewRequest:
        """The arguments of `review` for `player`, of the hand that ended last."""
        place = len(self.deals) - (1 if self._pad.finished else 2)
        if place < 0:
            raise impossible("No hand has ended yet.")
        return {"record": self.deals[place].record(player), **self._so_far(player, place)}

    def _so_far(self, player: str | None, place: int) -> GameSoFar:
        """How the game stood as `deals[place]` began, with `player` as `me`."""
        names = from_seat(self.players, self._pad.seating.seat(player))
        score = {seat: self._scores[place][name] for seat, name in zip(SEATS, names, strict=False)}
        earlier = self.deals[:place][-MOST_EARLIER_HANDS:]
        return {"score": score, "earlier_hands": tuple(x.earlier_hand(names[ME]) for x in earlier)}

    def sheet(self) -> Sheet:
        return self._pad.sheet()

    def __str__(self) -> str:
        return str(self.sheet())


def play_on(table: Deal | Game, players: Mapping[str, Player]) -> Iterator[tuple[str, Move]]:
    """Ask for and make each move, until it is over or somebody else is to play."""
    while (name := table.to_play) is not None and name in players:
        yield name, table.push(players[name](table.view()))


def _as_player(given: object, *path: str) -> Player:
    if not callable(given):
        raise wrong("a function from a view to a move", given, path)
    return given


def play_game(
    players: Mapping[str, Player],
    rules: RulesLike = CLASSIC,
    *,
    seed: int | None = None,
    first_dealer: str | None = None,
) -> Sheet:
    """Play a game to its end. `players` has each one's name, in seat order."""
    players = by_name(players, _as_player, "players")
    game = Game(list(players), rules, seed=seed, first_dealer=first_dealer)
    for _ in play_on(game, players):
        if len(game.deals) > _MOST_SCORELESS and game._scores[-_MOST_SCORELESS] == game._scores[-1]:
            detail = f"Nobody has scored in {_MOST_SCORELESS} hands, so this game would not end."
            raise refusal(("players",), "invalid_value", detail)
    return game.sheet()

"""A whole game: one deal after another, and the sheet."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any

from gin_api.game.play.deal import BaseDeal, shuffled_deal
from gin_api.game.play.player_view import PlayerView
from gin_api.game.play.shuffle import Seed, any_seed
from gin_api.game.printing import Printable
from gin_api.game.records.earlier import MOST_EARLIER_HANDS, EarlierHand, game_so_far
from gin_api.game.referee.holdings import impossible
from gin_api.game.referee.moves import Move
from gin_api.game.referee.seats import ME, SEATS
from gin_api.game.scoring.entered import given_fields
from gin_api.game.scoring.lines import DEAD, result_of
from gin_api.game.scoring.rules import CLASSIC, Rules
from gin_api.game.scoring.scorepad import Scorepad
from gin_api.game.scoring.seating import Seating, from_seat
from gin_api.game.scoring.sheet import Sheet


class BaseGame(Printable):
    """A game in play. When a hand ends it is scored, and the next is dealt.

    Only `push` and `end` change it: its deals and its moves are given out as copies.
    """

    def __init__(
        self,
        players: Sequence[str],
        rules: Rules = CLASSIC,
        seed: Seed | None = None,
        first_dealer: str | None = None,
        most_moves: float = inf,
    ) -> None:
        """It is ended as if by agreement after the hand in which `most_moves` have been made."""
        seating, self._most_moves = Seating(players), most_moves
        self.players, self.rules = tuple(seating.players), rules
        self.seed = any_seed() if seed is None else seed
        self.first_dealer = seating.first_dealer(first_dealer)
        self._deals: list[BaseDeal] = []
        self._moves: list[Move] = []
        self._pad = Scorepad(seating, self.first_dealer, rules)
        self._scores: list[dict[str, int]] = []  # As each hand began.
        self._deal_next()

    def _deal_next(self) -> None:
        dealer, hand = self._pad.dealer, len(self._deals) + 1
        self._scores.append(self._pad.points)
        self._deals.append(shuffled_deal(self.seed, self.rules, self.players, dealer, hand))

    @property
    def hand_number(self) -> int:
        """Of the hand in play, or once the game is over of the last. The first is 1."""
        return len(self._deals)

    def deal_of(self, hand_number: int) -> BaseDeal:
        return self._deals[hand_number - 1].copy()

    @property
    def moves(self) -> list[Move]:
        """Every move so far, with the melds of each knock."""
        return self._moves[:]

    @property
    def to_play(self) -> str | None:
        """None once the game is over."""
        return None if self._pad.finished else self._deals[-1].to_play

    @property
    def legal_moves(self) -> list[Move]:
        return [] if self._pad.finished else self._deals[-1].legal_moves

    def _check_not_over(self) -> None:
        if self._pad.finished:
            raise impossible("The game is over.")

    def push(self, move: Move) -> Move:
        self._check_not_over()
        deal = self._deals[-1]
        made = deal.push(move)
        self._moves.append(made)
        if end := deal.outcome():
            if shown := end.showdown:
                melds = tuple(meld.cards for meld in shown.knocker.layout.melds)
                self._moves[-1] = replace(made, melds=melds)
            self._pad.enter(result_of(shown, self._pad.seating, self.rules) if shown else DEAD)
            if len(self._moves) >= self._most_moves:
                self.end()
            if not self._pad.finished:
                self._deal_next()
        return made

    def end(self) -> None:
        """Stop by agreement. A hand that is under way is not scored."""
        self._pad.end()

    def view(self, player: str | None = None) -> PlayerView:
        """What `player` has seen, or else `to_play`, with the score and the earlier hands."""
        self._check_not_over()
        score, earlier = self._so_far(player or self.to_play, len(self._deals) - 1)
        return replace(self._deals[-1].view(player), score=score, earlier_hands=earlier)

    @property
    def hands_finished(self) -> int:
        return len(self._deals) - (self._deals[-1].outcome() is None)

    def review_request(self, player: str) -> dict[str, Any]:
        """The arguments of `review` for `player`, of the hand that ended last."""
        if not (hand := self.hands_finished):
            raise impossible("No hand has ended yet.")
        return given_fields(self._deals[hand - 1].record(player)) | self.before(hand, player)

    def before(self, hand_number: int, player: str) -> dict[str, Any]:
        """The fields that tell a review of the game before that hand."""
        return game_so_far(*self._so_far(player, hand_number - 1))

    def _so_far(
        self, player: str | None, place: int
    ) -> tuple[dict[str, int], tuple[EarlierHand, ...]]:
        """The score and the earlier hands as the deal at `place` began, with `player` as `me`."""
        names = from_seat(self.players, self._pad.seating.seat(player))
        score = {seat: self._scores[place][name] for seat, name in zip(SEATS, names, strict=False)}
        earlier = self._deals[:place][-MOST_EARLIER_HANDS:]
        return score, tuple(deal.earlier_hand(names[ME]) for deal in earlier)

    def sheet(self) -> Sheet:
        return self._pad.sheet()

    def __str__(self) -> str:
        return str(self.sheet())

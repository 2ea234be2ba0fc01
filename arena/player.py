"""What a player is told, and what it must answer. None of it can hold a hidden card."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from gin_api.game import Rules
from gin_api.game.cards.bits import CardBit
from gin_api.game.play.history import AdviceRequest, advice_request
from gin_api.game.play.legal import Move
from gin_api.game.play.seats import SEATS
from gin_api.game.play.view import View
from gin_api.web.presenters import play as presenters
from gin_api.web.presenters.common import Json


@dataclass(frozen=True, slots=True)
class Briefing:
    """What one seat knows before the first turn."""

    rules: Rules
    first_upcard: CardBit
    score: dict[str, int] | None  # By seat, as advice takes it. None outside a game.

    def request(self, view: View) -> AdviceRequest:
        """The arguments of `advise`, less the score."""
        return advice_request(view, self.rules, self.first_upcard)

    def body(self, view: View) -> Json:
        """The body for `/v1/advice`, with the score if there is one."""
        body = presenters.advice_request(self.request(view))
        return body | {"score": self.score} if self.score else body


class HandSummary(NamedTuple):
    """How a hand ended, as a score sheet has it. Seats are counted from the player told."""

    knocker: int | None
    counts: tuple[int, ...] | None  # Each seat's deadwood after layoffs. None if nobody knocked.
    turns: tuple[int, ...]  # Passes are not counted.
    points: tuple[int, ...]

    @property
    def knocker_name(self) -> str | None:
        return None if self.knocker is None else SEATS[self.knocker]


class Player:
    def begin_game(self) -> None:
        """Called before the first hand of a game."""

    def begin_hand(self, briefing: Briefing, chance: random.Random) -> None:
        self.briefing, self.chance = briefing, chance

    def move(self, view: View) -> Move:
        """One of `legal_moves(view)`. It is asked for even when there is only one."""
        raise NotImplementedError

    def end_hand(self, summary: HandSummary) -> None:
        """Called after every hand."""

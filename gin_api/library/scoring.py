"""Melds and scores."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Never

from gin_api.game import analysis
from gin_api.game.scoring import scorepad, showdown
from gin_api.game.scoring.entries import Entry
from gin_api.game.scoring.results import HandScore
from gin_api.game.scoring.sheet import Sheet
from gin_api.game.scoring.sides import Side
from gin_api.library.arguments import REQUIRED, CardLike, CardsLike, Fields, RulesLike, read
from gin_api.requests.hands import AnalyzeRequest, ScoreHandRequest
from gin_api.requests.sheets import ScoreGameRequest

_ANALYZE, _SCORE_HAND, _SCORE_GAME = AnalyzeRequest(), ScoreHandRequest(), ScoreGameRequest()


def analyze(
    hand: CardsLike = REQUIRED,
    rules: RulesLike = None,
    *,
    first_upcard: CardLike | None = None,
    taken: CardLike | None = None,
    numbering: str | None = None,
    **more: Never,
) -> analysis.Analysis:
    """Lay out 1 to 11 cards. `taken` was just taken from the pile, and may not be discarded."""
    return analysis.analyze(**read(_ANALYZE, locals()))


def score_hand(
    knocker: Side | Fields = REQUIRED,
    defenders: Sequence[Side | Fields] = REQUIRED,
    rules: RulesLike = None,
    *,
    first_upcard: CardLike | None = None,
    multiplier: int | None = None,
    numbering: str | None = None,
    **more: Never,
) -> HandScore:
    """Score a knock against one to three defenders, given in turn order.

    `multiplier` is what the players agreed to multiply this hand by, on top of `spade_doubles`.
    """
    return showdown.score_hand(**read(_SCORE_HAND, locals()))


def score_game(
    players: Sequence[str] = REQUIRED,
    hands: Sequence[Entry | Fields] = REQUIRED,
    rules: RulesLike = None,
    *,
    first_dealer: str | None = None,
    teams: Sequence[Sequence[str]] | None = None,
    dealers: Sequence[str | None] | None = None,
    stake: float | Decimal | None = None,
    ended: bool | None = None,
    numbering: str | None = None,
    **more: Never,
) -> Sheet:
    """Add up the hands so far. Hands after the end are checked and kept, but not counted.

    `dealers` says, by hand, who dealt out of turn. The deal passes on from them. `stake` is the
    money for a point, and `ended` stops the game by agreement.
    """
    return scorepad.score_game(**read(_SCORE_GAME, locals()))

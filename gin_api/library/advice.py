"""Advice, reviews and computer players. Their first use on a machine compiles the advisor."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Never

from gin_api.advisor.advice import advising
from gin_api.advisor.advice.results import Advice
from gin_api.advisor.choices import Effort, Level, PlayFor, Style
from gin_api.advisor.review import reviewing
from gin_api.advisor.review.results import GameReview, Review
from gin_api.game.faults import quote, refusal
from gin_api.game.play.game import BaseGame
from gin_api.game.play.player_view import PlayerView
from gin_api.game.play.shuffle import Seed
from gin_api.game.records.earlier import EarlierHand
from gin_api.game.records.turns import Turn
from gin_api.game.referee.moves import Move
from gin_api.library import game_review, stored_game
from gin_api.library.arguments import (
    REQUIRED,
    CardLike,
    CardsLike,
    Fields,
    MoveLike,
    RecordLike,
    RulesLike,
    check_callable,
    read,
)
from gin_api.requests.advice import AdviceRequest, ReviewRequest, ViewAdviceRequest
from gin_api.requests.games import GameRequest, GameReviewRequest

_ADVICE, _VIEW_ADVICE = AdviceRequest(), ViewAdviceRequest()
_REVIEW, _GAME, _GAME_REVIEW = ReviewRequest(), GameRequest(), GameReviewRequest()


def advise(
    hand: CardsLike | PlayerView = REQUIRED,
    rules: RulesLike = None,
    *,
    first_upcard: CardLike | None = None,
    history: Sequence[Turn | Fields] | None = None,
    discards: CardsLike | None = None,
    opponent_took: CardsLike | None = None,
    taken: CardLike | None = None,
    stock: int | None = None,
    player_count: int | None = None,
    multiplier: int | None = None,
    score: Mapping[str, int] | None = None,
    opponent_style: Style | None = None,
    earlier_hands: Sequence[EarlierHand | Fields] | None = None,
    level: Level | None = None,
    effort: Effort | None = None,
    seed: int | None = None,
    play_for: PlayFor | None = None,
    numbering: str | None = None,
    **more: Never,
) -> Advice:
    """Rank every legal action: the draws for ten cards, the discards and knocks for eleven.

    Give a view, or cards with `first_upcard` and `history`, or cards and from memory `discards`,
    `opponent_took`, `taken` and `stock`. Equal arguments give equal advice.
    """
    given = locals()
    if not isinstance(hand, PlayerView):
        return advising.advise(**read(_ADVICE, given))
    for name in _ADVICE.fields:
        if name not in (*_VIEW_ADVICE.fields, "hand") and given[name] is not None:
            detail = f"A view has its own rules and history, so give no {name} with it."
            raise refusal((name,), "invalid_value", detail)
    return advising.advise_view(hand, **read(_VIEW_ADVICE, given))


def review(
    record: RecordLike | None = None,
    player: str | None = None,
    *,
    score: Mapping[str, int] | None = None,
    opponent_style: Style | None = None,
    earlier_hands: Sequence[EarlierHand | Fields] | None = None,
    effort: Effort | None = None,
    seed: int | None = None,
    play_for: PlayFor | None = None,
    between_decisions: Callable[[], object] | None = None,
    **more: Any,
) -> Review:
    """Grade `player`'s moves. The record is one argument, or else its fields are given by name.

    `between_decisions` is called before each, and may raise an exception to stop the review.
    """
    check_callable("between_decisions", between_decisions, optional=True)
    return reviewing.review(**read(_REVIEW, locals(), record), between_decisions=between_decisions)


def review_game(
    game: Fields | BaseGame = REQUIRED,
    player: str | None = None,
    *,
    effort: Effort | None = None,
    seed: int | None = None,
    between_decisions: Callable[[], object] | None = None,
    numbering: str | None = None,
    **more: Never,
) -> GameReview:
    """Grade `player`'s moves in every finished hand of a `Game`, or of a stored `game`."""
    check_callable("between_decisions", between_decisions, optional=True)
    game = stored_game.stored(game, {}, ended=False) if isinstance(game, BaseGame) else game
    asked = read(_GAME_REVIEW, locals())
    return game_review.review_game(**asked, between_decisions=between_decisions)


def advance_game(
    players: Sequence[str] = REQUIRED,
    rules: RulesLike = None,
    *,
    computer: Mapping[str, Level] | None = None,
    seed: Seed | None = None,
    first_dealer: str | None = None,
    moves: Sequence[MoveLike] | None = None,
    move: MoveLike | None = None,
    viewer: str | None = None,
    hint: bool | Effort | None = None,
    ended: bool | None = None,
    numbering: str | None = None,
    **more: Never,
) -> stored_game.GameStanding:
    """Replay `moves`, make `move`, and play the computers until a person's turn or a hand's end."""
    return stored_game.advance(**read(_GAME, locals()))


@dataclass(frozen=True)
class Advisor:
    """A player who makes the `choice` of advice at this level. Call it with a view."""

    level: Level = "expert"
    effort: Effort = "normal"
    seed: int = 0
    play_for: PlayFor | None = None

    def __post_init__(self) -> None:
        vars(self).update(_VIEW_ADVICE.load(vars(self)))

    def __call__(self, view: PlayerView) -> Move:
        if not isinstance(view, PlayerView):
            detail = f"A player is called with what Deal.view() gives, not {quote(view)}."
            raise refusal(("view",), "invalid_value", detail)
        return advising.choose_move(view, **{k: x for k, x in vars(self).items() if x is not None})

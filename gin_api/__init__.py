"""Gin Rummy melds, scores, play and advice.

The public names are those in `__all__`. Each is loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.0.0"

_HOMES = {
    "advisor.advice.results": "Advice Option",
    "advisor.review.results": "GameReview Review",
    "game.analysis": "Analysis",
    "game.cards.card": "Card Cards",
    "game.cards.layouts": "Layout Meld",
    "game.faults": "InvalidInputError",
    "game.play.ending": "HandEnd",
    "game.play.player_view": "PlayerView",
    "game.play.standing": "Standing",
    "game.records.earlier": "EarlierHand",
    "game.records.record": "Record",
    "game.records.turns": "Turn",
    "game.referee.moves": "Move",
    "game.scoring.entries": "DeadEntry PointsEntry ShowdownEntry TeamEntry",
    "game.scoring.results": "Layoff Showdown",
    "game.scoring.rules": "PRESETS Rules",
    "game.scoring.sheet": "Sheet",
    "game.scoring.sides": "Side",
    "library.advice": "Advisor advance_game advise review review_game",
    "library.cards": "card_names parse_card parse_cards",
    "library.games": "Deal Game play_game play_hand",
    "library.matches": "MatchResult match",
    "library.picture": "hand_picture",
    "library.photo": "read_photo",
    "library.scoring": "analyze score_game score_hand",
    "library.stored_game": "GameStanding",
    "photo.reading": "Photo SeenCard",
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names.split()}

if TYPE_CHECKING:
    from gin_api.advisor.advice.results import Advice as Advice
    from gin_api.advisor.advice.results import Option as Option
    from gin_api.advisor.review.results import GameReview as GameReview
    from gin_api.advisor.review.results import Review as Review
    from gin_api.game.analysis import Analysis as Analysis
    from gin_api.game.cards.card import Card as Card
    from gin_api.game.cards.card import Cards as Cards
    from gin_api.game.cards.layouts import Layout as Layout
    from gin_api.game.cards.layouts import Meld as Meld
    from gin_api.game.faults import InvalidInputError as InvalidInputError
    from gin_api.game.play.ending import HandEnd as HandEnd
    from gin_api.game.play.player_view import PlayerView as PlayerView
    from gin_api.game.play.standing import Standing as Standing
    from gin_api.game.records.earlier import EarlierHand as EarlierHand
    from gin_api.game.records.record import Record as Record
    from gin_api.game.records.turns import Turn as Turn
    from gin_api.game.referee.moves import Move as Move
    from gin_api.game.scoring.entries import DeadEntry as DeadEntry
    from gin_api.game.scoring.entries import PointsEntry as PointsEntry
    from gin_api.game.scoring.entries import ShowdownEntry as ShowdownEntry
    from gin_api.game.scoring.entries import TeamEntry as TeamEntry
    from gin_api.game.scoring.results import Layoff as Layoff
    from gin_api.game.scoring.results import Showdown as Showdown
    from gin_api.game.scoring.rules import PRESETS as PRESETS
    from gin_api.game.scoring.rules import Rules as Rules
    from gin_api.game.scoring.sheet import Sheet as Sheet
    from gin_api.game.scoring.sides import Side as Side
    from gin_api.library.advice import Advisor as Advisor
    from gin_api.library.advice import advance_game as advance_game
    from gin_api.library.advice import advise as advise
    from gin_api.library.advice import review as review
    from gin_api.library.advice import review_game as review_game
    from gin_api.library.cards import card_names as card_names
    from gin_api.library.cards import parse_card as parse_card
    from gin_api.library.cards import parse_cards as parse_cards
    from gin_api.library.games import Deal as Deal
    from gin_api.library.games import Game as Game
    from gin_api.library.games import play_game as play_game
    from gin_api.library.games import play_hand as play_hand
    from gin_api.library.matches import MatchResult as MatchResult
    from gin_api.library.matches import match as match
    from gin_api.library.photo import read_photo as read_photo
    from gin_api.library.picture import hand_picture as hand_picture
    from gin_api.library.scoring import analyze as analyze
    from gin_api.library.scoring import score_game as score_game
    from gin_api.library.scoring import score_hand as score_hand
    from gin_api.library.stored_game import GameStanding as GameStanding
    from gin_api.photo.reading import Photo as Photo
    from gin_api.photo.reading import SeenCard as SeenCard
else:
    __all__ = sorted(_HOME_OF)

    def __getattr__(name: str) -> object:
        if name not in _HOME_OF:
            raise AttributeError(f"module 'gin_api' has no attribute {name!r}")
        home = import_module(f"gin_api.{_HOME_OF[name]}")
        return globals().setdefault(name, getattr(home, name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]

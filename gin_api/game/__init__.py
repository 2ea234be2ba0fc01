"""The rules of Gin Rummy: melds, play, showdowns and score sheets, as pure functions."""

from gin_api.game.analysis import analyze
from gin_api.game.cards.card import card_names, parse_card, parse_cards
from gin_api.game.faults import InvalidInputError
from gin_api.game.play.record import Record
from gin_api.game.play.standing import play_hand
from gin_api.game.play.turns import Turn
from gin_api.game.scoring.entries import DeadEntry, PointsEntry, ShowdownEntry, TeamEntry
from gin_api.game.scoring.rules import PRESETS, Rules
from gin_api.game.scoring.sheet import score_game
from gin_api.game.scoring.showdown import score_hand
from gin_api.game.scoring.sides import Layoff, Side

__all__ = [
    "PRESETS",
    "DeadEntry",
    "InvalidInputError",
    "Layoff",
    "PointsEntry",
    "Record",
    "Rules",
    "ShowdownEntry",
    "Side",
    "TeamEntry",
    "Turn",
    "analyze",
    "card_names",
    "parse_card",
    "parse_cards",
    "play_hand",
    "score_game",
    "score_hand",
]

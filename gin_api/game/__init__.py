"""The rules of Gin Rummy: melds, showdowns and score sheets, as pure functions."""

from gin_api.game.analysis import analyze
from gin_api.game.cards import card_names
from gin_api.game.entries import DeadEntry, PointsEntry, ShowdownEntry, TeamEntry
from gin_api.game.faults import InvalidInputError
from gin_api.game.notation import parse_card, parse_cards
from gin_api.game.rules import PRESETS, Rules
from gin_api.game.sheet import score_game
from gin_api.game.showdown import score_hand
from gin_api.game.sides import Side

__all__ = [
    "PRESETS",
    "DeadEntry",
    "InvalidInputError",
    "PointsEntry",
    "Rules",
    "ShowdownEntry",
    "Side",
    "TeamEntry",
    "analyze",
    "card_names",
    "parse_card",
    "parse_cards",
    "score_game",
    "score_hand",
]

"""The rules of Gin Rummy: melds, play, showdowns and score sheets."""

from gin_api.game.analysis import Analysis, analyze
from gin_api.game.cards.card import Card, Cards, card_names, parse_card, parse_cards
from gin_api.game.cards.layouts import Layout, Meld
from gin_api.game.faults import InvalidInputError
from gin_api.game.play.deal import Deal, play_hand
from gin_api.game.play.ending import HandEnd
from gin_api.game.play.game import Game, play_game
from gin_api.game.play.moves import Move
from gin_api.game.play.player_view import PlayerView
from gin_api.game.play.record import Record
from gin_api.game.play.standing import Standing
from gin_api.game.play.turns import Turn
from gin_api.game.scoring.entries import DeadEntry, PointsEntry, ShowdownEntry, TeamEntry
from gin_api.game.scoring.rules import PRESETS, Rules
from gin_api.game.scoring.scorepad import score_game
from gin_api.game.scoring.sheet import Sheet
from gin_api.game.scoring.showdown import Showdown, score_hand
from gin_api.game.scoring.sides import Layoff, Side

__all__ = [
    "PRESETS",
    "Analysis",
    "Card",
    "Cards",
    "DeadEntry",
    "Deal",
    "Game",
    "HandEnd",
    "InvalidInputError",
    "Layoff",
    "Layout",
    "Meld",
    "Move",
    "PlayerView",
    "PointsEntry",
    "Record",
    "Rules",
    "Sheet",
    "Showdown",
    "ShowdownEntry",
    "Side",
    "Standing",
    "TeamEntry",
    "Turn",
    "analyze",
    "card_names",
    "parse_card",
    "parse_cards",
    "play_game",
    "play_hand",
    "score_game",
    "score_hand",
]

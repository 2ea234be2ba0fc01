"""Gin Rummy melds, scores, play and advice.

The public names are those in `__all__`. Each is loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.1.0"
__all__ = [
    "PRESETS",
    "Advice",
    "Advisor",
    "Analysis",
    "Card",
    "Cards",
    "DeadEntry",
    "Deal",
    "EarlierHand",
    "Game",
    "GameStanding",
    "HandEnd",
    "InvalidInputError",
    "Layoff",
    "Layout",
    "Meld",
    "Move",
    "Option",
    "PlayerView",
    "PointsEntry",
    "Record",
    "Review",
    "Rules",
    "Sheet",
    "Showdown",
    "ShowdownEntry",
    "Side",
    "Standing",
    "TeamEntry",
    "Turn",
    "advance_game",
    "advise",
    "analyze",
    "card_names",
    "parse_card",
    "parse_cards",
    "play_game",
    "play_hand",
    "review",
    "score_game",
    "score_hand",
]

if TYPE_CHECKING:
    from gin_api.advisor import (
        Advice,
        Advisor,
        EarlierHand,
        GameStanding,
        Option,
        Review,
        advance_game,
        advise,
        review,
    )
    from gin_api.game import (
        PRESETS,
        Analysis,
        Card,
        Cards,
        DeadEntry,
        Deal,
        Game,
        HandEnd,
        InvalidInputError,
        Layoff,
        Layout,
        Meld,
        Move,
        PlayerView,
        PointsEntry,
        Record,
        Rules,
        Sheet,
        Showdown,
        ShowdownEntry,
        Side,
        Standing,
        TeamEntry,
        Turn,
        analyze,
        card_names,
        parse_card,
        parse_cards,
        play_game,
        play_hand,
        score_game,
        score_hand,
    )
else:

    def __getattr__(name: str) -> object:
        if name in ("game", "advisor"):
            return import_module(f"gin_api.{name}")
        if name not in __all__:
            raise AttributeError(f"module 'gin_api' has no attribute {name!r}")
        game = import_module("gin_api.game")
        home = game if name in game.__all__ else import_module("gin_api.advisor")
        return globals().setdefault(name, getattr(home, name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]

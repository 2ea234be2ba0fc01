"""Gin Rummy melds, scores, play and advice.

The public names are those in `__all__`. Each is loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.4.1"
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
    "Photo",
    "PlayerView",
    "PointsEntry",
    "Record",
    "Review",
    "Rules",
    "SeenCard",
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
    "read_photo",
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
    from gin_api.photo import Photo, SeenCard, read_photo
else:

    def __getattr__(name: str) -> object:
        parts = ("game", "photo", "advisor")  # The quickest to load first.
        if name in parts:
            return import_module(f"gin_api.{name}")
        if name not in __all__:
            raise AttributeError(f"module 'gin_api' has no attribute {name!r}")
        modules = (import_module(f"gin_api.{part}") for part in parts)
        home = next(module for module in modules if name in module.__all__)
        return globals().setdefault(name, getattr(home, name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]

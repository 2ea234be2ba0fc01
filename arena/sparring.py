"""A series of `eaai` hands that meets both styles of opponent, from both seats."""

from arena.opponents import Baseline, GinHunter
from gin_api import PRESETS
from gin_api.library.games import Player
from gin_api.library.matches import play_deal


def spar(player: Player, series: str, hand: int) -> None:
    """Play this hand of the series. The series' name seeds its deals."""
    opponent = GinHunter() if hand % 2 else Baseline()
    seated: list[Player] = [player, opponent] if hand % 4 < 2 else [opponent, player]
    play_deal(seated, PRESETS["eaai"], f"{series}/{hand}")

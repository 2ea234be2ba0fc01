"""A series of `eaai` hands that meets both styles of opponent, from both seats."""

from arena.dealer import play_hand
from arena.opponents import Baseline, GinHunter
from arena.player import Player
from gin_api.game import PRESETS


def spar(player: Player, series: str, hand: int) -> None:
    """Play this hand of the series. The series' name seeds its deals."""
    opponent = GinHunter() if hand % 2 else Baseline()
    seated = [player, opponent] if hand % 4 < 2 else [opponent, player]
    play_hand(seated, PRESETS["eaai"], f"{series}/{hand}")

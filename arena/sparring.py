"""A series of `eaai` hands that meets both styles of opponent, from both seats."""

from arena.dealer import Player, play_hand
from arena.opponents import Baseline, GinHunter
from gin_api.game import PRESETS


def opponent_in(hand: int) -> type[Baseline | GinHunter]:
    return GinHunter if hand % 2 else Baseline


def spar(player: Player, series: str, hand: int) -> None:
    """Play this hand of the series. The series' name seeds its deals."""
    opponent = opponent_in(hand)()
    seated = [player, opponent] if hand % 4 < 2 else [opponent, player]
    play_hand(seated, PRESETS["eaai"], f"{series}/{hand}")

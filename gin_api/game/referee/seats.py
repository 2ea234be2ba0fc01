"""The seats at a table, as requests name them and as messages speak of them."""

from gin_api.game.cards.bits import DECK, HAND_SIZE
from gin_api.game.faults import shorten

SEATS = ("me", "opponent", "opponent2", "opponent3")
ME, NEXT = 0, 1

WHO = ("you", "the opponent", "opponent2", "opponent3")
WHOSE = ("your", "the opponent's", "opponent2's", "opponent3's")


def full_stock(players: int) -> int:
    """The stock after the deal, less the upcard or the first player's eleventh card."""
    return DECK.bit_count() - HAND_SIZE * players - 1


def no_such_seat(name: str, players: int) -> str:
    return f"There is no {shorten(name)} at a table of {players}."

"""The shuffle. Stored games hold only a seed, so what this gives can never change."""

import secrets
from hashlib import sha256
from typing import TypeAlias

from gin_api.game.cards.card import CARDS, Card

Seed: TypeAlias = int | str

_DRAWN_BITS = 53  # JavaScript holds no larger integer exactly.
_DECK = {card: str(card).encode() for card in CARDS.values()}


def any_seed() -> int:
    """One that nobody can foresee."""
    return secrets.randbits(_DRAWN_BITS)


def _in_order(prefix: str) -> list[Card]:
    start = prefix.encode()
    by_digest = {sha256(start + name).digest(): card for card, name in _DECK.items()}
    return [by_digest[digest] for digest in sorted(by_digest)]


def shuffled_deck(seed: Seed, hand: int) -> list[Card]:
    """Top first, in order of the SHA-256 of text such as `7/1/TH`: seed, hand and card."""
    return _in_order(f"{seed}/{hand}/")


def cut_card(seed: Seed, hand: int) -> Card:
    """The knock card of an eleven-card deal: the first by text such as `7/1/cut/TH`."""
    return _in_order(f"{seed}/{hand}/cut/")[0]

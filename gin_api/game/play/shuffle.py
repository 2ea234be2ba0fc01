"""The shuffle. Stored games hold only a seed, so what this gives can never change."""

import secrets
from hashlib import sha256

from gin_api.game.arguments import whole
from gin_api.game.cards.bits import NAMES
from gin_api.game.cards.card import Card, as_card

LOWEST_SEED, HIGHEST_SEED = -(2**63), 2**64 - 1  # What JSON parsers read as integers.
_DRAWN_BITS = 53  # JavaScript holds no larger integer exactly.
_DECK = {as_card(card): name.encode() for card, name in NAMES.items()}


def as_seed(given: object) -> int:
    """The seed given, or for None one that nobody can foresee."""
    if given is None:
        return secrets.randbits(_DRAWN_BITS)
    return whole(given, "seed", low=LOWEST_SEED, high=HIGHEST_SEED)


def _in_order(prefix: str) -> list[Card]:
    start = prefix.encode()
    by_digest = {sha256(start + name).digest(): card for card, name in _DECK.items()}
    return [by_digest[digest] for digest in sorted(by_digest)]


def shuffled_deck(seed: int, hand: int) -> list[Card]:
    """Top first, in order of the SHA-256 of text such as `7/1/TH`: seed, hand and card."""
    return _in_order(f"{seed}/{hand}/")


def cut_card(seed: int, hand: int) -> Card:
    """The knock card of an eleven-card deal: the first by text such as `7/1/cut/TH`."""
    return _in_order(f"{seed}/{hand}/cut/")[0]

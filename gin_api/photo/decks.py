"""Which country's deck a picture shows. A face is a letter or number, with a suit."""

import numpy as np

from gin_api.game.cards.bits import RANKS, SUITS
from gin_api.photo.frames import Array
from gin_api.photo.letters import DECKS, LETTERS

_IS_ENGLISH = np.array([name == "english" for name in DECKS])
_HOW_COMMON = np.where(_IS_ENGLISH, 5, 1)
_STRAY = np.full((len(DECKS), 1, len(RANKS)), 0.02)  # The odds of another country's letter.
_STRAY[~_IS_ENGLISH, :, 0] = 0.15  # Some French aces have an A, and some Dutch ones a 1.
_OWN = np.array([[[x == y for y in deck] for x in LETTERS] for deck in DECKS.values()])
_ANYONES = _OWN.sum(axis=0) / _OWN.sum(axis=(0, 2))[:, None]
_MEANS = np.where(_OWN.any(axis=2, keepdims=True), _OWN, _STRAY * _ANYONES)  # Deck, letter, rank.


def likeliest_deck(faces: Array, given: str | None) -> tuple[str, Array]:
    """From each corner's chances of the faces: the deck, and each face's odds of each card."""
    # A letter counts once, however many corners show it.
    shown = faces.reshape(-1, len(LETTERS), len(SUITS)).sum(axis=2).max(axis=0, initial=0)
    fits = (1 - shown * (1 - _MEANS.sum(axis=2))).prod(axis=1) * _HOW_COMMON
    fits *= [given in (None, name) for name in DECKS]
    fits /= fits.sum()
    meanings = np.kron(np.tensordot(fits, _MEANS, 1), np.eye(len(SUITS)))
    return list(DECKS)[fits.round(1).argmax()], meanings  # Of near equals, the first.

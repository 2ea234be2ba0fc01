"""`read_photo`, and what it gives."""

import os
from dataclasses import dataclass
from typing import BinaryIO, TypeAlias

import numpy as np

from gin_api.game.arguments import whole, wrong
from gin_api.game.cards.bits import DECK_SIZE, NAMES, ORDER
from gin_api.game.cards.card import Card, Cards, CardsLike, as_card, as_cards
from gin_api.game.faults import check_cards, refusal
from gin_api.game.hand_rules import MOST_PLAYERS
from gin_api.game.printing import Json, Printable
from gin_api.photo import frames, limits
from gin_api.photo.hands import divide, nearness
from gin_api.photo.settling import Reading, settle

PhotoLike: TypeAlias = bytes | bytearray | memoryview | str | os.PathLike[str] | BinaryIO

_DECK = [as_card(card) for card in NAMES]
# By confidence:
_A_CARD = 0.55
_A_CARD_IF_EXPECTED = 0.1
_DOUBTFUL = 0.03
_NEEDS_NO_CHECK = 0.9
_MOST_CONFIDENCE = 0.999  # Nothing measured supports more.
_TOGETHER = 0.03  # The confidence that it is worth to lie among other cards.


@dataclass(frozen=True, slots=True)
class SeenCard:
    """`at` is its clearest corner, as shares of the upright picture's width and height."""

    card: Card
    confidence: float
    at: tuple[float, float]
    alternatives: tuple[Card, ...]
    hand: int

    def to_dict(self) -> Json:
        return {
            "card": NAMES[self.card],
            "confidence": self.confidence,
            "at": list(self.at),
            "alternatives": [NAMES[card] for card in self.alternatives],
            "hand": self.hand,
        }


@dataclass(frozen=True, slots=True, repr=False)
class Photo(Printable):
    """What `read_photo` sees. `hands` has each hand's cards, as `analyze` takes them."""

    cards: tuple[SeenCard, ...]
    doubtful: tuple[SeenCard, ...]
    width: int
    height: int

    @property
    def hands(self) -> tuple[Cards, ...]:
        numbers = sorted({seen.hand for seen in self.cards})
        return tuple(Cards([x.card for x in self.cards if x.hand == hand]) for hand in numbers)

    def __str__(self) -> str:
        lines = [str(hand) for hand in self.hands] or ["No cards were found."]
        unsure = [seen for seen in self.cards if seen.confidence < _NEEDS_NO_CHECK]
        for heading, group in (("Check", unsure), ("Perhaps also", self.doubtful)):
            if group:
                each = (f"{seen.card} ({seen.confidence:.0%})" for seen in group)
                lines.append(f"{heading}: {', '.join(each)}")
        return "\n".join(lines)

    def to_dict(self) -> Json:
        """The reply of `/v1/photo`."""
        return {
            "cards": [seen.to_dict() for seen in self.cards],
            "doubtful": [seen.to_dict() for seen in self.doubtful],
            "width": self.width,
            "height": self.height,
        }


def read_photo(
    photo: PhotoLike,
    *,
    count: int | None = None,
    exclude: CardsLike | None = None,
    hands: int | None = 1,
) -> Photo:
    """The cards in a JPEG, PNG or WebP, which is given as its bytes, its path or an open file.

    `count` is how many cards to expect, and `exclude` those that cannot be there. They decide
    between readings, and never invent a card. `hands` divides the cards by where they lie.
    """
    # Only now, so that a service that is sent no photo loads neither Pillow nor onnxruntime.
    from gin_api.photo.corners import read_corners
    from gin_api.photo.picture import open_picture

    count = None if count is None else whole(count, "count", low=1, high=DECK_SIZE)
    hands = 1 if hands is None else whole(hands, "hands", low=1, high=MOST_PLAYERS)
    excluded = as_cards(0 if exclude is None else exclude, "exclude")
    check_cards(("exclude",), excluded, 0, DECK_SIZE)
    picture = open_picture(_bytes_of(photo))

    readings = settle(read_corners(picture.image), [ORDER[card] for card in excluded])
    readings = [reading for reading in readings if reading.confidence >= _DOUBTFUL]
    chosen = _chosen(readings, count)
    groups = dict(zip(chosen, divide([readings[k] for k in chosen], hands), strict=True))
    near = nearness(readings)[:, chosen] if chosen else None
    seen = {}
    for k in sorted(range(len(readings)), key=lambda k: readings[k].card):
        hand = 0 if near is None else groups.get(k, groups[chosen[near[k].argmax()]])
        seen[k] = _seen(readings[k], picture.image.size, hand)
    cards = tuple(card for k, card in seen.items() if k in groups)
    doubtful = tuple(card for k, card in seen.items() if k not in groups)
    return Photo(cards, doubtful, picture.width, picture.height)


def _bytes_of(photo: object) -> bytes:
    data: object
    try:
        if isinstance(photo, str | os.PathLike):
            with open(photo, "rb") as file:
                data = file.read(limits.BYTES + 1)
        else:
            data = photo.read(limits.BYTES + 1) if hasattr(photo, "read") else photo
    except (OSError, ValueError) as error:
        raise refusal(("photo",), "invalid_value", f"The photo cannot be read: {error}") from None
    if not isinstance(data, bytes | bytearray | memoryview):
        raise wrong("bytes, a path or a binary file", photo, ("photo",))
    if len(data) > limits.BYTES:
        detail = f"The photo is over the limit of {limits.BYTES:,} bytes."
        raise refusal(("photo",), "picture_too_large", detail)
    return bytes(data)


def _chosen(readings: list[Reading], count: int | None) -> list[int]:
    """Which of the readings, which come surest first, to call cards."""
    confidences = np.array([reading.confidence for reading in readings])
    sure, possible = (int((confidences >= x).sum()) for x in (_A_CARD, _A_CARD_IF_EXPECTED))
    if count is None or possible < count:  # A count that cannot be met says nothing.
        return list(range(sure))
    # Of cards read equally well, the odd one out is likely the top of the discard pile.
    company = nearness(readings[:possible]).max(axis=1)
    return [int(k) for k in np.argsort(-confidences[:possible] - _TOGETHER * company)[:count]]


def _seen(reading: Reading, size: tuple[int, int], hand: int) -> SeenCard:
    x, y = (frames.places(reading.corners[0]) / size).clip(0, 1).round(4).tolist()
    confidence = min(round(reading.confidence, 3), _MOST_CONFIDENCE)
    alternatives = tuple(_DECK[card] for card in reading.alternatives)
    return SeenCard(_DECK[reading.card], confidence, (x, y), alternatives, hand)

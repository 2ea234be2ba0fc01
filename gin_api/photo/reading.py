"""`read_photo`, and what it gives."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from gin_api.game.cards.bits import ORDER
from gin_api.game.cards.card import CARDS, Card, Cards
from gin_api.game.printing import Printable
from gin_api.game.replies import Chance, Reply
from gin_api.photo import frames
from gin_api.photo.decks import likeliest_deck
from gin_api.photo.hands import divide, gaps
from gin_api.photo.settling import Reading, surest_readings

_DECK = list(CARDS.values())
# By confidence:
_A_CARD = 0.55
_A_CARD_IF_EXPECTED = 0.25
_DOUBTFUL = 0.1
_NEEDS_NO_CHECK = 0.9
_MOST_CONFIDENCE = 0.999  # Nothing measured supports more.
_TOGETHER = 0.03  # The confidence that it is worth to lie among other cards.


@dataclass(frozen=True, slots=True)
class SeenCard(Reply):
    card: Annotated[Card, "The card."]
    confidence: Annotated[Chance, "The chance that this card is there."]
    at: Annotated[
        tuple[Chance, Chance],
        "Its clearest corner, as shares of the upright picture's width and height.",
    ]
    alternatives: Annotated[tuple[Card, ...], "What else the corner may be, the likeliest first."]
    hand: Annotated[
        int | None, "Its hand, from 0 at the picture's top or left. Null if it lies with none."
    ]


@dataclass(frozen=True, slots=True, repr=False)
class Photo(Printable, Reply):
    """What `read_photo` sees. `hands` has each hand's cards, as `analyze` takes them."""

    cards: Annotated[tuple[SeenCard, ...], "Each card once, by rank and then by suit."]
    doubtful: Annotated[
        tuple[SeenCard, ...], "Corners that may be a card, and any cards beyond `count`."
    ]
    hands_doubtful: Annotated[bool, "Whether another division into `hands` is nearly as likely."]
    deck: Annotated[str, "Whose letters the cards were taken to have, as `deck` names them."]
    width: Annotated[int, "The upright picture's width, in pixels."]
    height: Annotated[int, "Its height."]

    @property
    def hands(self) -> tuple[Cards, ...]:
        numbers = sorted({seen.hand for seen in self.cards if seen.hand is not None})
        return tuple(Cards([x.card for x in self.cards if x.hand == hand]) for hand in numbers)

    def __str__(self) -> str:
        lines = [str(hand) for hand in self.hands] or ["No cards were found."]
        lines += ["Check which cards are whose."] * self.hands_doubtful
        apart = [seen for seen in self.cards if seen.hand is None]
        unsure = [seen for seen in self.cards if seen.confidence < _NEEDS_NO_CHECK]
        for heading, group in (
            ("In no hand", apart),
            ("Check", unsure),
            ("Perhaps also", self.doubtful),
        ):
            if group:
                each = (f"{seen.card} ({seen.confidence:.0%})" for seen in group)
                lines.append(f"{heading}: {', '.join(each)}")
        return "\n".join(lines)


def read_photo(
    data: bytes,
    count: int | None = None,
    exclude: Cards | None = None,
    hands: int | None = None,
    deck: str | None = None,
) -> Photo:
    # Only now, so that a service that is sent no photo loads neither Pillow nor onnxruntime.
    from gin_api.photo.corners import read_corners
    from gin_api.photo.picture import open_picture

    picture = open_picture(data)
    corners = read_corners(picture.image)
    deck, meanings = likeliest_deck(corners.chances, deck)
    readings = surest_readings(corners, meanings, [ORDER[card.bits] for card in exclude or ()])
    readings = [reading for reading in readings if reading.confidence >= _DOUBTFUL]
    chosen = _chosen(readings, count)
    owners, in_doubt = (
        divide([readings[k] for k in chosen], hands) if hands and chosen else ((), False)
    )
    groups = dict(zip(chosen, owners or [0] * len(chosen), strict=True))
    near = gaps(readings)[:, chosen] if chosen else None
    seen = {}
    for k in sorted(range(len(readings)), key=lambda k: readings[k].card):
        hand = 0 if near is None else groups.get(k, groups[chosen[near[k].argmin()]])
        seen[k] = _seen(readings[k], picture.image.size, hand)
    cards = tuple(card for k, card in seen.items() if k in groups)
    doubtful = tuple(card for k, card in seen.items() if k not in groups)
    return Photo(cards, doubtful, in_doubt, deck, picture.width, picture.height)


def _chosen(readings: list[Reading], count: int | None) -> list[int]:
    """Which of the readings, which come surest first, to call cards."""
    confidences = np.array([reading.confidence for reading in readings])
    sure, possible = (int((confidences >= x).sum()) for x in (_A_CARD, _A_CARD_IF_EXPECTED))
    if count is None or possible < count:  # A count that cannot be met says nothing.
        return list(range(sure))
    # Of cards read equally well, the odd one out is likely the top of the discard pile.
    company = (np.exp(-gaps(readings[:possible]) / 3) - np.eye(possible)).max(axis=1)
    return [int(k) for k in np.argsort(-confidences[:possible] - _TOGETHER * company)[:count]]


def _seen(reading: Reading, size: tuple[int, int], hand: int | None) -> SeenCard:
    x, y = (frames.places(reading.corners[0]) / size).clip(0, 1).round(4).tolist()
    confidence = min(round(reading.confidence, 3), _MOST_CONFIDENCE)
    alternatives = tuple(_DECK[card] for card in reading.alternatives)
    return SeenCard(_DECK[reading.card], confidence, (x, y), alternatives, hand)

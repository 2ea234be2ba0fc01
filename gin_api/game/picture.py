"""A hand drawn as the page draws it: fans of melds on the felt, and then the deadwood."""

import io
import math
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from gin_api.game.cards.card import Card
from gin_api.game.cards.layouts import Layout

_FELT, _SHADE, _FACE, _EDGE, _CAPTION = "#175640", "#0f3d2e", "#fffdf7", "#b9b7b0", "#d5e6dc"
_INKS = {"C": "#191c1f", "S": "#191c1f", "D": "#b0141c", "H": "#b0141c"}
_CARD, _STEP, _GAP, _MARGIN = (2.2, 3.2), 1.45, 0.6, 0.8  # In the height of a rank's font.
_FINE = 4  # Shapes are drawn this much larger, since Pillow gives them no smooth edge.
_CIRCLE = [
    (math.sin(x * math.tau / 96), math.cos(x * math.tau / 96), x * math.tau / 96) for x in range(96)
]


def _shapes(suit: str) -> list[list[tuple[float, float]]]:
    """The outlines of a pip, within 1 of its middle."""
    dip = [
        13 * c - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t) for _, c, t in _CIRCLE
    ]
    heart = [
        (math.copysign(abs(s) ** 2.2, s) * 0.9, -(y + 2.5) / 15)
        for (s, _, _), y in zip(_CIRCLE, dip, strict=True)
    ]
    stem = [(0.08, 0.1), (0.14, 0.65), (0.36, 0.95), (-0.36, 0.95), (-0.14, 0.65), (-0.08, 0.1)]
    leaves = (0, -0.52, 0.43), (-0.52, 0.2, 0.43), (0.52, 0.2, 0.43), (0, 0, 0.25)
    return {
        "H": [heart],
        "S": [[(0.95 * x, -0.8 * y - 0.2) for x, y in heart], stem],
        "D": [[(0.78 * s * abs(s) ** 1.3, c * abs(c) ** 1.3) for s, c, _ in _CIRCLE]],
        "C": [*([(x + r * s, y + r * c) for s, c, _ in _CIRCLE] for x, y, r in leaves), stem],
    }[suit]


@lru_cache(maxsize=104)
def _face(card: Card, em: int, uncovered: bool) -> Image.Image:
    unit, ink = em * _FINE, _INKS[card.suit]
    width, height = (round(side * em) * _FINE for side in _CARD)
    pen = ImageDraw.Draw(face := Image.new("RGBA", (width, height), _EDGE + "00"))
    pen.rounded_rectangle((0, 0, width - 1, height - 1), 0.28 * unit, _FACE, _EDGE, _FINE)
    rank, font = (
        card.rank.replace("T", "10"),
        ImageFont.load_default(unit * (0.9 if card.rank == "T" else 1)),
    )
    pen.text((0.68 * unit, 1.02 * unit), rank, ink, font, "ms", stroke_width=0.03 * unit)
    for x, y, size in [(0.68, 1.62, 0.4), (1.48, 2.5, 0.52)][: 1 + uncovered]:
        for shape in _shapes(card.suit):
            pen.polygon([((x + size * a) * unit, (y + size * b) * unit) for a, b in shape], ink)
    return face.reduce(_FINE)


def draw(layout: Layout, width: int) -> bytes:
    """A PNG."""
    fans = [(meld.type.title(), [*meld.cards]) for meld in layout.melds]
    fans += [(f"Deadwood {layout.deadwood}", [*layout.deadwood_cards])] * bool(layout.deadwood)
    if not layout.deadwood:
        fans[-1] = f"{fans[-1][0]}, no deadwood", fans[-1][1]
    spans = [_CARD[0] + _STEP * (len(cards) - 1) for _, cards in fans]
    whole = sum(spans) + _GAP * (len(fans) - 1)
    em = int(width / (max(whole, 18) + 2 * _MARGIN))
    pen = ImageDraw.Draw(felt := Image.new("RGB", (width, round(em * 5.5)), _FELT))
    left, font = (width / em - whole) / 2, ImageFont.load_default(0.56 * em)
    for (caption, cards), span in zip(fans, spans, strict=True):
        for place, card in enumerate(cards):
            face = _face(card, em, uncovered=card == cards[-1])
            x, y = round((left + _STEP * place) * em), round(_MARGIN * em)
            felt.paste(_EDGE if place else _SHADE, (x - em // 24, y + em // 24 * (not place)), face)
            felt.paste(face, (x, y), face)
        pen.text(((left + span / 2) * em, 4.85 * em), caption, _CAPTION, font, "ms")
        left += span + _GAP
    felt.save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()

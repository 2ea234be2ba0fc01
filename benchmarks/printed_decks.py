"""Lays other people's card art, which the photo reader never trains on, out on drawn tables.

The art is in Debian's gnome-cards-data, and is rendered by rsvg-convert, from librsvg2-bin.
"""

import io
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from training.photo.scenes import layouts
from training.photo.scenes.chance import Chance
from training.photo.scenes.conditions import Condition, any_conditions
from training.photo.scenes.deck import CARD_HEIGHT, Deck
from training.photo.scenes.drawing import pose
from training.photo.scenes.fonts import Fonts
from training.photo.scenes.settings import CARDS
from training.photo.scenes.showdowns import outline
from training.photo.scenes.sprites import Sprite
from training.photo.scenes.table import Table

_FOLDER = Path("/usr/share/aisleriot/cards")
SHEETS = {
    "english": ["anglo", "anglo_poker", "atlasnye", "bellot", "dondorf", "orell", "paris"],
    "french": ["ancient_french"],
    "german": ["atlasnye_skat", "berlin", "lattmann", "rheinland"],
    "russian": ["slavic_costumes", "Атласные"],
}
_PER_MM, _WIDTH, _INDEX_WIDTH = 4, 60, 11
_OF_THE_CAMERA = {Condition.GLARE, Condition.LAMPLIGHT, Condition.SHADOW, Condition.BLUR}


def _faces(file: Path) -> dict[str, Sprite]:
    """A sheet has a row for each suit, and one for the jokers."""
    width, height = _WIDTH * _PER_MM, int(CARD_HEIGHT * _PER_MM)
    command = ["rsvg-convert", "-w", str(13 * width), "-h", str(5 * height), str(file)]
    rendered = subprocess.run(command, capture_output=True, check=True).stdout
    sheet = np.asarray(Image.open(io.BytesIO(rendered)).convert("RGBA"))
    cells = [cell for row in np.vsplit(sheet, 5)[:4] for cell in np.hsplit(row, 13)]
    return {card: Sprite(cell.copy(), _PER_MM) for card, cell in zip(CARDS, cells, strict=True)}


def showdowns(sheet: str, seed: int, count: int) -> Iterator[tuple[bytes, list[str]]]:
    """Each a JPEG of 900 to 1,800 pixels across, and its twenty cards, whose corners all show."""
    faces = _faces(_FOLDER / f"{sheet}.svgz")
    for number in range(count):
        chance = Chance(f"benchmark {seed} {sheet} {number}")
        deck = Deck(chance, Fonts(), frozenset())  # It gives only the sizes.
        deck.width, deck.rank_height = _WIDTH, 8
        deck.side_margin += _INDEX_WIDTH - deck.index_width
        spread = chance.pick([layouts.fan, layouts.row])
        hands = [spread(chance, deck, 10, False, 0.05) for _ in range(2)]
        apart = max(np.abs(outline(deck, hand))[:, 1].max() for hand in hands) + 10
        turn = pose(angle=chance.angle())
        places = [
            turn @ pose(0, y) @ x
            for y, hand in zip((-apart, apart), hands, strict=True)
            for x in hand
        ]
        side, cards = chance.whole(900, 1800), chance.shuffled(CARDS)[:20]
        per_mm = side / 2.5 / np.abs(outline(deck, places)).max()
        table = Table(deck, (side, side), per_mm, any_conditions(chance) & _OF_THE_CAMERA)
        for card, place in zip(cards, places, strict=True):
            table.lay(faces[card], place)
        yield table.scene().jpeg, cards

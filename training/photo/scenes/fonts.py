"""The typefaces that scenes are lettered in."""

import functools
import re
import subprocess
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .chance import Array
from .drawing import trimmed

# Debian's packages: for print, for the suits' signs, and for handwriting.
PRINT = """
    fonts-adf-verana fonts-bebas-neue fonts-cabin fonts-cmu fonts-comfortaa fonts-comic-neue
    fonts-courier-prime fonts-crosextra-caladea fonts-crosextra-carlito fonts-dejavu-core
    fonts-dejavu-extra fonts-dosis fonts-freefont-ttf fonts-go fonts-lato fonts-league-spartan
    fonts-liberation2 fonts-linuxlibertine fonts-oldstandard fonts-open-sans fonts-paratype
    fonts-play fonts-quicksand fonts-roboto-slab fonts-roboto-unhinted fonts-routed-gothic
    fonts-sil-charis fonts-texgyre fonts-vollkorn fonts-yanone-kaffeesatz
""".split()  # noqa: SIM905
SIGNS = ["fonts-ipafont-gothic", "fonts-nanum", "fonts-symbola", "fonts-vlgothic"]
HANDWRITING = ["fonts-breip", "fonts-dkg-handwriting", "fonts-humor-sans"]

# Cuts that no card maker uses, and fonts whose letters are not letters.
_UNLIKE_CARDS = re.compile(r"thin|hairline|extralight|math|initials|_[IK]\.|chorus", re.IGNORECASE)
_SLANTED = re.compile(r"italic|oblique", re.IGNORECASE)
_WRONG_SIGNS = "FreeSerifBold.ttf"  # It draws ♣ for ♠, and ♠ for ♣.
_NO_CHARACTER = "\uffff"
_SIZE = 72
BUILT_IN = ""  # Pillow's own font, which needs no package.


@dataclass(frozen=True)
class Fonts:
    """Font files by use. Those for print are grouped by package, so that none outweighs another."""

    families: tuple[tuple[str, ...], ...] = ((BUILT_IN,),)
    signs: tuple[str, ...] = ()
    handwriting: tuple[str, ...] = (BUILT_IN,)


@functools.cache
def debian_fonts() -> Fonts:
    families = tuple(_files(package) for package in PRINT)
    others = [file for package in SIGNS for file in _files(package)]
    every = [file for family in families for file in family] + others
    every = [file for file in every if not file.endswith(_WRONG_SIGNS)]
    return Fonts(
        families,
        tuple(file for file in every if all(has(file, sign) for sign in "♣♦♥♠")),
        tuple(file for package in HANDWRITING for file in _files(package)),
    )


def _files(package: str) -> tuple[str, ...]:
    listing = subprocess.run(["dpkg-query", "-L", package], capture_output=True, text=True)
    if listing.returncode:
        raise SystemExit("Fonts are missing: apt install " + " ".join(PRINT + SIGNS + HANDWRITING))
    files = re.findall(r"^/.*\.[ot]tf$", listing.stdout, re.MULTILINE)
    return tuple(sorted(f for f in files if not (_UNLIKE_CARDS.search(f) or _SLANTED.search(f))))


def has(file: str, character: str) -> bool:
    mask = written(file, character)
    return mask.size > 0 and not np.array_equal(mask, written(file, _NO_CHARACTER))


@functools.cache
def _font(file: str) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    if file == BUILT_IN:
        return ImageFont.load_default(_SIZE)
    return ImageFont.truetype(file, _SIZE, layout_engine=ImageFont.Layout.BASIC)


@functools.lru_cache(maxsize=20_000)
def written(file: str, text: str) -> Array:
    """The text's ink, as a mask with no margin."""
    sheet = Image.new("L", (_SIZE * (len(text) + 2), 3 * _SIZE))
    ImageDraw.Draw(sheet).text((_SIZE // 2, _SIZE // 2), text, fill=255, font=_font(file))
    return trimmed(np.asarray(sheet)).copy()

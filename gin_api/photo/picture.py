"""From a file's bytes to an upright picture of a size worth reading."""

import io
import math
import warnings
from contextlib import closing
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from gin_api.game.faults import Code, InvalidInputError, refusal
from gin_api.photo import limits

_FORMATS = ("JPEG", "PNG", "WEBP")
_ENOUGH_PIXELS = 2_500_000  # A picture is shrunk by whole factors, as long as it keeps so many.
_ON_ITS_SIDE = (5, 6, 7, 8)  # Values of EXIF's orientation.
_START_OF_SCAN = b"\xff\xda"
_TOO_MANY_PIXELS = (
    f"The picture is over the limit of {limits.PIXELS // 10**6} megapixels, "
    f"or of {limits.SIDE:,} pixels a side."
)


class Picture(NamedTuple):
    image: Image.Image
    width: int  # Before it was shrunk.
    height: int


def _refused(code: Code, detail: str) -> InvalidInputError:
    return refusal(("photo",), code, detail)


def open_picture(data: bytes) -> Picture:
    if not data:
        raise _refused("invalid_picture", "The photo is empty.")
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's would go to the log.
            return _decoded(_within_limits(Image.open(io.BytesIO(data), formats=_FORMATS), data))
    except (InvalidInputError, MemoryError):
        raise
    except UnidentifiedImageError:
        detail = (
            "The photo is not a JPEG, PNG or WebP picture, or its start is damaged. "
            "Save a picture of another kind, such as an iPhone's HEIC, as a JPEG."
        )
        raise _refused("invalid_picture", detail) from None
    except Image.DecompressionBombError:
        raise _refused("picture_too_large", _TOO_MANY_PIXELS) from None
    except Exception:  # Pillow's decoders raise many kinds.
        raise _refused("invalid_picture", "The picture is cut off or damaged.") from None


def _within_limits(image: Image.Image, data: bytes) -> Image.Image:
    if image.width * image.height > limits.PIXELS or max(image.size) > limits.SIDE:
        raise _refused("picture_too_large", _TOO_MANY_PIXELS)
    if image.info.get("progressive") and data.count(_START_OF_SCAN) > limits.SCANS:
        raise _refused("picture_too_large", f"The JPEG has over {limits.SCANS} scans.")
    return image


def _spare(image: Image.Image) -> int:
    return max(1, math.isqrt(image.width * image.height // _ENOUGH_PIXELS))


def _decoded(image: Image.Image) -> Picture:
    size = image.size
    image.draft("RGB", (max(1, size[0] // _spare(image)), max(1, size[1] // _spare(image))))
    image.load()
    if image.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE:
        size = size[::-1]
    if image.mode == "I;16":  # Converting would clip it.
        image = image.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        with closing(image):  # Frees its pixels before the next copy is made.
            image = image.convert(mode)
    spare = _spare(image)
    small = image.reduce(spare) if spare > 1 else image  # Reducing by 1 would copy it.
    ImageOps.exif_transpose(small, in_place=True)
    if mode == "RGBA":
        small = Image.alpha_composite(Image.new(mode, small.size, "white"), small).convert("RGB")
    return Picture(small, *size)

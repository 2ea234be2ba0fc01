"""From a file's bytes to an upright picture of a size worth reading."""

import io
import math
import re
import warnings
from contextlib import closing, suppress
from typing import NamedTuple

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, JpegImagePlugin, UnidentifiedImageError

from gin_api.game.faults import Code, InvalidInputError, refusal
from gin_api.photo import limits

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

_ENOUGH_PIXELS = 2_500_000  # A picture is shrunk by whole factors, as long as it keeps so many.
_TURN = Image.Transpose
# By the value of EXIF's orientation.
_UPRIGHT = {2: _TURN.FLIP_LEFT_RIGHT, 3: _TURN.ROTATE_180, 4: _TURN.FLIP_TOP_BOTTOM}
_ON_ITS_SIDE = {5: _TURN.TRANSPOSE, 6: _TURN.ROTATE_270, 7: _TURN.TRANSVERSE, 8: _TURN.ROTATE_90}
_START_OF_JPEG, _START_OF_SCAN, _END_OF_JPEG = b"\xff\xd8\xff", b"\xff\xda", b"\xff\xd9"
_WRAPPINGS = {
    rb"\x1f\x8b": "The photo is compressed with gzip. Send the file as it is.",
    rb"(?s).{0,200}(/9j/|iVBOR|UklGR|ZnR5c|Z0eXB|mdHlw)": "The photo is in base64. Send its bytes.",
    rb"": "The photo is not a JPEG, PNG, HEIC, AVIF or WebP picture, or its start is damaged.",
}


class Picture(NamedTuple):
    image: Image.Image
    width: int  # Before it was shrunk.
    height: int


def _refused(code: Code, detail: str) -> InvalidInputError:
    return refusal(("photo",), code, detail)


def open_picture(data: bytes) -> Picture:
    if not data:
        raise _refused("invalid_picture", "The photo is empty.")
    # A WebP takes its memory as it is opened, before its size is known.
    cost = math.prod(limits.KINDS["WEBP"]) * 10**6 * data.startswith(b"RIFF")
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's would go to the log.
            image, kind = _opened(data)
            megapixels, bytes_a_pixel = limits.KINDS[kind]
            if math.prod(image.size) > megapixels * 10**6 or max(image.size) > limits.SIDE:
                raise Image.DecompressionBombError
            cost = math.prod(image.size) * bytes_a_pixel
            return _decoded(image)
    except (InvalidInputError, MemoryError):
        raise
    except UnidentifiedImageError:
        detail = next(words for start, words in _WRAPPINGS.items() if re.match(start, data))
        raise _refused("invalid_picture", detail) from None
    except Image.DecompressionBombError:
        raise _refused(
            "picture_too_large", f"The picture is too large. {limits.IN_WORDS}"
        ) from None
    except Exception:  # The decoders raise many kinds, and call a lack of memory damage.
        np.empty(cost, np.uint8)
        raise _refused("invalid_picture", "The picture is cut off or damaged.") from None


def _opened(data: bytes) -> tuple[Image.Image, str]:
    if not data.startswith(_START_OF_JPEG):
        image = Image.open(io.BytesIO(data), formats=("PNG", "WEBP", "AVIF", "HEIF"))
        return image, image.format or ""
    # `Image.open` would refuse the largest, since it does not know that they are decoded small.
    jpeg = JpegImagePlugin.JpegImageFile(file := io.BytesIO(data))
    first_scan = file.tell()
    if (end := data.find(_END_OF_JPEG, first_scan)) >= 0:  # A motion photo's video follows it.
        file.truncate(end + len(_END_OF_JPEG))
    if (scans := 1 + data.count(_START_OF_SCAN, first_scan, end)) > limits.SCANS:
        raise _refused("picture_too_large", f"The JPEG has over {limits.SCANS} scans.")
    return jpeg, "progressive JPEG" if scans > 1 or "progressive" in jpeg.info else "JPEG"


def _spare(image: Image.Image) -> int:
    return max(1, math.isqrt(image.width * image.height // _ENOUGH_PIXELS))


def _decoded(image: Image.Image) -> Picture:
    size = image.size
    image.draft("RGB", (max(1, size[0] // _spare(image)), max(1, size[1] // _spare(image))))
    image.load()
    orientation = 1
    with suppress(Exception):  # The picture is sound, whatever its tags are.
        orientation = int(image.getexif()[ExifTags.Base.Orientation])
    if image.mode == "I;16":  # Converting would clip it.
        image = image.point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        with closing(image):  # Frees its pixels before the next copy is made.
            image = image.convert(mode)
    spare = _spare(image)
    small = image.reduce(spare) if spare > 1 else image  # Reducing by 1 would copy it.
    if orientation in _UPRIGHT | _ON_ITS_SIDE:
        small = small.transpose((_UPRIGHT | _ON_ITS_SIDE)[orientation])
    if mode == "RGBA":
        small = Image.alpha_composite(Image.new(mode, small.size, "white"), small).convert("RGB")
    return Picture(small, *(size[::-1] if orientation in _ON_ITS_SIDE else size))

"""Pictures as cameras and editors save them, and files that are no picture."""

import random
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image

import gin_api as gin
from gin_api.photo import limits
from gin_api.photo.picture import open_picture
from tests.pictures import THREE_SPADES, TINY_PICTURE, opened, saved

PLAIN = opened(THREE_SPADES).convert("RGB")
# What a camera stores, for each value of the tag that turns it upright again.
STORED = {2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM", 5: "TRANSPOSE", 6: "ROTATE_90", 7: "TRANSVERSE", 8: "ROTATE_270"}  # fmt: skip


def tagged(orientation, kind="JPEG", image=PLAIN):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return saved(image.transpose(Image.Transpose[STORED[orientation]]), kind, exif=exif)


def ink_alone():
    """Black ink on nothing, as a scanner's cut-out is."""
    ink = Image.new("RGBA", PLAIN.size)
    ink.putalpha(PLAIN.convert("L").point(lambda level: 255 - level))
    return ink


SAVED = {
    **{f"turned {k}": tagged(k) for k in STORED},
    "turned PNG": tagged(6, "PNG"),
    "turned WebP with alpha": tagged(8, "WEBP", ink_alone()),
    "progressive": saved(PLAIN, progressive=True),
    "grey": saved(PLAIN.convert("L")),
    "CMYK": saved(PLAIN.convert("CMYK")),
    "with a second picture": saved(PLAIN, "MPO", save_all=True, append_images=[PLAIN.rotate(90)]),
    "with a video after it": THREE_SPADES + b"\0\0\0\x18ftypmp42" * 99,
    "opaque alpha": saved(PLAIN.convert("RGBA"), "PNG"),
    "see-through": saved(ink_alone(), "PNG"),
    "palette": saved(PLAIN.quantize(), "PNG"),
    "16 bits": saved(Image.fromarray(np.asarray(PLAIN.convert("L"), np.uint16) * 257), "PNG"),
}


@pytest.mark.parametrize("name", SAVED)
def test_it_reads_as_a_plain_one_does(name):
    plain, other = gin.read_photo(THREE_SPADES), gin.read_photo(SAVED[name])
    assert other.hands == plain.hands == (gin.Cards("2S 3S 4S"),)
    assert (other.width, other.height) == PLAIN.size
    assert np.allclose([x.at for x in other.cards], [x.at for x in plain.cards], atol=0.03)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_large_picture_is_shrunk_and_keeps_its_stated_size(kind):
    picture = open_picture(tagged(6, kind, Image.new("L", (3001, 4001))))
    assert (picture.width, picture.height, picture.image.size) == (3001, 4001, (1501, 2001))


def png_that_claims(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + TINY_PICTURE[24:29]
    return TINY_PICTURE[:12] + header + struct.pack(">I", zlib.crc32(header)) + TINY_PICTURE[33:]


def test_a_tiny_animated_png_that_claims_to_be_huge_is_refused_before_it_takes_memory():
    def chunk(kind, content):
        body = kind + content
        return struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))

    side, back_to_the_background = 13_000, 1
    frame = struct.pack(">5I2H2B", 0, side, side, 0, 0, 1, 1, back_to_the_background, 0)
    animation = chunk(b"acTL", struct.pack(">II", 1, 0)) + chunk(b"fcTL", frame)
    still = png_that_claims(side, side)
    code = """if True:
        import resource, sys, gin_api as gin, gin_api.photo.corners
        peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        before = peak()
        try:
            gin.read_photo(sys.stdin.buffer)
        except gin.InvalidInputError as error:
            print(error.faults[0].code, peak() < 1.2 * before)
    """
    data = still[:33] + animation + still[33:]
    done = subprocess.run([sys.executable, "-c", code], input=data, capture_output=True)
    assert done.stdout == b"picture_too_large True\n", done.stderr


PROGRESSIVE = SAVED["progressive"]
LAST_SCAN = PROGRESSIVE[PROGRESSIVE.rindex(b"\xff\xda") : -2]
BAD = {
    "empty": (b"", "invalid_picture", "is empty"),
    "JSON": (b'{"hand": "AC"}', "invalid_picture", "not a JPEG, PNG or WebP"),
    "HEIC": (b"\0\0\0\x18ftypheic" + bytes(99), "invalid_picture", "HEIC"),
    "GIF": (saved(PLAIN, "GIF"), "invalid_picture", "not a JPEG, PNG or WebP"),
    **{f"half a {kind}": (saved(PLAIN, kind)[:900], "invalid_picture", "cut off") for kind in ("JPEG", "PNG", "WEBP")},
    "just over": (png_that_claims(10_001, 5_000), "picture_too_large", "50 megapixels"),
    "which Pillow warns of": (png_that_claims(10_000, 10_000), "picture_too_large", "50 megapixels"),
    "which Pillow refuses": (png_that_claims(60_000, 60_000), "picture_too_large", "50 megapixels"),
    "a thread": (png_that_claims(1, 40_000_000), "picture_too_large", "pixels a side"),
    "endless scans": (PROGRESSIVE[:-2] + LAST_SCAN * 200 + b"\xff\xd9", "picture_too_large", "scans"),
    "too many bytes": (THREE_SPADES + bytes(limits.BYTES), "picture_too_large", "15,728,640 bytes"),
}  # fmt: skip


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause(name):
    data, code, cause = BAD[name]
    with pytest.raises(gin.InvalidInputError, match=cause) as refusal:
        gin.read_photo(data)
    assert [(fault.path, fault.code) for fault in refusal.value.faults] == [(("photo",), code)]


def test_a_damaged_file_opens_or_is_refused():
    luck, outcomes = random.Random(1), set()
    for data in [*SAVED.values()] * 15:
        damaged = bytearray(data)
        for _ in range(luck.randint(1, 4)):
            damaged[luck.randrange(luck.choice([60, 700, len(data)]))] = luck.randrange(256)
        try:
            outcomes.add(open_picture(bytes(damaged)).image.mode)
        except gin.InvalidInputError:
            outcomes.add("refused")
    assert outcomes == {"RGB", "refused"}

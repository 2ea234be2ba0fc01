"""Pictures as cameras and editors save them, and files that are no picture."""

import base64
import gzip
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
    return saved(image.transpose(Image.Transpose[STORED[orientation]]), kind, exif=exif.tobytes())


def ink_alone():
    """Black ink on nothing, as a scanner's cut-out is."""
    ink = Image.new("RGBA", PLAIN.size)
    ink.putalpha(PLAIN.convert("L").point(lambda level: 255 - level))
    return ink


def with_an_odd_tag():
    """Turned, and with text for its resolution, which Pillow reads but cannot write."""
    tags = struct.pack("<HHIHH", 274, 3, 1, 6, 0) + struct.pack("<HHI4s", 282, 2, 3, b"72")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + tags + bytes(4)
    return saved(PLAIN.transpose(Image.Transpose.ROTATE_90), exif=exif)


SAVED = {
    **{f"turned {k}": tagged(k) for k in STORED},
    "turned PNG": tagged(6, "PNG"),
    "turned WebP with alpha": tagged(8, "WEBP", ink_alone()),
    "progressive": saved(PLAIN, progressive=True),
    "grey": saved(PLAIN.convert("L")),
    "CMYK": saved(PLAIN.convert("CMYK")),
    "with a second picture": saved(PLAIN, "MPO", save_all=True, append_images=[PLAIN.rotate(90)]),
    "with a video after it": THREE_SPADES + b"\0\0\0\x18ftypmp42" * 99,
    "progressive, with a video": saved(PLAIN, progressive=True) + b"ftypmp42\xff\xda" * 999,
    "an odd tag": with_an_odd_tag(),
    "tags that are junk": saved(PLAIN, "PNG", exif=b"Exif\0\0junk"),
    **{kind: saved(PLAIN, kind) for kind in ("HEIF", "AVIF")},
    **{f"turned {kind}": tagged(6, kind) for kind in ("HEIF", "AVIF")},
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


def jpeg_that_claims(jpeg, marker, side):
    at = jpeg.index(marker) + 5
    return jpeg[:at] + struct.pack(">HH", side, side) + jpeg[at + 4 :]


def test_a_jpeg_of_200_megapixels_is_decoded_small():
    picture = open_picture(jpeg_that_claims(saved(PLAIN), b"\xff\xc0", 14_400))
    assert (picture.width, picture.image.size) == (14_400, (1800, 1800))


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_a_lack_of_memory_is_not_called_damage(kind):
    code = """if True:
        import resource, sys
        from gin_api.photo.picture import open_picture
        data, used = sys.stdin.buffer.read(), int(open("/proc/self/statm").read().split()[0]) * 4096
        resource.setrlimit(resource.RLIMIT_AS, (used + 20_000_000,) * 2)
        open_picture(data)
    """
    data = saved(Image.new("RGB", (4000, 3000)), kind, progressive=True, method=0)
    done = subprocess.run([sys.executable, "-c", code], input=data, capture_output=True)
    assert b"MemoryError" in done.stderr.splitlines()[-1]


PROGRESSIVE = SAVED["progressive"]
LAST_SCAN = PROGRESSIVE[PROGRESSIVE.rindex(b"\xff\xda") : -2]
BAD = {
    "empty": (b"", "invalid_picture", "is empty"),
    "JSON": (b'{"hand": "AC"}', "invalid_picture", "not a JPEG, PNG, HEIC"),
    "gzip": (gzip.compress(THREE_SPADES), "invalid_picture", "gzip"),
    "base64": (base64.b64encode(SAVED["HEIF"]), "invalid_picture", "base64"),
    "a data address": (b'{"photo": "data:image/jpeg;base64,' + base64.b64encode(THREE_SPADES), "invalid_picture", "base64"),
    "a large WebP": (saved(Image.new("1", (4200, 4200)), "WEBP", lossless=True, method=0), "picture_too_large", "17 for a WebP"),
    "a large progressive JPEG": (jpeg_that_claims(PROGRESSIVE, b"\xff\xc2", 8000), "picture_too_large", "52 for any other"),
    "a huge JPEG": (jpeg_that_claims(saved(PLAIN), b"\xff\xc0", 15_000), "picture_too_large", "210 megapixels"),
    "GIF": (saved(PLAIN, "GIF"), "invalid_picture", "not a JPEG, PNG, HEIC"),
    **{f"half a {kind}": (saved(PLAIN, kind)[:900], "invalid_picture", "cut off") for kind in ("JPEG", "PNG", "WEBP")},
    "just over": (png_that_claims(10_401, 5_000), "picture_too_large", "52 for any other"),
    "which Pillow warns of": (png_that_claims(10_000, 10_000), "picture_too_large", "52 for any other"),
    "which Pillow refuses": (png_that_claims(60_000, 60_000), "picture_too_large", "52 for any other"),
    "a thread": (png_that_claims(1, 40_000_000), "picture_too_large", "pixels a side"),
    "endless scans": (PROGRESSIVE[:-2] + LAST_SCAN * 200 + b"\xff\xd9", "picture_too_large", "scans"),
    "too many bytes": (THREE_SPADES + bytes(limits.BYTES), "picture_too_large", "67,108,864 bytes"),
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
    for data in [*SAVED.values()] * 10:
        damaged = bytearray(data)
        for _ in range(luck.randint(1, 4)):
            damaged[luck.randrange(luck.choice([60, 700, len(data)]))] = luck.randrange(256)
        try:
            outcomes.add(open_picture(bytes(damaged)).image.mode)
        except gin.InvalidInputError:
            outcomes.add("refused")
    assert outcomes == {"RGB", "refused"}

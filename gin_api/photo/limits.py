"""The most that a photo may be, which goes by what it costs to decode."""

BYTES = 64 * 1024 * 1024
SIDE = 30_000  # Pillow keeps a pointer for each row, so a tall thin picture is dear too.
SCANS = 100  # A progressive JPEG has about ten, and each takes a pass over the whole picture.
# By kind, the most megapixels, and the bytes that decoding takes for each pixel. A JPEG of one scan
# is decoded small. No other request is served while a WebP is decoded.
KINDS = {
    "JPEG": (210, 1),
    "progressive JPEG": (52, 10),
    "PNG": (52, 10),
    "HEIF": (52, 10),
    "AVIF": (52, 10),
    "WEBP": (17, 20),
}
IN_WORDS = (
    f"The limit is {KINDS['JPEG'][0]} megapixels for a plain JPEG, {KINDS['WEBP'][0]} for a WebP "
    f"and {KINDS['PNG'][0]} for any other, and {SIDE:,} pixels a side."
)

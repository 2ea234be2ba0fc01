"""The most that a photo may be, and may ask for."""

BYTES = 15 * 1024 * 1024
PIXELS = 50_000_000
SIDE = 30_000  # Pillow keeps a pointer for each row, so a tall thin picture is dear too.
SCANS = 100  # A progressive JPEG has about ten, and each takes a pass over the whole picture.

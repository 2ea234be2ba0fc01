"""Pictures for tests. All are drawn, from seeds that training never uses."""

import io

from PIL import Image

from tests.live import ROOT

# 2-3-4 of spades or three 3s: either leaves 7, but only the run takes the defender's 5 and 6.
KNOCKER = "2S 3S 4S 3H 3D KC KD KH KS AC"
DEFENDER = "5S 6S 9C 9D 9H TC JC QC 8D 2D"
# Those two hands in rows, with the defender's above.
SHOWDOWN = (ROOT / "docs/showdown.jpg").read_bytes()


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def part_of_showdown(box):
    return saved(opened(SHOWDOWN).crop(box), quality=92)


KNOCKER_ALONE = part_of_showdown((260, 500, 900, 840))
DEFENDER_ALONE = part_of_showdown((300, 50, 900, 420))
THREE_SPADES = part_of_showdown((280, 520, 428, 640))
TINY_PICTURE = saved(Image.new("RGB", (8, 6), "green"), "PNG")

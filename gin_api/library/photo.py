"""The cards in a photograph."""

import os
from typing import BinaryIO, Never, TypeAlias

from gin_api.game.faults import quote, refusal
from gin_api.library.arguments import CardsLike, read
from gin_api.photo import limits, reading
from gin_api.requests.photo import PhotoQuery

PhotoLike: TypeAlias = bytes | bytearray | memoryview | str | os.PathLike[str] | BinaryIO

_QUERY = PhotoQuery()


def read_photo(
    photo: PhotoLike,
    *,
    count: int | None = None,
    exclude: CardsLike | None = None,
    hands: int | None = None,
    deck: str | None = None,
    **more: Never,
) -> reading.Photo:
    """The cards in a picture, which is given as its bytes, its path or an open file.

    `count` is how many cards to expect, and `exclude` those that cannot be there. They decide
    between readings, and never invent a card. `hands` divides the cards by where they lie.
    `deck`, such as "french", says whose letters they have, where the picture may not tell.
    """
    options = read(_QUERY, locals())
    return reading.read_photo(_bytes_of(photo), **options)


def _bytes_of(photo: object) -> bytes:
    data: object
    try:
        if isinstance(photo, str | os.PathLike):
            with open(photo, "rb") as file:
                data = file.read(limits.BYTES + 1)
        else:
            data = photo.read(limits.BYTES + 1) if hasattr(photo, "read") else photo
    except (OSError, ValueError) as error:
        raise refusal(("photo",), "invalid_value", f"The photo cannot be read: {error}") from None
    if not isinstance(data, bytes | bytearray | memoryview):
        detail = f"photo must be bytes, a path or a binary file, not {quote(photo)}."
        raise refusal(("photo",), "invalid_value", detail)
    if len(data) > limits.BYTES:
        detail = f"The photo is over the limit of {limits.BYTES:,} bytes."
        raise refusal(("photo",), "picture_too_large", detail)
    return bytes(data)

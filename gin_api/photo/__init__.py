"""Cards from a photograph: find the corners, read them, and settle on a hand."""

from gin_api.photo.reading import Photo, SeenCard, read_photo

__all__ = ["Photo", "SeenCard", "read_photo"]

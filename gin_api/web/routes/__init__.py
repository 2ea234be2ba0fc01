"""The API's routes. Each reads a request, calls one function and gives its result."""

from gin_api.web.routes import advice, operations, photo, play, scoring

__all__ = ["advice", "operations", "photo", "play", "scoring"]

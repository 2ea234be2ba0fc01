"""Which other sites' pages may read the replies."""

from dataclasses import dataclass

from flask import Flask
from flask_cors import CORS

from gin_api.web.observation import REQUEST_ID_HEADER

_EXPOSED = ["Retry-After", REQUEST_ID_HEADER]


@dataclass(frozen=True)
class Cors:
    origins: tuple[str, ...]

    def register(self, app: Flask) -> None:
        if self.origins:
            CORS(app, origins=list(self.origins), expose_headers=_EXPOSED, max_age=3600)

    def headers(self, origin: str | None) -> list[tuple[str, str]]:
        """The same permission, for a refusal that never reaches Flask."""
        if not origin or not {"*", origin.lower()}.intersection(self.origins):
            return []
        return [
            ("Access-Control-Allow-Origin", origin),
            ("Access-Control-Expose-Headers", ", ".join(_EXPOSED)),
            ("Vary", "Origin"),
        ]

"""A request id, a log line and metrics for each request."""

import os
import re
import sys
import time
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask

from gin_api.web.metrics import DROPPED, METHODS, OTHER, Metrics
from gin_api.web.outlet import Outlet

REQUEST_ID_HEADER = "X-Request-ID"
HUNG_UP = "gin_api.hung_up"  # In a request's environ: true if nobody is left to take the reply.
_SANE_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}")


@cache
def request_log() -> Outlet:
    # If the process began with no standard output, its descriptor is now some other file's.
    return Outlet(1 if sys.__stdout__ else os.open(os.devnull, os.O_WRONLY))


class Observed:
    """WSGI middleware. It records only known routes and methods, so no caller's text but an id."""

    def __init__(self, app: Flask, laned: Sequence[str]) -> None:
        self._wsgi_app = app.wsgi_app
        rules = sorted({rule.rule for rule in app.url_map.iter_rules()})
        self._routes = [rule for rule in rules if "<" not in rule]
        self._folders = [rule.partition("<")[0] for rule in rules if "<" in rule]
        self._metrics = app.extensions["metrics"] = Metrics(self._routes + self._folders, laned)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _SANE_ID.fullmatch(given) else os.urandom(12).hex()

        def respond(status: str, headers: list[tuple[str, str]], error: Any = None, /) -> Any:
            headers += [(REQUEST_ID_HEADER, request_id), ("X-Content-Type-Options", "nosniff")]
            code = DROPPED if environ.get(HUNG_UP) else int(status[:3])
            self._record(environ, request_id, code, time.perf_counter() - started)
            return start_response(status, headers, error)

        return self._wsgi_app(environ, respond)

    def _route(self, path: str) -> str:
        if path in self._routes:
            return path
        return next((folder for folder in self._folders if path.startswith(folder)), OTHER)

    def _record(self, environ: WSGIEnvironment, request_id: str, status: int, taken: float) -> None:
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in METHODS else OTHER
        route = self._route(environ["PATH_INFO"])
        self._metrics.count(method, route, status, taken)
        line = {
            "time": datetime.now(UTC),
            "request_id": request_id,
            "method": method,
            "route": route,
            "status": status,
            "ms": round(taken * 1000, 2),
        }
        if not request_log().send(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)):
            self._metrics.count_lost_line()

"""A request id, a log line and metrics for each request."""

import os
import re
import sys
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

from gin_api.web import limits

REQUEST_ID_HEADER = "X-Request-ID"
_SANE_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}

_REGISTRY = CollectorRegistry()
_REQUESTS = Counter(
    "gin_api_requests", "Requests answered.", ["method", "route", "status"], registry=_REGISTRY
)
_DURATION = Histogram(
    "gin_api_request_duration_seconds",
    "Time from a request's headers to its reply.",
    ["route"],
    buckets=(0.001, 0.005, 0.025, 0.06, 0.25, 1, 5),
    registry=_REGISTRY,
)


def metrics_text() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_REGISTRY)
    all_workers = CollectorRegistry()
    multiprocess.MultiProcessCollector(all_workers)  # type: ignore[no-untyped-call]
    return generate_latest(all_workers)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(method, route, status), _DURATION.labels(route)


class Observed:
    """WSGI middleware. It records only known routes and methods, so no caller's text but an id."""

    def __init__(self, app: Flask) -> None:
        self._wsgi_app = app.wsgi_app
        rules = [rule.rule for rule in app.url_map.iter_rules()]
        self._routes = {rule for rule in rules if "<" not in rule}
        self._folders = tuple(rule.partition("<")[0] for rule in rules if "<" in rule)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _SANE_ID.fullmatch(given) else os.urandom(12).hex()
        if connection := environ.get("gunicorn.socket"):
            connection.settimeout(limits.BODY_SECONDS)  # Drops a client that never takes its reply.

        def respond(status: str, headers: list[tuple[str, str]], error: Any = None, /) -> Any:
            headers += [(REQUEST_ID_HEADER, request_id), ("X-Content-Type-Options", "nosniff")]
            self._record(environ, request_id, int(status[:3]), time.perf_counter() - started)
            return start_response(status, headers, error)

        return self._wsgi_app(environ, respond)

    def _route(self, path: str) -> str:
        if path in self._routes:
            return path
        return next((folder for folder in self._folders if path.startswith(folder)), "other")

    def _record(self, environ: WSGIEnvironment, request_id: str, status: int, taken: float) -> None:
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
        route = self._route(environ["PATH_INFO"])
        requests, duration = _series(method, route, status)
        requests.inc()
        duration.observe(taken)
        line = {
            "time": datetime.now(UTC),
            "request_id": request_id,
            "method": method,
            "route": route,
            "status": status,
            "ms": round(taken * 1000, 2),
        }
        # One write, so that the workers' lines never interleave.
        sys.stdout.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE).decode())
        sys.stdout.flush()

"""A request id, a log line and metrics for each request. They hold no caller's text but the id."""

import logging
import random
import re
import sys
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
import orjson
from flask import Flask
from gevent import monkey
from prometheus_client import Counter, Histogram

REQUEST_ID_HEADER = "X-Request-ID"
STARTED, HUNG_UP = "gin_api.started", "gin_api.hung_up"  # In a request's environ.
_SANE_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
_SHED, _DROPPED = 503, 499  # The second is nginx's.
_BUCKETS = (0.001, 0.005, 0.025, 0.06, 0.25, 1, 5)

_REQUESTS = Counter("gin_api_requests", "Requests answered.", ["method", "route", "status"])
_DURATIONS = Histogram(
    "gin_api_request_duration_seconds", "From headers to reply.", ["route"], buckets=_BUCKETS
)
_REFUSED = {
    _SHED: Counter("gin_api_requests_shed", "Requests refused for overload.", ["route"]),
    _DROPPED: Counter("gin_api_requests_dropped", "Requests whose callers had gone.", ["route"]),
}
LOST_LINES = Counter("gin_api_log_lines_lost", "Log lines that nobody took.")
_series = cache(lambda metric, *labels: metric.labels(*labels))

_LINES_A_RECORD = 15  # A pipe takes so many whole, so that the workers' lines never mix.
_unlogged: list[str] = []
log = logging.Logger("gin_api.requests")
log.addHandler(logging.StreamHandler(sys.stdout) if sys.stdout else logging.NullHandler())


def monitored(app: Flask) -> WSGIApplication:
    wsgi_app, routes = app.wsgi_app, {}
    for rule in app.url_map.iter_rules():
        routes[rule.rule] = rule.rule.partition("<")[0]
        for counter in _REFUSED.values() if "POST" in (rule.methods or ()) else ():
            counter.labels(rule.rule)  # An alert on a rise needs the zero before it.

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[STARTED], given = time.perf_counter(), environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _SANE_ID.fullmatch(given) else random.randbytes(12).hex()

        def respond(status: str, headers: list[tuple[str, str]], error: Any = None, /) -> Any:
            request = environ["werkzeug.request"]
            route = routes.get(request.url_rule.rule if request.url_rule else request.path, "other")
            _record(environ, request_id, route, _DROPPED if HUNG_UP in environ else int(status[:3]))
            headers += [(REQUEST_ID_HEADER, request_id), ("X-Content-Type-Options", "nosniff")]
            return start_response(status, headers, error)

        return wsgi_app(environ, respond)

    return middleware


def _record(environ: WSGIEnvironment, request_id: str, route: str, status: int) -> None:
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
    seconds = time.perf_counter() - environ[STARTED]
    _series(_REQUESTS, method, route, status).inc()
    _series(_DURATIONS, route).observe(seconds)
    if status in _REFUSED:
        _series(_REFUSED[status], route).inc()
    line = {"time": datetime.now(UTC), "request_id": request_id, "method": method, "route": route}
    text = orjson.dumps(line | {"status": status, "ms": round(seconds * 1000, 2)}).decode()
    if monkey.is_module_patched("socket"):
        _unlogged.append(text)
        if len(_unlogged) == 1:
            gevent.spawn_later(0.01, _log_lines)
    else:
        log.info(text)


def _log_lines() -> None:
    """Several at once, because a record for each would cost an analysis a quarter of its rate."""
    while _unlogged:
        log.info("\n".join(_unlogged[:_LINES_A_RECORD]))
        del _unlogged[:_LINES_A_RECORD]

"""A request id, a log line and metrics for each request. They hold no caller's text but the id."""

import logging
import random
import re
import sys
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
import orjson
from flask import Flask
from gevent import monkey

from gin_api.web import metrics

REQUEST_ID_HEADER = "X-Request-ID"
STARTED, HUNG_UP = "gin_api.started", "gin_api.hung_up"  # In a request's environ.
_SANE_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")

_LINES_A_RECORD = 15  # A pipe takes so many whole, so that the workers' lines never mix.
_unlogged: list[str] = []
log = logging.Logger("gin_api.requests")
log.addHandler(logging.StreamHandler(sys.stdout) if sys.stdout else logging.NullHandler())


def monitored(app: Flask) -> WSGIApplication:
    wsgi_app, routes = app.wsgi_app, {}
    for rule in app.url_map.iter_rules():
        routes[rule.rule] = rule.rule.partition("<")[0]
        if "POST" in (rule.methods or ()):
            metrics.start_at_zero(rule.rule)

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[STARTED], given = time.perf_counter(), environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _SANE_ID.fullmatch(given) else random.randbytes(12).hex()

        def respond(status: str, headers: list[tuple[str, str]], error: Any = None, /) -> Any:
            request = environ["werkzeug.request"]
            route = routes.get(request.url_rule.rule if request.url_rule else request.path, "other")
            logged = metrics.DROPPED if HUNG_UP in environ else int(status[:3])
            _record(environ, request_id, route, logged)
            headers += [(REQUEST_ID_HEADER, request_id), ("X-Content-Type-Options", "nosniff")]
            return start_response(status, headers, error)

        return wsgi_app(environ, respond)

    return middleware


def _record(environ: WSGIEnvironment, request_id: str, route: str, status: int) -> None:
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
    seconds = time.perf_counter() - environ[STARTED]
    metrics.count_request(method, route, status, seconds)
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

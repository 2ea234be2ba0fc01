"""Counts for Prometheus. A worker that cannot keep them goes on without."""

import logging
import os
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import ParamSpec

from prometheus_client import Counter, Histogram

Arguments = ParamSpec("Arguments")

SHED, DROPPED = 503, 499  # The second is nginx's.
_BUCKETS = (0.001, 0.005, 0.025, 0.06, 0.25, 1, 5)
_FILE_BYTES = 64 * 1024  # As prometheus_client starts a file. It has room for 400 series.

_REQUESTS = Counter("gin_api_requests", "Requests answered.", ["method", "route", "status"])
_DURATIONS = Histogram(
    "gin_api_request_duration_seconds", "From headers to reply.", ["route"], buckets=_BUCKETS
)
_REFUSED = {
    SHED: Counter("gin_api_requests_shed", "Requests refused for overload.", ["route"]),
    DROPPED: Counter("gin_api_requests_dropped", "Requests whose callers had gone.", ["route"]),
}
_LOST_LINES = Counter("gin_api_log_lines_lost", "Log lines that nobody took.")
_series = cache(lambda metric, *labels: metric.labels(*labels))
_counting = True


def _until_it_fails(write: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """prometheus_client is left with closed files by a failure, so there is no second try."""

    @wraps(write)
    def guarded(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        global _counting
        try:
            if _counting:
                write(*arguments, **named)
        except OSError as error:
            _counting = False
            logging.getLogger("gunicorn.error").warning("This worker keeps no metrics: %s", error)

    return guarded


@_until_it_fails
def reserve_files() -> None:
    """Write a worker's files out. Mapped sparse on a full disk, they would kill it with SIGBUS."""
    for kind in ("counter", "histogram"):
        file = Path(os.environ["PROMETHEUS_MULTIPROC_DIR"], f"{kind}_{os.getpid()}.db")
        with file.open("ab") as room:  # A dead worker may have had the same id.
            room.write(bytes(max(0, _FILE_BYTES - room.tell())))


def start_at_zero(route: str) -> None:
    """An alert on a rise in refusals needs the zero before it."""
    for counter in _REFUSED.values():
        counter.labels(route)


@_until_it_fails
def count_request(method: str, route: str, status: int, seconds: float) -> None:
    _series(_REQUESTS, method, route, status).inc()
    _series(_DURATIONS, route).observe(seconds)
    if status in _REFUSED:
        _series(_REFUSED[status], route).inc()


@_until_it_fails
def count_lost_lines(lines: int) -> None:
    _LOST_LINES.inc(lines)

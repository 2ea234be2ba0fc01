"""Counts that every worker adds to, and any worker can report.

They live in memory that is mapped before the workers fork, so there is no file to lose or to
clear away. Each worker writes to its own row, and a new worker carries on a dead one's.
"""

import mmap
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from http import HTTPStatus

import numpy as np
from numpy.typing import NDArray
from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

OTHER = "other"
METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", OTHER)
SHED = 503
DROPPED = 499  # nginx's status for a caller who hung up.
ROWS = 512  # Twice the most workers: old and new ones overlap during a reload.

_STATUSES = (*map(int, HTTPStatus), DROPPED)
_BUCKETS = (0.001, 0.005, 0.025, 0.06, 0.25, 1, 5, float("inf"))

_row = 0


def use_row(row: int) -> None:
    """Give this process a row that no living process has."""
    global _row
    _row = row


def _shared(*shape: int) -> NDArray[np.float64]:
    """A table with `shape` for each row. Rows that are never touched take no memory."""
    memory = mmap.mmap(-1, ROWS * int(np.prod(shape)) * np.float64().itemsize)
    return np.frombuffer(memory, np.float64).reshape(ROWS, *shape)


class Metrics(Collector):
    def __init__(self, routes: Sequence[str], laned: Sequence[str]) -> None:
        """`laned` are the routes whose requests can be shed."""
        self._routes, self._laned = (*routes, OTHER), laned
        self._used = _shared()
        self._requests = _shared(len(self._routes), len(METHODS), len(_STATUSES))
        self._durations = _shared(len(self._routes), len(_BUCKETS))
        self._seconds = _shared(len(self._routes))
        self._lost_lines = _shared()

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        place = self._routes.index(route)
        self._used[_row] = True
        self._requests[_row, place, METHODS.index(method), _STATUSES.index(status)] += 1
        self._durations[_row, place, bisect_left(_BUCKETS, seconds)] += 1
        self._seconds[_row, place] += seconds

    def count_lost_line(self) -> None:
        self._lost_lines[_row] += 1

    def text(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        rows = np.flatnonzero(self._used)
        requests = self._requests[rows].sum(axis=0)
        yield self._by_status(requests)
        yield self._by_duration(self._durations[rows].sum(axis=0), self._seconds[rows].sum(axis=0))
        yield self._refused(requests, SHED, "shed", "Requests refused for overload.")
        yield self._refused(requests, DROPPED, "dropped", "Requests given up: the caller had gone.")
        lost = float(self._lost_lines.sum())
        yield CounterMetricFamily("gin_api_log_lines_lost", "Log lines that nobody took.", lost)

    def _by_status(self, requests: NDArray[np.float64]) -> Metric:
        labels = ["method", "route", "status"]
        family = CounterMetricFamily("gin_api_requests", "Requests answered.", labels=labels)
        for route, method, status in np.argwhere(requests):
            values = [METHODS[method], self._routes[route], str(_STATUSES[status])]
            family.add_metric(values, requests[route, method, status])
        return family

    def _by_duration(self, counts: NDArray[np.float64], seconds: NDArray[np.float64]) -> Metric:
        meaning = "Time from a request's headers to its reply."
        name = "gin_api_request_duration_seconds"
        family = HistogramMetricFamily(name, meaning, labels=["route"])
        for route in np.flatnonzero(counts.any(axis=1)):
            buckets = zip(map(floatToGoString, _BUCKETS), counts[route].cumsum(), strict=True)
            family.add_metric([self._routes[route]], list(buckets), seconds[route])
        return family

    def _refused(self, requests: NDArray[np.float64], status: int, how: str, text: str) -> Metric:
        family = CounterMetricFamily(f"gin_api_requests_{how}", text, labels=["route"])
        by_route = requests[:, :, _STATUSES.index(status)].sum(axis=1)
        for route in self._laned:
            family.add_metric([route], by_route[self._routes.index(route)])
        return family

"""Where a worker's requests wait their turn. No lane waits for another."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, TypeAlias, TypeVar

import gevent
from gevent.event import Event
from gevent.threadpool import ThreadPool

from gin_api.web import limits

Result = TypeVar("Result")
LaneName: TypeAlias = Literal["cheap", "bulk", "dear", "long"]


class FullError(Exception):
    """There is no room, even to wait."""


class Lane:
    """Serves one request at a time, in order: a worker has one core to give."""

    def __init__(self, patience: float, *, threaded: bool = True) -> None:
        self.patience = patience  # The seconds that a request may wait to start.
        self.threaded = threaded
        self._thread: Any = None
        self._line: deque[Event] = deque()  # The first is being served.

    def open(self) -> None:
        """Start the thread: after the fork, and before memory can be short."""
        if self.threaded:
            self._thread = ThreadPool(1)
            self._thread.size = 1

    @property
    def busy(self) -> bool:
        return bool(self._line)

    @contextmanager
    def turn(self) -> Iterator[bool]:
        """Wait to be first. Gives False if that takes too long."""
        if len(self._line) > limits.WAITING:
            raise FullError
        self._line.append(called := Event())
        try:
            yield len(self._line) == 1 or called.wait(self.patience)
        finally:
            was_first = self._line[0] is called
            self._line.remove(called)
            if was_first and self._line:
                self._line[0].set()

    def run(self, work: Callable[[], Result]) -> Result:
        if self._thread is not None:
            result: Result = self._thread.apply(work)
            return result
        gevent.sleep()  # Lets other requests join the line, and `/health` pass it.
        return work()


LANES: dict[LaneName, Lane] = {
    "cheap": Lane(2, threaded=False),  # A millisecond or two: less than a thread is worth.
    "bulk": Lane(2),  # Work that grows with the body. A large cheap request comes here too.
    "dear": Lane(2),  # Up to some tenths of a second.
    "long": Lane(5),  # Seconds.
}

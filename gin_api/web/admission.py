"""Classes of work. Each serves one request at a time, in order, and none waits for another."""

import os
import socket
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from contextvars import copy_context
from functools import cached_property

import gevent
from flask import current_app, request
from flask.typing import ResponseReturnValue as Reply
from gevent import monkey
from gevent.event import Event
from gevent.lock import BoundedSemaphore
from gevent.threadpool import ThreadPool
from gunicorn.http.errors import ParseException
from werkzeug import exceptions as http
from werkzeug.wsgi import get_content_length, get_input_stream

from gin_api.game.faults import shorten
from gin_api.web import limits, problems
from gin_api.web.monitoring import HUNG_UP, STARTED

_PlainSocket = monkey.get_original("socket", "socket")  # gevent's belong to one thread.
_REFUSING = BoundedSemaphore(1)
_LONGEST_STRETCH = 0.02  # In seconds: cheap requests are answered as they come for so long.


class WorkClass:
    def __init__(
        self,
        patience: float,
        body_seconds: int = limits.BODY_SECONDS,
        held: int = limits.HELD_BODY_BYTES,
    ) -> None:
        self.patience = patience  # The seconds that a request may wait to start.
        self._body_seconds = body_seconds
        # The first is being served. A semaphore would let newcomers pass, and starve the rest.
        self._queue: deque[Event] = deque()
        self._busy_since = 0.0
        self._pieces = BoundedSemaphore(held // limits.PIECE_BYTES)

    @cached_property
    def _thread(self) -> ThreadPool:
        return ThreadPool(1)

    def admit(self, answer: Callable[[bytes], Reply], most_bytes: int) -> Reply:
        """Take the request's body in, wait for a turn, and answer it."""
        with ExitStack() as held:
            if not monkey.is_module_patched("socket"):  # Any other server does its own queueing.
                return answer(self._receive(most_bytes, held))
            with gevent.Timeout(self._body_seconds, TimeoutError):
                body = self._receive(most_bytes, held)
            work = BULK if self is CHEAP and len(body) > limits.SMALL_BYTES else self
            if (reply := work._in_turn(answer, body)) is not None:
                return reply
        with _REFUSING:  # One at a time, or a crowd that times out at once would hold up `/health`.
            gevent.sleep()
        stop_if_gone()
        raise http.ServiceUnavailable(problems.OVERLOADED)

    def _receive(self, most_bytes: int, held: ExitStack) -> bytes:
        """Memory is counted as the body arrives, so that a caller who stalls holds little."""
        environ, body = request.environ, bytearray()
        stream, promised = get_input_stream(environ), get_content_length(environ)
        try:
            while max(len(body), promised or 0) <= most_bytes:
                size = limits.PIECE_BYTES if body else limits.SMALL_BYTES
                if len(body) == promised or not (piece := stream.read(size)):
                    if promised and len(body) < promised:
                        raise http.BadRequest(problems.CUT_SHORT.format(len(body), promised))
                    return bytes(body)
                if body:
                    if self._pieces.locked():
                        raise http.ServiceUnavailable(problems.OVERLOADED)
                    held.enter_context(self._pieces)
                    gevent.sleep()  # Or a fast sender's megabytes would hold everybody else up.
                body += piece
        except TimeoutError:
            raise http.RequestTimeout(problems.TOO_SLOW.format(self._body_seconds)) from None
        except (OSError, ParseException) as error:
            raise http.BadRequest(f"The body could not be read: {shorten(str(error))}") from None
        raise http.RequestEntityTooLarge(problems.TOO_LARGE.format(most_bytes))

    def _loop_turned_lately(self) -> bool:
        """Whether the event loop, which lets `/health` and newcomers in, has just had a turn."""
        if not self._busy_since:
            self._busy_since = time.perf_counter()
            gevent.get_hub().loop.run_callback(setattr, self, "_busy_since", 0)
        return time.perf_counter() - self._busy_since < _LONGEST_STRETCH

    def _in_turn(self, answer: Callable[[bytes], Reply], body: bytes) -> Reply | None:
        """The answer, or None if no turn came in time."""
        has_to_wait = bool(self._queue)
        self._queue.append(called := Event())
        try:
            if has_to_wait and not called.wait(self.patience):
                return None
            # A pause for every cheap request would add an eighth to its cost.
            if not has_to_wait and not (self is CHEAP and self._loop_turned_lately()):
                gevent.sleep()  # Lets other requests join the queue, and `/health` pass it.
            if self is CHEAP:  # It takes less time than a change of thread would.
                return answer(body)
            if has_to_wait:  # Only then: a caller who has just finished sending looks gone too.
                stop_if_gone()
            reply: Reply = self._thread.apply(copy_context().run, (_in_thread, answer, body))
            return reply
        finally:
            self._queue.remove(called)
            if self._queue:
                self._queue[0].set()


CHEAP = WorkClass(patience=2)  # A millisecond or two.
BULK = WorkClass(patience=2)  # Work that grows with the body, as a large cheap request does.
SLOW = WorkClass(patience=2)  # Up to some tenths of a second.
LONG = WorkClass(patience=5)  # Seconds.
PHOTOS = WorkClass(patience=5, body_seconds=limits.PHOTO_SECONDS, held=limits.HELD_PHOTO_BYTES)


def _in_thread(answer: Callable[[bytes], Reply], body: bytes) -> Reply:
    try:
        return answer(body)
    except Exception as error:  # gevent would print a refusal as if it were a crash.
        return current_app.handle_user_exception(error)


def stop_if_gone(after: float = 0) -> None:
    """Give the request up if its caller has hung up, once it is `after` seconds old."""
    environ = request.environ
    if "gunicorn.socket" not in environ or time.perf_counter() - environ[STARTED] < after:
        return
    with _PlainSocket(fileno=os.dup(environ["gunicorn.socket"].fileno())) as connection:
        try:
            gone = not connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except OSError as error:
            gone = not isinstance(error, BlockingIOError)
    if gone:
        environ[HUNG_UP] = True
        raise http.ServiceUnavailable(problems.OVERLOADED)

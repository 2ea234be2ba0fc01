"""gunicorn's gevent worker, with what it needs to stay responsive and to refuse politely."""

import gc
import os
import sys
import tempfile
from contextlib import suppress
from typing import Any

import gevent
from gunicorn import util
from gunicorn.http.unreader import SocketUnreader
from gunicorn.workers.ggevent import GeventWorker

from gin_api.game.faults import shorten
from gin_api.web import limits, problems
from gin_api.web.lanes import LANES
from gin_api.web.observation import request_log
from gin_api.web.transfer import PIECE_BYTES

_OBJECTS_IN_A_BATCH = 5 * limits.BATCH_HANDS
# After each system call the event loop waits this long for a lane's thread to yield. At
# Python's 5 ms, taking in 200 connections beside a batch would need many seconds.
_SWITCH_SECONDS = 0.0001


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        # The heartbeat file goes here, and the folder may have been cleaned away since the start.
        os.makedirs(tempfile.gettempdir(), exist_ok=True)
        super().__init__(*arguments)

    def init_process(self) -> None:
        gc.set_threshold(_OBJECTS_IN_A_BATCH)  # Or collecting would take half of a batch's time.
        sys.setswitchinterval(_SWITCH_SECONDS)
        SocketUnreader.max_body_chunk = PIECE_BYTES  # Or it reads a megabyte ahead, unclaimed.
        util.write_error = _write_problem  # gunicorn has no setting for its error pages.
        super().init_process()

    def run(self) -> None:
        for lane in LANES.values():
            lane.open()
        super().run()

    def notify(self) -> None:
        super().notify()
        request_log().flush()  # A reader who has caught up need not wait for the next request.

    def handle_request(self, listener: Any, request: Any, connection: Any, address: Any) -> None:
        connection.settimeout(limits.BODY_SECONDS)  # Drops a caller who never takes the reply.
        try:
            super().handle_request(listener, request, connection, address)
        except StopIteration:  # The reply is sent, and the connection is to close.
            _finish(request.body, connection)
            raise
        _finish(request.body, connection)


def _finish(body: Any, connection: Any) -> None:
    """Read what is left of a refused body: closing on it would reset the reply away."""
    with suppress(Exception), gevent.Timeout(limits.BODY_SECONDS, False):
        while not body.failed:
            if not body.read(PIECE_BYTES):
                return
            gevent.sleep()
    _close(connection)
    raise StopIteration


def _close(connection: Any) -> None:
    util.close_graceful(connection, max_drain=limits.BODY_BYTES)


def _write_problem(connection: Any, status: int, reason: str, message: str) -> None:
    """Refuse what is not HTTP, or is past gunicorn's limits, as the routes would."""
    detail = f"The request could not be read as HTTP: {shorten(message)}" if message else reason
    line, headers, body = problems.plain(status, detail, "bad_request" if status == 400 else None)
    fields = "".join(f"{name}: {value}\r\n" for name, value in headers)
    connection.sendall(f"HTTP/1.1 {line}\r\nConnection: close\r\n{fields}\r\n".encode() + body)
    _close(connection)

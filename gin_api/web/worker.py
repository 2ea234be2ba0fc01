"""gunicorn's gevent worker, with what it needs to stay responsive and to refuse politely."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from gunicorn import util
from gunicorn.http.unreader import SocketUnreader
from gunicorn.workers.ggevent import GeventWorker

from gin_api.game.faults import shorten
from gin_api.requests.batch import MOST_HANDS
from gin_api.requests.body import BODY_BYTES
from gin_api.web import limits, metrics, monitoring, problems


class _BoundedQueueHandler(QueueHandler):
    def emit(self, record: logging.LogRecord) -> None:
        if self.queue.qsize() < limits.WAITING_LOG_RECORDS:  # type: ignore[attr-defined]
            self.enqueue(record)
        else:
            metrics.count_lost_lines(record.getMessage().count("\n") + 1)


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        with suppress(OSError):  # Temporary folders may have been cleaned away since the start.
            os.makedirs(os.environ["PROMETHEUS_MULTIPROC_DIR"], 0o700, exist_ok=True)
        super().__init__(*arguments)

    def init_process(self) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Or one that came now would be missed.
        gc.set_threshold(5 * MOST_HANDS)  # Or collecting would take half a batch's time.
        # After each system call the event loop waits this long for a thread to yield. At
        # Python's 5 ms, taking in 200 connections beside a batch would need many seconds.
        sys.setswitchinterval(0.0001)
        SocketUnreader.max_body_chunk = limits.PIECE_BYTES  # Or it reads a megabyte ahead.
        util.write_error = _write_problem  # gunicorn has no setting for its error pages.
        for log in (monitoring.log, self.log.error_log):  # A log that is not read blocks.
            lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
            QueueListener(lines, *log.handlers).start()  # Before gevent, so it is a real thread.
            log.handlers = [_BoundedQueueHandler(lines)]
        metrics.reserve_files()
        super().init_process()

    def patch(self) -> None:
        # logging takes this lock as Python exits, when gevent's stand-in for it no longer works.
        lock = vars(logging)["_lock"]
        super().patch()
        vars(logging)["_lock"] = lock

    def load_wsgi(self) -> None:
        super().load_wsgi()
        app = self.wsgi  # type: ignore[has-type]

        def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            connection = environ["gunicorn.socket"]
            connection.settimeout(None)  # Each class of work has its own time for the body.
            try:
                reply: Iterable[bytes] = app(environ, start_response)
                return reply
            finally:
                connection.settimeout(limits.BODY_SECONDS)

        self.wsgi = serve

    def handle_request(self, listener: Any, request: Any, connection: Any, address: Any) -> None:
        connection.settimeout(limits.BODY_SECONDS)  # Drops a caller who never takes the reply.
        try:
            super().handle_request(listener, request, connection, address)
        finally:  # Closing on the rest of a refused body would reset the reply away.
            with suppress(Exception), gevent.Timeout(limits.BODY_SECONDS, TimeoutError):
                while not request.body.failed and request.body.read(limits.PIECE_BYTES):
                    gevent.sleep()


def _write_problem(connection: Any, status: int, reason: str, message: str) -> None:
    """Refuse what is not HTTP, or is past gunicorn's limits, as the routes would."""
    detail = f"The request could not be read as HTTP: {shorten(message)}" if message else reason
    reply = problems.problem(status, detail, "bad_request" if status == 400 else "")
    head = f"HTTP/1.1 {reply.status}\r\nConnection: close\r\n{reply.headers}"
    connection.sendall(head.encode() + reply.data)
    util.close_graceful(connection, max_drain=BODY_BYTES)

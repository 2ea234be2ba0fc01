"""The service under gunicorn."""

import gc
import logging
import os
import resource
import signal
import sys
from contextlib import suppress
from itertools import count
from typing import Any

from gin_api.web import limits
from gin_api.web.outlet import Outlet
from gin_api.web.settings import read_settings

_OWN_FILES = 64  # What a worker may have open besides its connections.


def gunicorn_options() -> dict[str, Any]:
    """gunicorn's settings. Call this before the application is imported."""
    settings = read_settings()
    os.environ["WEB_CONCURRENCY"] = str(settings.workers)  # gunicorn fails on an empty one.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Nothing here uses numpy's threads.
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    return {
        "bind": f"{host}:{settings.port}",
        "workers": settings.workers,
        # A half-sent request holds a greenlet, where it would hold a whole sync worker.
        "worker_class": "gin_api.web.worker.Worker",
        "worker_connections": _make_room_for_connections(),
        "backlog": limits.CONNECTIONS,
        "keepalive": limits.HEADER_SECONDS,
        "graceful_timeout": 20,
        "control_socket_disable": True,
        "preload_app": True,  # The workers share one copy of the kernels.
        "on_starting": _on_starting,
        "pre_fork": _before_fork,
        "post_fork": _after_fork,
    }


def _make_room_for_connections() -> int:
    """Raise the limit on open files, which is often 1,024, and say how many connections fit."""
    wanted = limits.CONNECTIONS + _OWN_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed - _OWN_FILES


def _on_starting(master: Any) -> None:
    # To gunicorn SIGHUP means reload, so it would outlive its terminal. `nohup` asks for that.
    if _has_terminal() and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        master.handle_hup = master.handle_term
    if sys.stderr is not None:
        blocking, sys.stderr = sys.stderr, Outlet(sys.stderr.fileno())
        for handler in master.log.error_log.handlers:
            if isinstance(handler, logging.StreamHandler) and handler.stream is blocking:
                handler.setStream(sys.stderr)


def _has_terminal() -> bool:
    with suppress(OSError), open(os.ctermid(), "rb", buffering=0):
        return True
    return any(map(os.isatty, range(3)))


def _before_fork(master: Any, worker: Any) -> None:
    gc.freeze()  # Or the collector would touch, and so copy, the pages that the workers share.
    taken = {other.metrics_row for other in master.WORKERS.values()}
    worker.metrics_row = next(row for row in count() if row not in taken)


def _after_fork(_master: Any, worker: Any) -> None:
    from gin_api.web import metrics  # Here, since numpy must wait for OPENBLAS_NUM_THREADS.

    # A worker that is still booting would miss SIGTERM, and hold the shutdown up.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    metrics.use_row(worker.metrics_row % metrics.ROWS)


def serve() -> None:
    options = gunicorn_options()

    # Both read the environment as they are imported.
    from gunicorn.app.base import BaseApplication

    from gin_api.web.app import create_app

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> object:
            return create_app()

    Server().run()

"""The service under gunicorn."""

import atexit
import gc
import os
import resource
import shutil
import tempfile
from functools import cache
from typing import Any

from gin_api.web import limits
from gin_api.web.settings import read_settings

_OWN_FILES = 64  # What a worker may have open besides its connections.


@cache
def gunicorn_options() -> dict[str, Any]:
    """gunicorn's settings. Call this before the application is imported."""
    settings, master = read_settings(), os.getpid()
    os.environ["WEB_CONCURRENCY"] = str(settings.workers)  # gunicorn fails on an empty one.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Nothing here uses numpy's threads.
    metrics = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="gin-api-")
    atexit.register(lambda: shutil.rmtree(metrics, True) if os.getpid() == master else None)
    # The limit on open files is often 1,024, and may be raised as far as its hard limit.
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    files = min(x for x in (limits.CONNECTIONS + _OWN_FILES, hard) if x != resource.RLIM_INFINITY)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    return {
        "bind": f"{host}:{settings.port}",
        "workers": settings.workers,
        # A half-sent request holds a greenlet, where it would hold a whole sync worker.
        "worker_class": "gin_api.web.worker.Worker",
        "worker_connections": files - _OWN_FILES,
        "backlog": limits.CONNECTIONS,
        "keepalive": limits.HEADER_SECONDS,
        "graceful_timeout": 8,  # `docker stop` kills after 10.
        "control_socket_disable": True,
        "preload_app": True,  # The workers share one copy of the kernels.
        "when_ready": _when_ready,
    }


def _when_ready(master: Any) -> None:
    gc.freeze()  # Or the collector would touch, and so copy, the pages that the workers share.
    # To gunicorn SIGHUP means reload, so it would outlive its terminal.
    if any(map(os.isatty, range(3))):
        master.handle_hup = master.handle_term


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

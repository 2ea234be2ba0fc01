"""The `gin-api` command: the service under gunicorn."""

import argparse
import atexit
import gc
import os
import shutil
import signal
import tempfile
from typing import Any

from gin_api import __version__
from gin_api.web import limits
from gin_api.web.settings import read_settings

_OBJECTS_IN_A_BATCH = 5 * limits.BATCH_HANDS

_HELP = """\
Serve gin-api over HTTP. The settings come from the environment:

  HOST             the address to listen on (127.0.0.1)
  PORT             the port (8000)
  WEB_CONCURRENCY  worker processes (one for each core that the process may use)
  CORS_ORIGINS     origins whose pages may call the API, or * (none)
"""


def gunicorn_options() -> dict[str, Any]:
    """gunicorn's settings. Call this before the application is imported."""
    settings = read_settings()
    os.environ["WEB_CONCURRENCY"] = str(settings.workers)  # gunicorn fails on an empty one.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Nothing here uses numpy's threads.
    _share_metrics()
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    return {
        "bind": f"{host}:{settings.port}",
        "workers": settings.workers,
        # A half-sent request holds a greenlet, where it would hold a whole sync worker.
        "worker_class": "gevent",
        "keepalive": limits.HEADER_SECONDS,
        "graceful_timeout": 20,
        "control_socket_disable": True,
        "preload_app": True,  # The workers share one copy of the kernels.
        "pre_fork": _calm_the_collector,
        # A worker that is still booting would miss SIGTERM, and hold the shutdown up.
        "post_fork": lambda _master, _worker: signal.signal(signal.SIGTERM, signal.SIG_DFL),
    }


def _calm_the_collector(_master: object, _worker: object) -> None:
    gc.freeze()  # Or it would touch, and so copy, the pages that the workers share.
    gc.set_threshold(_OBJECTS_IN_A_BATCH)  # Or it would take half of a batch's time.


def _share_metrics() -> None:
    """Give the workers a folder for their counts, so that any one can report them all."""
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        return
    folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="gin-api-metrics-")
    master = os.getpid()

    @atexit.register
    def remove_folder() -> None:
        if os.getpid() == master:  # Workers inherit this handler.
            shutil.rmtree(folder, ignore_errors=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="gin-api", description=_HELP, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--version", action="version", version=__version__)
    parser.parse_args()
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

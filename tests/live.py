"""A real server for tests and benchmarks to call."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
GIN_API = str(Path(sys.executable).with_name("gin-api"))
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Server:
    url: str
    port: int
    process: subprocess.Popen
    log: Path


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(url, body=None, headers=None):
    """The status, headers and bytes of the reply."""
    data = None if body is None else json.dumps(body).encode()
    try:
        with OPENER.open(urllib.request.Request(url, data, headers or {}), timeout=60) as reply:
            return reply.status, reply.headers, reply.read()
    except urllib.error.HTTPError as error:
        return error.code, error.headers, error.read()


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)


@contextmanager
def serve(port=None, command=(GIN_API,), **env):
    port = port or free_port()
    url = f"http://127.0.0.1:{port}"
    settings = {"HOST": "127.0.0.1", "PORT": str(port), "WEB_CONCURRENCY": "2"}
    with tempfile.NamedTemporaryFile("a", suffix=".log") as log:
        process = subprocess.Popen(
            command, cwd=ROOT, env=os.environ | settings | env, stdout=log, stderr=log
        )

        def is_up():
            assert process.poll() is None, Path(log.name).read_text()
            try:
                return fetch(f"{url}/health")[0] == 200
            except OSError:
                return False

        try:
            wait_until(is_up)
            yield Server(url, port, process, Path(log.name))
        finally:
            process.terminate()
            process.wait(timeout=60)

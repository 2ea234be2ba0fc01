"""A real server on loopback, for benchmarks and tests to call."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from email.message import Message
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

ROOT = Path(__file__).parent.parent
GIN_API = str(Path(sys.executable).with_name("gin-api"))
GUNICORN = str(Path(sys.executable).with_name("gunicorn"))
_NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Server:
    url: str
    port: int
    process: subprocess.Popen[bytes]
    log: Path

    def connect(self, sent: bytes) -> socket.socket:
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        connection.sendall(sent)
        return connection

    def workers(self) -> list[int]:
        listed = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True)
        return [int(pid) for pid in listed.stdout.split()]

    def worker_megabytes(self, measure: str = "VmRSS") -> float:
        """The first worker's memory, by a name in Linux's /proc/PID/status. VmHWM is the peak."""
        status = Path(f"/proc/{self.workers()[0]}/status").read_text()
        return int(re.findall(rf"{measure}:\s+(\d+)", status)[0]) * 1024 / 1e6

    def metric(self, name: str, **labels: str) -> float:
        """The sum of the samples that have these labels."""
        families = text_string_to_metric_families(fetch(f"{self.url}/metrics")[2].decode())
        samples = (sample for family in families for sample in family.samples)
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def fetch(
    url: str, body: object = None, headers: dict[str, str] | None = None
) -> tuple[int, Message, bytes]:
    """The reply's status, headers and bytes. A `body` is posted, as JSON unless it is bytes."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    try:
        with _NO_PROXY.open(urllib.request.Request(url, data, headers or {}), timeout=60) as reply:
            return reply.status, reply.headers, reply.read()
    except urllib.error.HTTPError as error:
        return error.code, error.headers, error.read()


def is_up(url: str) -> bool:
    try:
        return fetch(f"{url}/health")[0] == 200
    except OSError:
        return False


def wait_until(condition: Callable[[], object], seconds: float = 240) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("gave up waiting")
        time.sleep(0.02)


@contextmanager
def serve(
    port: int | None = None, command: Sequence[str] = (GIN_API,), cwd: Path = ROOT, **env: str
) -> Iterator[Server]:
    port = port or free_port()
    url = f"http://127.0.0.1:{port}"
    settings = os.environ | {"HOST": "127.0.0.1", "PORT": str(port), "WEB_CONCURRENCY": "2"} | env
    with tempfile.NamedTemporaryFile("a", suffix=".log") as log:
        process = subprocess.Popen(command, cwd=cwd, env=settings, stdout=log, stderr=log)
        try:
            wait_until(lambda: process.poll() is not None or is_up(url))
            if process.poll() is not None:
                raise RuntimeError(Path(log.name).read_text())
            yield Server(url, port, process, Path(log.name))
        finally:
            process.terminate()
            process.wait(timeout=60)

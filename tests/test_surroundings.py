"""The server goes on, or stops altogether, whatever happens to its terminal, logs and folders."""

import json
import os
import pty
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager

import pytest

from benchmarks.live import GIN_API, fetch, free_port, is_up, serve, wait_until
from gin_api.web.outlet import Outlet


@contextmanager
def started(command=(GIN_API,), **streams):
    port = free_port()
    settings = os.environ | {"HOST": "127.0.0.1", "PORT": str(port), "WEB_CONCURRENCY": "1"}
    streams.setdefault("stdin", subprocess.DEVNULL)
    with subprocess.Popen(command, env=settings, start_new_session=True, **streams) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_up(f"http://127.0.0.1:{port}"))
            yield process, f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
            process.wait(30)


def answers(url, count):
    long_id = {"X-Request-ID": "x" * 128}
    return {fetch(f"{url}/health", None, long_id)[0] for _ in range(count)} == {200}


def test_a_log_that_is_unread_and_then_closed_stops_nothing():
    with started(stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as (process, url):
        assert answers(url, 600)  # Twice what a pipe holds.
        assert fetch(f"{url}/{'x' * 9000}")[0] == 414  # gunicorn reports this on standard error.
        lines = (line for line in process.stdout if b"xxxx" in line and line.startswith(b"{"))
        assert [json.loads(next(lines))["status"] for _ in range(600)] == [200] * 600
        process.stdout.close()
        assert answers(url, 5)
    assert process.returncode == 0


def test_a_server_with_no_standard_output_answers():
    with started(["sh", "-c", 'exec "$0" >&- 2>&-', GIN_API]) as (_, url):
        assert answers(url, 5)


@pytest.mark.parametrize("pair", [os.pipe, pty.openpty, lambda: [s.detach() for s in socket.socketpair()]])  # fmt: skip
def test_an_unread_outlet_keeps_so_much_and_never_blocks(pair):
    reader, writer = pair()
    outlet = Outlet(writer)
    kept = [outlet.send(b"x" * 150 + b"\n") for _ in range(20_000)]
    assert (all(kept[:5_000]), kept[-1]) == (True, False)
    os.close(reader)
    outlet.send(b"to nobody\n")


@pytest.mark.parametrize("nohup", [False, True])
def test_closing_the_terminal_stops_the_server_unless_under_nohup(nohup):
    window, terminal = pty.openpty()
    # A session leader that opens a terminal is controlled by it.
    script = ("trap '' HUP; " if nohup else "") + 'exec "$0" <>"$1" >&0 2>&0'
    with started(["sh", "-c", script, GIN_API, os.ttyname(terminal)]) as (process, url):
        os.close(terminal)
        os.close(window)
        if nohup:
            assert answers(url, 50)
            assert process.poll() is None
        else:
            assert process.wait(30) == 0
            assert not is_up(url)


def test_the_metrics_and_new_workers_need_no_folder(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    folders = {"TMPDIR": str(temporary), "PROMETHEUS_MULTIPROC_DIR": str(tmp_path / "missing")}
    with serve(WEB_CONCURRENCY="1", **folders) as server:
        for count in (1, 2):
            assert fetch(f"{server.url}/v1/rules")[0] == 200
            assert server.metric("gin_api_requests_total", route="/v1/rules") == count
            assert list(temporary.iterdir()) == []
            shutil.rmtree(temporary)
            [worker] = server.workers()
            os.kill(worker, signal.SIGKILL)
            wait_until(lambda worker=worker: server.workers() not in ([], [worker]), 30)

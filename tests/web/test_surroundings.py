"""The server goes on, or stops altogether, whatever happens to its terminal, logs and folders."""

import json
import os
import pty
import re
import resource
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.live import GIN_API, fetch, free_port, is_up, serve, wait_until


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


def test_lines_past_the_bound_are_lost_and_counted():
    script = (
        "from gin_api.web import limits, server; limits.WAITING_LOG_RECORDS = 5; server.serve()"
    )
    with started([sys.executable, "-c", script], stdout=subprocess.PIPE) as (process, url):
        assert answers(url, 600)
        lost = re.search(rb"^gin_api_log_lines_lost_total (\d+)", fetch(f"{url}/metrics")[2], re.M)
        assert 0 < int(lost[1]) < 600
        process.stdout.close()


@pytest.mark.parametrize("nohup", ["", "nohup"])
def test_closing_the_terminal_stops_the_server_unless_under_nohup(nohup, tmp_path):
    window, terminal = pty.openpty()
    # A session leader that opens a terminal is controlled by it.
    script = f'exec <>"$1" >&0 2>&0; exec {nohup} "$0"'
    command = ["sh", "-c", script, GIN_API, os.ttyname(terminal)]
    with started(command, cwd=tmp_path) as (process, url):
        os.close(terminal)
        os.close(window)
        if nohup:
            assert answers(url, 50)
            assert process.poll() is None
        else:
            assert process.wait(30) == 0
            assert not is_up(url)


def test_the_server_outlasts_a_cleaned_temporary_folder_and_leaves_nothing_there(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    folders = {"TMPDIR": str(temporary), "PROMETHEUS_MULTIPROC_DIR": str(tmp_path / "missing")}
    with serve(WEB_CONCURRENCY="1", **folders) as server:
        shutil.rmtree(temporary)
        assert [fetch(server.url + path)[0] for path in ("/v1/rules", "/metrics")] == [200, 200]
        shutil.rmtree(temporary)
        [worker] = server.workers()
        os.kill(worker, signal.SIGKILL)
        wait_until(lambda: server.workers() not in ([], [worker]), 30)
        assert fetch(f"{server.url}/v1/rules")[0] == 200
        assert server.metric("gin_api_requests_total", route="/v1/rules") == 1
    assert list(temporary.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="it sets another process's limits")
def test_a_worker_that_cannot_write_its_metrics_answers():
    with started(stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as (process, url):
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, 0))
        os.kill(int(subprocess.check_output(["pgrep", "-P", str(process.pid)])), signal.SIGKILL)
        assert answers(url, 3)
        assert fetch(f"{url}/v1/analyze", {"hand": "AC"})[0] == 200
        process.terminate()
        assert process.stdout.read().count(b"This worker keeps no metrics") == 1


def test_a_workers_metrics_have_their_room_on_the_disk_before_they_are_mapped(tmp_path):
    """A write to a hole in a mapped file is a SIGBUS, once the disk is full."""
    with serve(WEB_CONCURRENCY="1", TMPDIR=str(tmp_path)) as server:
        files = [file.stat() for file in tmp_path.glob(f"*/*_{server.workers()[0]}.db")]
    assert [512 * file.st_blocks >= file.st_size for file in files] == [True, True]

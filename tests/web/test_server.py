"""The service under real gunicorn."""

import http.client
import itertools
import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from tests.installed import check_every_route
from tests.live import GIN_API, GUNICORN, ROOT, fetch, is_up, serve, wait_until
from tests.pictures import TINY_PICTURE

HAND = {"hand": "AC 2C 3C KD"}
HALF_A_BODY = b'POST /v1/analyze HTTP/1.1\r\nHost: x\r\nContent-Length: 14\r\n\r\n{"hand":'


def test_gunicorn_app_app_serves_every_route_with_cors_when_asked():
    allowed = ["https://cards.example", "capacitor://localhost", "http://[::1]:3000"]
    others = ["https://cards.example.org", "http://1:3000", "http://[::1]:30001"]
    with serve(command=(GUNICORN, "app:app"), CORS_ORIGINS=", ".join(allowed)) as server:
        check_every_route(server.url)
        for body, origin in itertools.product([HAND, {}], allowed + others):
            headers = fetch(f"{server.url}/v1/analyze", body, {"Origin": origin})[1]
            assert headers["Access-Control-Allow-Origin"] == (origin if origin in allowed else None)


def test_cors_is_off_by_default(server):
    headers = fetch(f"{server}/v1/analyze", HAND, {"Origin": "https://cards.example"})[1]
    assert "Access-Control-Allow-Origin" not in headers


@pytest.mark.parametrize(
    ("name", "given"),
    [("PORT", "eighty"), ("PORT", "70000"), ("WEB_CONCURRENCY", "0"), ("HOST", "a:80"), ("CORS_ORIGINS", "a.example")],
)  # fmt: skip
def test_a_bad_setting_stops_the_start(name, given):
    run = subprocess.run([GIN_API], env=os.environ | {name: given}, capture_output=True, timeout=60)
    assert run.returncode == 1
    assert run.stderr.decode().startswith(f"gin-api: {name} must be")


def test_each_request_logs_one_line_with_its_id_and_no_cards(live):
    sane = fetch(f"{live.url}/v1/analyze?KD", HAND, {"X-Request-ID": "trace-1"})[1]["X-Request-ID"]
    made = fetch(f"{live.url}/KD", None, {"X-Request-ID": '"><b>'})[1]["X-Request-ID"]
    assert (sane, made.isalnum()) == ("trace-1", True)
    wait_until(lambda: made in live.log.read_text(), 10)
    lines = [json.loads(line) for line in live.log.read_text().splitlines() if line[:1] == "{"]
    ours = [(x["route"], x["status"]) for x in lines if x["request_id"] in (sane, made)]
    assert ours == [("/v1/analyze", 200), ("other", 404)]
    assert "KD" not in live.log.read_text()


def test_an_oversize_chunked_body_is_refused(live):
    connection = http.client.HTTPConnection("127.0.0.1", live.port, timeout=60)
    connection.request("POST", "/v1/analyze", iter([b'{"hand": "AC"}', b" " * 2**21]))
    assert connection.getresponse().status == 413


def test_a_body_whose_chunks_are_broken_is_refused(live):
    sent = b"POST /v1/analyze HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"
    with live.connect(sent) as connection:
        assert connection.recv(12) == b"HTTP/1.1 400"


@pytest.mark.parametrize(
    ("route", "framing", "body"),
    [
        ("analyze", "Content-Length: 15", b'{"hand": "AC"}'),
        ("analyze", "Content-Length: 90000", b'{"hand": "AC"}' + b" " * 50_000),
        ("analyze", "Transfer-Encoding: chunked", b'e\r\n{"hand": "AC"}\r\n'),
        ("photo", "Content-Length: 9000", TINY_PICTURE),
    ],
    ids=range(4),
)
def test_a_body_that_is_cut_short_is_refused_though_it_reads_as_whole(live, route, framing, body):
    head = f"POST /v1/{route} HTTP/1.1\r\nHost: x\r\n{framing}\r\n\r\n"
    with live.connect(head.encode() + body) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(12) == b"HTTP/1.1 400"


def test_a_photo_may_pause_for_longer_than_another_body():
    script = "from gin_api.web import limits, server; limits.BODY_SECONDS = 0.2; server.serve()"
    head = f"POST /v1/photo HTTP/1.1\r\nHost: x\r\nContent-Length: {len(TINY_PICTURE)}\r\n\r\n"
    with (
        serve(command=[sys.executable, "-c", script], WEB_CONCURRENCY="1") as server,
        server.connect(head.encode() + TINY_PICTURE[:9]) as photo,
        server.connect(HALF_A_BODY) as other,
    ):
        assert other.recv(12) == b"HTTP/1.1 408"
        time.sleep(0.3)
        photo.sendall(TINY_PICTURE[9:])
        assert photo.recv(12) == b"HTTP/1.1 200"


def test_an_oversize_body_is_refused_to_a_caller_who_sends_it_all_first(live):
    assert fetch(f"{live.url}/v1/analyze", b" " * 2**24)[0] == 413


@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        (b"hello\r\n\r\n", 400, "bad_request"),
        (b"GET / HTTP/1.1\r\nHost: x\r\n\xff: x\r\n\r\n", 400, "bad_request"),
        (b"GET /" + b"x" * 50_000 + b" HTTP/1.1\r\nHost: x\r\n\r\n", 414, "uri_too_long"),
        (b"GET / HTTP/1.1\r\nHost: " + b"x" * 50_000 + b"\r\n\r\n", 431, "headers_too_large"),
    ],
    ids=range(4),
)
def test_what_gunicorn_refuses_is_a_problem_too(live, sent, status, code):
    with live.connect(sent) as connection:
        (reply := http.client.HTTPResponse(connection)).begin()
        assert (reply.status, reply.headers["Content-Type"]) == (status, "application/problem+json")
        problem = json.load(reply)
    assert (problem["status"], problem["errors"][0]["code"]) == (status, code)


def test_stalled_clients_block_nobody_and_are_dropped(live):
    with ExitStack() as stack:
        stalls = [b"POST /v1/ana", HALF_A_BODY] * 50
        stalled = [stack.enter_context(live.connect(sent)) for sent in stalls]
        assert fetch(f"{live.url}/v1/analyze", HAND)[0] == 200
        stalled[1].sendall(b'"AC"} ')  # Still open, so the request above did not wait it out.
        assert stalled[1].recv(12) == b"HTTP/1.1 200"
        assert {connection.recv(12) for connection in stalled[0::2]} == {b""}
        assert {connection.recv(12) for connection in stalled[3::2]} == {b"HTTP/1.1 408"}


def test_killed_workers_are_replaced_and_the_metrics_span_them_all():
    with serve() as server:
        for count in (10, 20):
            wait_until(lambda: len(server.workers()) == 2)
            assert [fetch(f"{server.url}/v1/analyze", HAND)[0] for _ in range(10)] == [200] * 10
            for name in ("requests_total", "request_duration_seconds_count"):
                assert server.metric(f"gin_api_{name}", route="/v1/analyze") == count
            killed = set(server.workers())
            for worker in killed:
                os.kill(worker, signal.SIGKILL)
            wait_until(lambda killed=killed: not killed & set(server.workers()))


def test_sigterm_finishes_a_request_in_flight():
    with serve(WEB_CONCURRENCY="1") as server, server.connect(HALF_A_BODY) as busy:
        assert is_up(server.url)  # Connections are taken in order, so the worker has `busy`.
        server.process.terminate()
        wait_until(lambda: not is_up(server.url))
        busy.sendall(b'"AC"} ')
        assert busy.recv(12) == b"HTTP/1.1 200"
        assert server.process.wait(60) == 0
        assert "graceful timeout" not in server.log.read_text()
        assert "Traceback" not in server.log.read_text()


def test_the_warm_up_reaches_every_kernel_that_a_request_can(client):
    """A kernel that is first needed later would stall a request while it compiled."""
    command = [sys.executable, "-m", "tests.web.late_kernels"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr + run.stdout


def test_schemathesis_finds_no_500_and_nothing_outside_the_spec(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server}/openapi.yaml"]
    command += ["--url", server, "--checks", f"{checks},response_schema_conformance"]
    command += ["--seed", "1", "--max-examples", os.environ.get("FUZZ_EXAMPLES", "15")]
    if "FUZZ_EXAMPLES" not in os.environ:  # The sweep of boundary values takes minutes.
        command += ["--phases", "examples,fuzzing"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    print(run.stdout)

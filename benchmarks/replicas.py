"""Two replicas behind `deploy/nginx.conf`: equal advice, overload, and the loss of one.

Needs nginx, wrk and openssl.
"""

import base64
import os
import signal
import ssl
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPResponse, HTTPSConnection
from pathlib import Path

from benchmarks.workload import advice_requests, wrk
from tests.crowd import posting, send, statuses
from tests.live import ROOT, Server, fetch, free_port, serve, wait_until

_AUTHORIZED = {"Authorization": "Basic " + base64.b64encode(b"caller:secret").decode()}
_ORIGIN = "https://cards.example"
_CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem "
    "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
)


@contextmanager
def _proxy(replicas: Sequence[Server], folder: Path) -> Iterator[int]:
    """The example configuration as it stands, but for its addresses."""
    port = free_port()
    config = (ROOT / "deploy/nginx.conf").read_text().replace("8443", f"127.0.0.1:{port}")
    for example, replica in zip((":8001 ", ":8002 "), replicas, strict=True):
        config = config.replace(example, f":{replica.port} ")
    (folder / "nginx.conf").write_text(config)
    (folder / "callers.htpasswd").write_text("caller:{PLAIN}secret\n")
    subprocess.run(_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    folder.chmod(0o755)
    command = ["nginx", "-p", str(folder), "-c", "nginx.conf", "-g", "daemon off;"]
    with subprocess.Popen(command) as nginx:
        try:
            wait_until((folder / "nginx.pid").exists, 10)
            yield port
        finally:
            nginx.terminate()


def _readable(reply: HTTPResponse) -> str:
    names = ("Access-Control-Allow-Origin", "Access-Control-Expose-Headers", "Retry-After")
    return "; ".join(f"{name}: {reply.headers.get_all(name)}" for name in names)


def _at_the_door(port: int, trust: ssl.SSLContext) -> None:
    connection = HTTPSConnection("127.0.0.1", port, context=trust)
    preflight = {"Origin": _ORIGIN, "Access-Control-Request-Method": "POST"}
    preflight["Access-Control-Request-Headers"] = "authorization"
    for method in ("OPTIONS", "POST"):
        connection.request(method, "/v1/advice", headers=preflight)
        (reply := connection.getresponse()).read()
        allowed = reply.headers["Access-Control-Allow-Headers"]
        print(f"{method} without a password: {reply.status}; headers allowed: {allowed}")
        print(f"  {_readable(reply)}")


def _overload(port: int, trust: ssl.SSLContext, request: dict[str, object]) -> None:
    deep = posting("/v1/advice", request | {"effort": "deep"}, **_AUTHORIZED)
    cheap = posting("/v1/analyze", {"hand": "AC"}, **_AUTHORIZED)
    answers = send(port, [*[deep] * 9, cheap] * 100, per_second=180, trust=trust)
    cheap_answers = answers[9::10]
    del answers[9::10]
    print(f"at the rate limit, deep: {statuses(answers)}; cheap: {statuses(cheap_answers)}")
    print(f"a burst past it: {statuses(send(port, [cheap] * 900, trust=trust))}")
    connection, seen = HTTPSConnection("127.0.0.1", port, context=trust), {}
    for _ in range(1000):
        connection.request("GET", "/health", headers=_AUTHORIZED | {"Origin": _ORIGIN})
        (reply := connection.getresponse()).read()
        seen[reply.status] = _readable(reply)
    print(*(f"  {status}: {headers}" for status, headers in seen.items()), sep="\n")


def main() -> None:
    requests = advice_requests(10)
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(WEB_CONCURRENCY="1", PYTHONHASHSEED="1", CORS_ORIGINS=_ORIGIN) as one,
        serve(WEB_CONCURRENCY="1", PYTHONHASHSEED="2", CORS_ORIGINS=_ORIGIN) as other,
        _proxy([one, other], Path(folder)) as port,
    ):
        replies = [[fetch(f"{s.url}/v1/advice", r)[::2] for s in (one, other)] for r in requests]
        equal = sum(first == second and first[0] == 200 for first, second in replies)
        print(f"byte-equal advice: {equal} of {len(requests)}")

        trust = ssl.create_default_context(cafile=Path(folder, "cert.pem"))
        _at_the_door(port, trust)
        _overload(port, trust, requests[0])
        time.sleep(2)  # For the rate limit to forget the burst.

        url = f"https://127.0.0.1:{port}/v1/advice"
        with ThreadPoolExecutor() as pool:
            before = one.log.read_text().count("/v1/advice")
            # Deep, so that two replicas stay under the rate limit.
            deep = [request | {"effort": "deep"} for request in requests]
            load = pool.submit(wrk, url, deep, 6, 8, _AUTHORIZED)
            time.sleep(3)
            served = one.log.read_text().count("/v1/advice") - before
            for pid in (one.process.pid, *one.workers()):
                os.kill(pid, signal.SIGKILL)
        result = load.result()
        print(
            f"a replica killed after {served} replies: {result.failed} of {result.requests} failed"
        )


if __name__ == "__main__":
    main()

"""A worker with more than it can do. `benchmarks.overload` has the timings."""

import json
import socket
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from gin_api.requests.batch import MOST_HANDS
from gin_api.requests.body import BODY_BYTES, read_json
from gin_api.web import limits
from gin_api.web.examples import EXAMPLES
from tests.crowd import posting, send, statuses
from tests.live import GUNICORN, fetch, is_up, serve, wait_until
from tests.pictures import TINY_PICTURE

ORIGIN = "https://cards.example"
BATCH, ADVICE = "/v1/analyze/batch", "/v1/advice"
REVIEW, PHOTO = "/v1/review", "/v1/photo"
LARGE = b" " * 2**20
WORK = dict.fromkeys(EXAMPLES, "cheap") | {BATCH: "bulk", ADVICE: "dear", "/v1/game": "dear", REVIEW: "long", f"{REVIEW}/game": "long", PHOTO: "photos"}  # fmt: skip
SPELLINGS = [
    BATCH,
    "/" + BATCH,
    "///" + BATCH,
    BATCH + "?x=1",
    BATCH + "#x",
    "/v1/analyze/%62atch",
    "/v1%2Fanalyze%2fbatch",
    "/%2Fv1/analyze/batch",
    "http://x" + BATCH,
    "http://x/" + BATCH,
]


def example(path):
    return TINY_PICTURE if path == PHOTO else next(iter(EXAMPLES[path].values()))


@pytest.fixture(scope="module")
def worker():
    command = (GUNICORN, "tests.web.jammed:app")
    with serve(command=command, WEB_CONCURRENCY="1", CORS_ORIGINS=ORIGIN) as server:
        yield server


@pytest.fixture
def blocked(worker, tmp_path):
    @contextmanager
    def class_of(path):
        hold = tmp_path / "hold"
        with worker.connect(posting(path, example(path), **{"X-Hold-While": hold})) as holder:
            wait_until(hold.exists, 30)
            try:
                yield
            finally:
                hold.unlink()
            assert holder.recv(12) == b"HTTP/1.1 200"

    return class_of


def assert_overloaded(status, headers, body):
    assert (status, headers["Content-Type"]) == (503, "application/problem+json")
    assert (headers["Retry-After"], json.loads(body)["errors"][0]["code"]) == ("1", "overloaded")


@pytest.mark.parametrize("path", WORK)
def test_blocked_work_sheds_unparsed_and_holds_up_no_other(worker, blocked, path):
    shed = worker.metric("gin_api_requests_shed_total", route=path)
    with blocked(path):
        assert_overloaded(*fetch(worker.url + path, b"not JSON"))
        assert fetch(f"{worker.url}/health")[0] == 200
        for other in {work: other for other, work in WORK.items()}.values():
            if WORK[other] != WORK[path]:
                assert fetch(worker.url + other, example(other))[0] == 200
    assert fetch(worker.url + path, example(path))[0] == 200
    assert worker.metric("gin_api_requests_shed_total", route=path) == shed + 1


@pytest.mark.parametrize("path", SPELLINGS)
def test_every_spelling_of_a_path_has_its_routes_limits(worker, blocked, path):
    def status(request):
        return send(worker.port, [request])[0].status

    shed = worker.metric("gin_api_requests_shed_total", route=BATCH)
    assert status(posting(path, example(BATCH))) == 200
    assert status(posting(path, LARGE * 2 + b" ")) == 413
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n"
    assert status(head.encode() + (b"100000\r\n" + LARGE + b"\r\n") * 3 + b"0\r\n\r\n") == 413
    with blocked(BATCH):
        assert status(posting(path, example(BATCH))) == 503
    assert worker.metric("gin_api_requests_shed_total", route=BATCH) == shed + 1


def test_a_stalled_body_times_out_under_every_spelling(worker):
    with ExitStack() as stack:
        sent = [posting(path, example(BATCH))[:-1] for path in SPELLINGS]
        stalled = [stack.enter_context(worker.connect(request)) for request in sent]
        assert fetch(worker.url + BATCH, example(BATCH))[0] == 200
        assert {connection.recv(12) for connection in stalled} == {b"HTTP/1.1 408"}


def test_a_review_stops_between_decisions_once_its_caller_has_gone(worker, tmp_path):
    dropped, hold = worker.metric("gin_api_requests_dropped_total", route=REVIEW), tmp_path / "hold"
    with worker.connect(posting(REVIEW, example(REVIEW), **{"X-Hold-Each-Decision": hold})):
        wait_until(hold.exists, 30)
    time.sleep(0.6)  # A review is never given up in its first half second.
    hold.unlink()
    wait_until(lambda: worker.metric("gin_api_requests_dropped_total", route=REVIEW) > dropped, 30)
    assert not hold.exists()  # A second decision would have made it again.


def test_a_large_cheap_request_waits_with_the_batches(worker, blocked):
    with blocked(BATCH):
        assert_overloaded(*fetch(f"{worker.url}/v1/analyze", b'{"hand": "AC"}' + LARGE))


def test_a_page_from_another_site_can_read_a_refusal(worker, blocked):
    names = ("Access-Control-Allow-Origin", "Access-Control-Expose-Headers")
    for origin in (ORIGIN, "https://other.example"):
        answered = fetch(worker.url + ADVICE, {}, {"Origin": origin})[1]
        with blocked(ADVICE):
            shed = fetch(worker.url + ADVICE, {}, {"Origin": origin})[1]
        assert [shed[name] for name in names] == [answered[name] for name in names]
        assert ("Retry-After" in shed.get(names[1], "")) == (origin == ORIGIN)


def test_everybody_in_a_crowd_hears_the_refusal(worker, blocked):
    with blocked(BATCH):
        assert statuses(send(worker.port, [posting(BATCH, LARGE)] * 100)) == {503: 100}
    assert fetch(worker.url + BATCH, json.dumps(example(BATCH)).encode() + LARGE)[0] == 200


@pytest.mark.parametrize("path", [path for path in EXAMPLES if WORK[path] != "cheap"])
def test_callers_who_hang_up_are_dropped_before_they_start(worker, blocked, path):
    def counted(status):
        return worker.metric("gin_api_requests_total", route=path, status=status)

    answered, dropped = counted("200"), counted("499")
    with blocked(path):
        send(worker.port, [posting(path, example(path))] * 10, waits=False)
        assert is_up(worker.url)  # Connections are taken in order, so the ten are waiting.
    wait_until(lambda: counted("499") == dropped + 10, 30)
    assert counted("200") == answered + 1  # The one that blocked the others.
    assert worker.metric("gin_api_requests_dropped_total", route=path) == dropped + 10


@pytest.mark.parametrize("path", EXAMPLES)
def test_a_caller_who_has_only_finished_sending_is_answered(worker, path):
    with worker.connect(posting(path, example(path))) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(12) == b"HTTP/1.1 200"


def test_bodies_take_room_as_they_arrive_and_small_ones_need_none(worker):
    whole = posting(BATCH, b" " * BODY_BYTES)
    count = limits.HELD_BODY_BYTES // BODY_BYTES
    with ExitStack() as stack:
        stalled = [stack.enter_context(worker.connect(whole[:200])) for _ in range(count)]
        assert fetch(worker.url + BATCH, LARGE)[0] == 400
        for connection in stalled:
            connection.sendall(whole[200:-1])

        def is_full():
            if fetch(worker.url + BATCH, LARGE * 2)[0] == 503:
                return True
            # That one may have got in ahead of a stalled body, which was then refused.
            stack.enter_context(worker.connect(whole[:-1]))
            return False

        wait_until(is_full, 8)
        assert fetch(worker.url + ADVICE, LARGE)[0] == 400  # Each class has its own room.
        assert fetch(worker.url + BATCH, example(BATCH))[0] == 200
    wait_until(lambda: fetch(worker.url + BATCH, LARGE * 2)[0] == 400, 8)


def test_running_out_of_memory_is_overload(worker):
    assert_overloaded(*fetch(worker.url + BATCH, example(BATCH), {"X-Run-Out": "1"}))


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("path", "size"), [("/v1/analyze", 16_000), *((path, 500_000) for path in EXAMPLES)]
)
def test_refused_bodies_do_not_pile_up(worker, path, size):
    """Kept, these would come to over 80 MB."""
    body = json.dumps({"rules": ["AC"] * (size // 6)}).encode()
    before = worker.worker_megabytes()
    assert {fetch(worker.url + path, body)[0] for _ in range(8_000_000 // size)} == {422}
    assert worker.worker_megabytes() - before < 40


@pytest.mark.parametrize("path", EXAMPLES)
def test_a_body_that_would_swell_is_refused_by_its_shape(client, path):
    many = client.post(path, data=b"[" + b"[[]]," * 400_000 + b"{}]").json
    assert (many["status"], "800,002 lists and objects" in many["detail"]) == (422, True)


def test_the_fullest_batch_of_card_objects_is_within_the_limits():
    hands = [[{"code": "AC"}] * 11] * MOST_HANDS
    assert read_json(json.dumps({"hands": hands}).encode()) == {"hands": hands}

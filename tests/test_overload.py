"""A worker with more than it can do. `benchmarks.overload` has the timings."""

import json
import random
import resource
import socket
import sys
from contextlib import ExitStack, contextmanager

import pytest
from werkzeug.exceptions import BadRequest

from benchmarks.crowd import posting, send, statuses
from benchmarks.live import GUNICORN, fetch, serve, wait_until
from gin_api.web import limits
from gin_api.web.body import read_json
from gin_api.web.examples import EXAMPLES
from gin_api.web.routing import LANE_OF

ORIGIN = "https://cards.example"
BATCH, ADVICE = "/v1/analyze/batch", "/v1/advice"
LARGE = b" " * 2**20


def example(path):
    return next(iter(EXAMPLES[path].values()))


@pytest.fixture(scope="module")
def worker():
    command = (GUNICORN, "tests.jammed:app")
    with serve(command=command, WEB_CONCURRENCY="1", CORS_ORIGINS=ORIGIN) as server:
        yield server


@pytest.fixture
def blocked(worker, tmp_path):
    @contextmanager
    def lane_of(path):
        hold = tmp_path / "hold"
        with worker.connect(posting(path, example(path), **{"X-Hold-While": hold})) as holder:
            wait_until(hold.exists, 30)
            try:
                yield
            finally:
                hold.unlink()
            assert holder.recv(12) == b"HTTP/1.1 200"

    return lane_of


def assert_overloaded(status, headers, body):
    assert (status, headers["Content-Type"]) == (503, "application/problem+json")
    assert (headers["Retry-After"], json.loads(body)["errors"][0]["code"]) == ("1", "overloaded")


@pytest.mark.parametrize("path", EXAMPLES)
def test_a_blocked_lane_sheds_unparsed_and_holds_up_no_other(worker, blocked, path):
    shed = worker.metric("gin_api_requests_shed_total", route=path)
    with blocked(path):
        assert_overloaded(*fetch(worker.url + path, b"not JSON"))
        assert fetch(f"{worker.url}/health")[0] == 200
        for other in {lane: other for other, lane in LANE_OF.items()}.values():
            if LANE_OF[other] != LANE_OF[path]:
                assert fetch(worker.url + other, example(other))[0] == 200
    assert fetch(worker.url + path, example(path))[0] == 200
    assert worker.metric("gin_api_requests_shed_total", route=path) == shed + 1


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


@pytest.mark.parametrize("path", [path for path in EXAMPLES if LANE_OF[path] != "cheap"])
def test_callers_who_hang_up_are_dropped_before_they_start(worker, blocked, path):
    def counted(status):
        return worker.metric("gin_api_requests_total", route=path, status=status)

    answered, dropped = counted("200"), counted("499")
    with blocked(path):
        send(worker.port, [posting(path, example(path))] * 10, waits=False)
    wait_until(lambda: counted("499") == dropped + 10, 30)
    assert counted("200") == answered + 1  # The one that blocked the lane.
    assert worker.metric("gin_api_requests_dropped_total", route=path) == dropped + 10


@pytest.mark.parametrize("path", EXAMPLES)
def test_a_caller_who_has_only_finished_sending_is_answered(worker, path):
    with worker.connect(posting(path, example(path))) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(12) == b"HTTP/1.1 200"


def test_bodies_take_room_as_they_arrive_and_small_ones_need_none(worker):
    whole = posting(BATCH, b" " * limits.BODY_BYTES)
    count = limits.HELD_BODY_BYTES // limits.BODY_BYTES
    with ExitStack() as stack:
        stalled = [stack.enter_context(worker.connect(whole[:200])) for _ in range(count)]
        assert fetch(worker.url + BATCH, LARGE)[0] == 400
        for connection in stalled:
            connection.sendall(whole[200:-1])
        wait_until(lambda: fetch(worker.url + BATCH, LARGE * 2)[0] == 503, 8)
        assert fetch(worker.url + BATCH, example(BATCH))[0] == 200
    wait_until(lambda: fetch(worker.url + BATCH, LARGE * 2)[0] == 400, 8)


def test_replies_that_are_not_taken_hold_bounded_room(client):
    def unread():
        return client.post(
            BATCH, json={"hands": ["AC 2C 3C 7D 7H 7S 9S JD QH KS"] * 5000}, buffered=False
        )

    with ExitStack() as stack:
        held = 0
        while (reply := stack.enter_context(unread())).status_code == 200:
            held += reply.content_length
            assert held <= limits.HELD_REPLY_BYTES
        assert (reply.status_code, held > limits.HELD_REPLY_BYTES / 2) == (503, True)
    assert unread().status_code == 200


def test_running_out_of_memory_is_overload(worker):
    assert_overloaded(*fetch(worker.url + BATCH, example(BATCH), {"X-Run-Out": "1"}))


@pytest.mark.skipif(sys.platform != "linux", reason="caps another process")
def test_under_a_memory_cap_a_large_body_is_refused_and_the_worker_lives(worker):
    [pid], batch = (
        worker.workers(),
        {"hands": [["AC", "2C", "3C", "7D", "7H", "7S", "KS"]] * limits.BATCH_HANDS},
    )
    soft, hard = resource.prlimit(pid, resource.RLIMIT_DATA)
    cap = int((worker.worker_megabytes("VmData") + 15) * 1e6)
    resource.prlimit(pid, resource.RLIMIT_DATA, (cap, hard))
    try:
        assert_overloaded(*fetch(worker.url + BATCH, batch))
        assert fetch(worker.url + BATCH, example(BATCH))[0] == 200
    finally:
        resource.prlimit(pid, resource.RLIMIT_DATA, (soft, hard))
    assert (fetch(worker.url + BATCH, batch)[0], worker.workers()) == (200, [pid])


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
    deep = client.post(path, data=b'{"a":[' * 33 + b"]}" * 33).json
    assert (deep["status"], "over 64 levels" in deep["detail"]) == (400, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_brackets_in_strings_are_not_nesting(encoding):
    luck = random.Random(1)
    for depth in [limits.BODY_DEPTH, limits.BODY_DEPTH + 1] * 50:
        value = 0
        for _ in range(depth):
            text = "".join(luck.choices('[]{}"\\♥孛', k=luck.randrange(6)))
            value = luck.choice([[text, value], {text: value}])
        body = json.dumps(value, ensure_ascii=False).encode(encoding)
        if depth > limits.BODY_DEPTH:
            with pytest.raises(BadRequest, match="too deeply"):
                read_json(body)
        else:
            assert read_json(body) == value


def test_the_fullest_batch_of_card_objects_is_within_the_limits():
    hands = [[{"code": "AC"}] * 11] * limits.BATCH_HANDS
    assert read_json(json.dumps({"hands": hands}).encode()) == {"hands": hands}

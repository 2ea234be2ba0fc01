"""One worker under more than it can do. Needs Linux."""

import io
import json
import resource
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from threading import Event

import numpy as np
import pillow_heif
from PIL import Image

from benchmarks import workload
from benchmarks.workload import time_request, wrk
from gin_api.requests.batch import MOST_HANDS
from gin_api.requests.body import BODY_BYTES
from gin_api.web.admission import SLOW
from gin_api.web.examples import EXAMPLES
from tests.crowd import Answer, posting, send, statuses
from tests.live import ROOT, Server, fetch, serve
from tests.parts import chosen

_BATCH, _SHEET = "/v1/analyze/batch", "/v1/score/game"
_ADVICE, _GAME, _REVIEW = "/v1/advice", "/v1/game", "/v1/review"
_PHOTO = "/v1/photo"
_NOT_CHEAP = (_BATCH, _ADVICE, _GAME, _REVIEW)
_SECONDS_AT_TEN_TIMES = 5


def _report(what: str, found: object) -> None:
    print(f"{what}: {found}", flush=True)


def _example(path: str) -> dict[str, object]:
    return next(iter(EXAMPLES[path].values()))


def _full_batch() -> bytes:
    return posting(_BATCH, {"hands": workload.random_hands(MOST_HANDS)})


def _deep_advice(count: int) -> list[bytes]:
    request = _example(_ADVICE) | {"effort": "deep"}
    return [posting(_ADVICE, request | {"seed": seed}) for seed in range(count)]


@contextmanager
def _memory(server: Server, what: str) -> Iterator[None]:
    before = server.worker_megabytes()
    yield
    grown = server.worker_megabytes("VmHWM") - before
    _report(f"{what}, peak memory", f"{grown:+.0f} MB")


@contextmanager
def _bystanders(server: Server, what: str) -> Iterator[None]:
    """Time `/health` and a small score sheet throughout."""
    done = Event()

    def slowest(path: str, body: object) -> float:
        times = [time_request(server.url + path, body)]
        while not done.wait(0.05):
            times.append(time_request(server.url + path, body))
        return 1000 * max(times)

    calls = {"/health": None, _SHEET: _example(_SHEET)}
    with ThreadPoolExecutor() as pool:
        found = {path: pool.submit(slowest, path, body) for path, body in calls.items()}
        try:
            yield
        finally:
            done.set()
    for path, worst in found.items():
        _report(f"{what}, slowest {path}", f"{worst.result():.0f} ms")


def _report_statuses(what: str, answers: Sequence[Answer]) -> None:
    _report(f"{what}, statuses", statuses(answers))


def refused(server: Server) -> None:
    what = "100 refused batches of 60,000 hands"
    body = json.dumps({"hands": [" ".join(hand) for hand in workload.random_hands(60_000)]})
    with _memory(server, what):
        found = Counter(fetch(server.url + _BATCH, body.encode())[0] for _ in range(100))
    _report(f"{what}, statuses", dict(found))


def batches(server: Server) -> None:
    what, requests = "200 full batches at once", [_full_batch()] * 200
    with _memory(server, what), _bystanders(server, what):
        _report_statuses(what, send(server.port, requests))


def nested(server: Server) -> None:
    what = "2 MiB of nested empty lists, 20 to each route"
    bodies = [
        b'{"hands":[' + b",".join([item] * (BODY_BYTES // (len(item) + 1) - 9)) + b"]}"
        for item in (b"[" * depth + b"]" * depth for depth in (8, 100))
    ]
    with _memory(server, what):
        answers = [
            a
            for path in EXAMPLES
            for b in bodies
            for a in send(server.port, [posting(path, b)] * 10)
        ]
    _report_statuses(what, answers)


def hung_up(server: Server) -> None:
    what = "150 deep requests whose callers hang up"
    with _bystanders(server, what):
        send(server.port, _deep_advice(150), waits=False)
        time.sleep(SLOW.patience + 0.5)
    dropped = server.metric("gin_api_requests_dropped_total", route=_ADVICE)
    _report(f"{what}, dropped", f"{dropped:.0f}")


def held_open(server: Server) -> None:
    what = "4,000 deep requests held open"
    with _memory(server, what), _bystanders(server, what):
        _report_statuses(what, send(server.port, _deep_advice(4000)))


def retrying(server: Server) -> None:
    """Callers who ignore Retry-After, on connections that they keep."""
    batch = {"hands": workload.random_hands(MOST_HANDS)}
    floods = {_BATCH: (batch, 200), _ADVICE: (_example(_ADVICE) | {"effort": "deep"}, 1000)}
    for path, (body, callers) in floods.items():
        what = f"{callers:,} callers of {path} who retry at once"
        with _memory(server, what), _bystanders(server, what):
            wrk(server.url + path, [body], 8, callers)


def stalled(server: Server) -> None:
    what, batch = "500 callers who stall in a batch", _full_batch()
    with _memory(server, what), _bystanders(server, what), ExitStack() as stack:
        for path in (b"POST /v1", b"POST //v1") * 250:
            stack.enter_context(server.connect(batch.replace(b"POST /v1", path)[:20_000]))
        [other] = send(server.port, [batch])
    _report(f"{what}, another's batch", other.status)


def _photo(
    size: tuple[int, int], mode: str = "RGB", kind: str = "JPEG", **options: object
) -> bytes:
    file = io.BytesIO()
    Image.open(ROOT / "docs/showdown.jpg").resize(size).convert(mode).save(file, kind, **options)
    return posting(_PHOTO, file.getvalue())


def photos(server: Server) -> None:
    what, request = "200 photos of 12 megapixels at once", _photo((4032, 3024), quality=95)
    with _memory(server, what), _bystanders(server, what):
        _report_statuses(what, send(server.port, [request] * 200))


def _dearest_photos() -> list[tuple[str, bytes]]:
    """Of each kind, in rising order, since the peak never falls."""
    pillow_heif.register_heif_opener()
    size = 8192, 6144
    return [
        ("JPEG of 200", _photo((16_320, 12_240), quality=90)),
        ("WebP of 17", _photo((4736, 3552), kind="WEBP", method=0)),
        ("HEIC of 50", _photo(size, kind="HEIF", enc_params={"preset": "ultrafast"})),
        ("AVIF of 50", _photo(size, kind="AVIF", speed=10)),
        ("progressive CMYK JPEG of 50", _photo(size, "CMYK", progressive=True)),
        ("PNG with alpha of 50", _photo(size, "LA", "PNG")),
    ]


def largest_photos(server: Server) -> None:
    before = server.worker_megabytes()
    for name, request in _dearest_photos():
        what = f"a {name} megapixels, twice"
        with _bystanders(server, what):
            found = statuses([send(server.port, [request])[0] for _ in range(2)])
        grown = server.worker_megabytes("VmHWM") - before
        _report(what, f"{found}, {grown:+.0f} MB")


def photos_under_a_cap(server: Server) -> None:
    """The worker is allowed ever more, beyond what it has after its first photo."""
    requests, [worker] = [request for _, request in _dearest_photos()], server.workers()
    send(server.port, [_photo((400, 300))])
    before = server.worker_megabytes("VmData")
    for more in (25, 50, *range(100, 900, 100)):
        cap = int((before + more) * 1e6), resource.RLIM_INFINITY
        resource.prlimit(worker, resource.RLIMIT_DATA, cap)
        with _bystanders(server, what := f"the largest photos in {more} MB"):
            found = [send(server.port, [request])[0].status for request in requests]
        _report(
            what, f"{found}, by {'the same' if server.workers() == [worker] else 'a new'} worker"
        )


def _rate(answers: Sequence[Answer], since: float, until: float) -> float:
    """Replies a second, from the first to the last that ended in this time."""
    ends = sorted(a.sent + a.seconds for a in answers if a.status == 200)
    ends = [end for end in ends if since <= end <= until]
    return (len(ends) - 1) / (ends[-1] - ends[0]) if len(ends) > 1 else 0


def _ten_times_the_rate(server: Server, path: str, request: bytes) -> None:
    alone = min(send(server.port, [request])[0].seconds for _ in range(3))
    # As many as keep the worker busy, and can all start in time.
    backlog = [request] * int(np.clip(1.2 / alone, 3, 400))
    peak = float(np.median([_rate(send(server.port, backlog), 0, np.inf) for _ in range(3)]))
    answers = send(server.port, [request] * int(10 * peak * _SECONDS_AT_TEN_TIMES), 10 * peak)
    first, last = min(a.sent for a in answers), max(a.sent for a in answers)
    rate = _rate(answers, first + 1, last)
    longest = max(answer.seconds for answer in answers if answer.status == 200)
    what = f"{path} at {len(answers) / (last - first):.0f} a second"
    found = f"{rate:.1f} a second, {rate / peak:.2f} of the peak of {peak:.1f}"
    _report(f"{what}, answered", found)
    _report(f"{what}, longest wait", f"{longest:.1f} s")
    _report_statuses(what, answers)


def _ten_times_the_callers(server: Server, path: str) -> None:
    """A cheap request costs little more than its refusal would, so callers are made to wait."""
    peak, crowded = (wrk(server.url + path, [_example(path)], 2, count) for count in (16, 160))
    ratio = crowded.per_second / peak.per_second
    found = (
        f"{crowded.per_second:.0f} a second, {ratio:.2f} of that from 16; {crowded.failed} failed"
    )
    _report(f"{path} from 160 connections", found)


def ten_times(server: Server) -> None:
    for path in EXAMPLES:
        if path not in _NOT_CHEAP:
            _ten_times_the_callers(server, path)
        else:
            # A game's first example has no computer's move in it, and is a cheap request.
            body = [*EXAMPLES[path].values()][path == _GAME]
            request = _full_batch() if path == _BATCH else posting(path, body)
            _ten_times_the_rate(server, path, request)


_PARTS: list[Callable[[Server], None]] = [
    refused,
    batches,
    nested,
    hung_up,
    held_open,
    retrying,
    stalled,
    photos,
    largest_photos,
    photos_under_a_cap,
    ten_times,
]

if __name__ == "__main__":
    for part in chosen(_PARTS, __doc__):
        with serve(WEB_CONCURRENCY="1") as fresh:
            part(fresh)

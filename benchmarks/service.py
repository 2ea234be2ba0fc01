"""The service's speed and memory over HTTP, with two workers. Needs wrk, and Linux."""

import os
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pyspiel

from arena.intervals import interval
from benchmarks import workload
from benchmarks.workload import seconds, time_request, wrk
from tests.live import GUNICORN, ROOT, Server, serve
from tests.parts import chosen

_ROUNDS = 5


def _analyses() -> list[dict[str, str]]:
    return [{"hand": " ".join(hand)} for hand in workload.random_hands(500)]


def throughput(server: Server) -> None:
    with serve(command=(GUNICORN, "benchmarks.echo:app")) as echo:
        loads = [
            [wrk(f"{each.url}/v1/analyze", _analyses(), 2) for each in (server, echo)]
            for _ in range(4 * _ROUNDS)
        ]
    ours, bare = np.array([[load.per_second for load in pair] for pair in loads]).T
    print(
        f"analyze: {interval(ours.tolist(), 0)} a second; echo: {interval(bare.tolist(), 0)}; "
        f"ratio {interval((ours / bare).tolist(), 2)}; "
        f"{sum(load.failed for pair in loads for load in pair)} failed"
    )


def batch(server: Server) -> None:
    utils, hands = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10), workload.random_hands(10_000)

    def open_spiel() -> None:
        for hand in hands:
            utils.best_meld_group(utils.card_strings_to_card_ints(hand))

    def ours(count: int) -> float:
        return time_request(f"{server.url}/v1/analyze/batch", {"hands": hands[:count]})

    rounds = [[seconds(open_spiel), ours(10_000), ours(1_000)] for _ in range(4 + 100)]
    theirs, whole, tenth = 1000 * np.array(rounds[4:]).T  # The first rounds warm both workers.
    print(
        f"batch of 10,000: {interval(whole.tolist())} ms; "
        f"OpenSpiel: {interval(theirs.tolist())} ms; "
        f"ratio {interval((whole / theirs).tolist(), 2)}; "
        f"{interval((whole / tenth).tolist())} times a batch of 1,000"
    )


def sheet(server: Server) -> None:
    request = workload.sheet_request(5000)
    requests = (request, request | {"hands": request["hands"][:500]})
    rounds = [[time_request(f"{server.url}/v1/score/game", r) for r in requests] for _ in range(20)]
    whole, tenth = 1000 * np.array(rounds).T
    ratio = interval((whole / tenth).tolist())
    print(f"sheet of 5,000 showdowns: {interval(whole.tolist())} ms; {ratio} times a sheet of 500")


def health(server: Server) -> None:
    times = []
    with ThreadPoolExecutor() as pool:
        load = pool.submit(wrk, f"{server.url}/v1/advice", workload.advice_requests(10), 6, 32)
        while not load.done():
            times.append(1000 * time_request(f"{server.url}/health"))
            time.sleep(0.02)
    print(
        f"health during {load.result().per_second:.0f} advice a second "
        f"({load.result().failed} failed): "
        f"median {np.median(times):.1f} ms, worst of {len(times)} {max(times):.1f} ms"
    )


def _megabytes(server: Server) -> float:
    pids = [server.process.pid, *server.workers()]
    rollups = "".join(Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids)
    return sum(map(int, re.findall(r"^Pss: +(\d+)", rollups, re.MULTILINE))) * 1024 / 1e6


def memory(server: Server) -> None:
    sent, readings = 0, [f"{_megabytes(server):.0f} MB at first"]
    for goal in (10_000, 60_000):
        while sent < goal:
            sent += wrk(f"{server.url}/v1/analyze", _analyses(), 3).requests
        readings.append(f"{_megabytes(server):.0f} after {sent:,}")
    print("memory:", ", ".join(readings))


def start(_server: Server) -> None:
    times = []
    for _ in range(_ROUNDS):
        started = time.perf_counter()
        with serve():
            times.append(time.perf_counter() - started)
    print(f"warm start: {interval(times, 2)} s")


def first_start(_server: Server) -> None:
    """With OTHER_CHECKOUT set, against the code in that folder."""
    checkouts = [ROOT, *map(Path, filter(None, [os.environ.get("OTHER_CHECKOUT")]))]

    def cold(checkout: Path) -> float:
        started = time.perf_counter()
        with (
            tempfile.TemporaryDirectory() as empty,
            serve(command=(GUNICORN, "app:app"), cwd=checkout, NUMBA_CACHE_DIR=empty),
        ):
            return time.perf_counter() - started

    ours, *others = np.array([[*map(cold, checkouts)] for _ in range(_ROUNDS)]).T
    print(f"first start: {interval(ours.tolist())} s")
    for other in others:
        print(f"the other: {interval(other.tolist())} s; {interval((ours / other).tolist(), 2)}")


def main() -> None:
    parts = chosen([throughput, batch, sheet, health, memory, start, first_start], __doc__)
    with serve() as server:
        for part in parts:
            part(server)


if __name__ == "__main__":
    main()

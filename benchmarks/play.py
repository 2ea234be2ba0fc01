"""What `/v1/play` costs beside `/v1/analyze`, and how that grows with the turns.

Over HTTP it needs wrk. With --in-process it measures CPU time through Flask's test client.
"""

import argparse
import itertools
import json
import logging
import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from arena.intervals import interval
from benchmarks import workload
from gin_api.web.app import create_app
from tests.live import serve
from tests.long_records import TURNS, Body, long_record, real_records

Cost: TypeAlias = Callable[[str, Sequence[Body]], float]  # Seconds a request.

_ROUNDS = 5
_LONG_TURNS = (50, 100, 150, 190)  # At 200 the hand is dead, and its reply short.


def report(cost: Cost) -> None:
    records = real_records()
    loads = [
        ("/v1/analyze", [{"hand": " ".join(hand)} for hand in workload.random_hands(500)]),
        ("/v1/play", records),
        *(("/v1/play", [long_record(r, turns) for r in records]) for turns in _LONG_TURNS),
    ]
    rounds = [[cost(path, bodies) for path, bodies in loads] for _ in range(1 + _ROUNDS)]
    analyze, play, *long = 1e6 * np.array(rounds[1:]).T  # The first round warms up.
    print(
        f"analyze: {interval(analyze.tolist(), 0)} µs; play, {TURNS} turns: "
        f"{interval(play.tolist(), 0)} µs; ratio {interval((play / analyze).tolist(), 2)}"
    )
    for (fewer, less), (turns, more) in itertools.pairwise(zip(_LONG_TURNS, long, strict=True)):
        each = interval(((more - less) / (turns - fewer)).tolist())
        print(f"from {fewer} turns to {turns}: {each} µs a turn")


def in_process() -> Cost:
    client = create_app().test_client()
    logging.disable()

    def cost(path: str, bodies: Sequence[Body]) -> float:
        sent = [json.dumps(body) for body in itertools.islice(itertools.cycle(bodies), 500)]
        started = time.process_time()
        if any(client.post(path, data=data).status_code != 200 for data in sent):
            raise RuntimeError(f"{path} refused a request")
        return (time.process_time() - started) / len(sent)

    return cost


def over_http(url: str) -> Cost:
    def cost(path: str, bodies: Sequence[Body]) -> float:
        load = workload.wrk(url + path, bodies, 2)
        if load.failed:
            raise RuntimeError(f"{path} failed {load.failed} requests")
        return 1 / load.per_second

    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--in-process", action="store_true")
    if parser.parse_args().in_process:
        report(in_process())
    else:
        with serve(WEB_CONCURRENCY="1") as server:
            report(over_http(server.url))


if __name__ == "__main__":
    main()

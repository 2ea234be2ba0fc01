"""How long advice and reviews take over HTTP: one at a time, each on a new connection."""

import argparse
from typing import Any

import numpy as np

from arena.advised import NetworkAlone
from arena.intervals import interval
from arena.matches import play_hand
from benchmarks import workload
from benchmarks.live import serve
from benchmarks.play import long_record, real_records
from benchmarks.workload import time_request
from gin_api.game import PRESETS, Deal

_ADVICE_HANDS, _REVIEWED_HANDS = 20, 20
_RULES = PRESETS["eaai"]


def efforts(url: str, other: str | None) -> None:
    askers = {effort: (url, effort) for effort in ("quick", "normal", "deep")}
    askers |= {"the other's normal": (other, "normal")} if other else {}
    times = 1000 * np.array(
        [
            [time_request(f"{at}/v1/advice", body | {"effort": x}) for at, x in askers.values()]
            for body in workload.advice_requests(_ADVICE_HANDS)
        ]
    )
    unit = -1 if other else 1
    resampled = np.median(np.random.default_rng(1).choice(times, (1000, len(times))), axis=1)
    for place, name in enumerate(askers):
        median, p99 = np.percentile(times[:, place], [50, 99])
        ratios = resampled[:, place] / resampled[:, unit]
        print(
            f"{name}, {len(times)} decisions: median {median:.1f} ms, p99 {p99:.1f};",
            f"{median / np.median(times[:, unit]):.3f} ± {1.96 * ratios.std():.3f}",
            f"of {[*askers][unit]}",
        )


def _usual_hand(number: int) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """A record, and the request for advice at each of its first seat's decisions."""
    asked = []

    def look_on(deal: Deal, _move: object) -> None:
        if deal.to_play == "me" and len(deal.legal_moves) > 1:
            asked.append(deal.view().to_dict())

    players = [NetworkAlone(), NetworkAlone()]
    deal = play_hand(players, _RULES, f"timing/{number}", onlooker=look_on)
    return deal.record().to_dict(), asked


def reviews(url: str) -> None:
    rows = []
    for record, asked in map(_usual_hand, range(_REVIEWED_HANDS)):
        asking = sum(time_request(f"{url}/v1/advice", body) for body in asked)
        bodies = (record | {"effort": effort} for effort in ("normal", "quick"))
        rows.append([asking, *(time_request(f"{url}/v1/review", body) for body in bodies)])
    asking_times, *reviewing = 1000 * np.array(rows).T
    for effort, times in zip(("normal", "quick"), reviewing, strict=True):
        ratio = interval((times / asking_times).tolist(), 2)
        print(f"review at {effort}: {interval(times.tolist(), 0)} ms; {ratio} of asking at normal")
    longest = long_record(real_records()[0], 200) | {"effort": "deep"}
    print(f"review of 200 turns at deep: {time_request(f'{url}/v1/review', longest):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="URL", help="another server, timed in the same run")
    other = parser.parse_args().against
    with serve(WEB_CONCURRENCY="1") as server:
        efforts(server.url, other)
        reviews(server.url)


if __name__ == "__main__":
    main()

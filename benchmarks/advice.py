"""How long advice and reviews take over HTTP: one at a time, each on a new connection."""

import argparse
import itertools
from typing import Any

import numpy as np

from arena.advised import NetworkAlone
from arena.intervals import interval
from benchmarks import workload
from benchmarks.workload import time_request
from gin_api import PRESETS
from gin_api.game.play.deal import BaseDeal
from gin_api.game.referee.seats import SEATS
from gin_api.library.matches import play_deal
from tests.live import fetch, serve
from tests.long_records import long_record, real_records

_ADVICE_HANDS, _REVIEWED_HANDS = 40, 20
_EFFORTS = ("quick", "normal", "deep")
_RULES = PRESETS["eaai"]


def efforts(url: str, other: str | None) -> None:
    askers = {effort: (url, effort) for effort in _EFFORTS}
    askers |= {f"the other's {effort}": (other, effort) for effort in _EFFORTS} if other else {}
    times = 1000 * np.array(
        [
            [time_request(f"{at}/v1/advice", body | {"effort": x}) for at, x in askers.values()]
            for body in workload.advice_requests(_ADVICE_HANDS)
        ]
    )
    resampled = np.random.default_rng(1).choice(times, (1000, len(times))).mean(axis=1)
    for place, name in enumerate(askers):
        unit = place % len(_EFFORTS) + len(_EFFORTS) if other else _EFFORTS.index("normal")
        mean, (median, p99, most) = (
            times[:, place].mean(),
            np.percentile(times[:, place], [50, 99, 100]),
        )
        ratios = resampled[:, place] / resampled[:, unit]
        print(
            f"{name}, {len(times)} decisions: median {median:.1f} ms, p99 {p99:.0f},",
            f"most {most:.0f};",
            f"mean {mean:.1f}, {mean / times[:, unit].mean():.2f} ± {1.96 * ratios.std():.2f}",
            f"of {[*askers][unit]}",
        )


def _usual_hand(number: int) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """A record, and the request for advice at each of its first seat's decisions."""
    asked = []

    def look_on(deal: BaseDeal, _move: object) -> None:
        if deal.to_play == "me" and len(deal.legal_moves) > 1:
            asked.append(deal.view().to_dict())

    players = [NetworkAlone(), NetworkAlone()]
    deal = play_deal(players, _RULES, f"timing/{number}", onlooker=look_on)
    return deal.record().to_dict(), asked


def _dear_records() -> dict[str, dict[str, Any]]:
    """Records in which every discard is taken, too long to be reviewed at `deep`."""
    records = {"of plain moves": long_record(real_records()[0], 200)}
    for players in (2, 4):
        turns = itertools.product(["AS", "JS"] * 25, SEATS[:players])
        records[f"holding gin among {players}"] = {
            "deal": "AS 2S 3S 4S 5S 6S 7S 8S 9S TS",
            "first_upcard": "JS",
            "player_count": players,
            "rules": {"throw_back": True},
            "history": [{"player": seat, "draw": "pile", "discard": x} for x, seat in turns],
        }
    return {name: record | {"effort": "deep"} for name, record in records.items()}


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
    for name, record in _dear_records().items():
        history = record["history"]
        while fetch(f"{url}/v1/review", body := record | {"history": history})[0] != 200:
            history = history[:-1]
        taken = time_request(f"{url}/v1/review", body)
        print(f"the longest review at deep, {name}: {len(history)} turns, {taken:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="URL", help="another server, timed in the same run")
    other = parser.parse_args().against
    with serve(WEB_CONCURRENCY="1") as server:
        efforts(server.url, other)
        reviews(server.url)


if __name__ == "__main__":
    main()

"""Seeded requests for the timing benchmarks, and ways to send them."""

import json
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from arena.opponents import Baseline, GinHunter
from arena.sparring import spar
from gin_api import PRESETS, Move, PlayerView, card_names
from gin_api.game.cards.bits import HAND_SIZE, NAMES
from gin_api.library.matches import play_deal
from tests.live import fetch


def random_hands(count: int) -> list[list[str]]:
    """Spelt as OpenSpiel spells them, such as `Th`."""
    luck, deck = random.Random(1), [name.capitalize() for name in NAMES.values()]
    return [luck.sample(deck, HAND_SIZE) for _ in range(count)]


def sheet_request(count: int) -> dict[str, Any]:
    """Showdowns with cards on both sides, from real play, all counted."""
    hands: list[dict[str, Any]] = []
    seed = 0
    while len(hands) < count:
        deal = play_deal(
            [Baseline(), Baseline()], PRESETS["classic"], f"sheet/{(seed := seed + 1)}"
        )
        if (end := deal.outcome()) and end.knocker:
            sides = {x: {"name": x, "hand": card_names(y or ())} for x, y in deal.hands.items()}
            hands.append({"knocker": sides.pop(end.knocker), "defenders": [*sides.values()]})
    return {"players": ["me", "opponent"], "hands": hands, "rules": {"target": None}}


class _Asker(GinHunter):
    """Writes down the request that it could have made at each decision."""

    def __init__(self) -> None:
        self.requests: list[dict[str, Any]] = []

    def __call__(self, shown: PlayerView) -> Move:
        self.requests.append(shown.to_dict())
        return super().__call__(shown)


def advice_requests(hands: int) -> list[dict[str, Any]]:
    """Every decision of one player, in hands against both styles of opponent."""
    asker = _Asker()
    for hand in range(hands):
        spar(asker, "timing", hand)
    return asker.requests


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def time_request(url: str, body: object = None) -> float:
    """Seconds from connecting to the last byte of the reply, which must be a 200."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    started = time.perf_counter()
    status, _, reply = fetch(url, data)
    if status != 200:
        raise RuntimeError(reply.decode())
    return time.perf_counter() - started


@dataclass
class Load:
    requests: int
    per_second: float
    failed: int


def wrk(
    url: str,
    bodies: Sequence[object],
    duration: int,
    connections: int = 16,
    headers: dict[str, str] | None = None,
) -> Load:
    """Post the bodies in rotation for `duration` seconds."""
    listed = ", ".join(f"[==[{json.dumps(body)}]==]" for body in bodies)
    script = f"""
        local bodies, requests, sent = {{{listed}}}, {{}}, 0
        function init()
          wrk.headers["Content-Type"] = "application/json"
          for i, body in ipairs(bodies) do requests[i] = wrk.format("POST", nil, nil, body) end
        end
        function request() sent = sent + 1; return requests[sent % #requests + 1] end
    """
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as file:
        file.write(script)
        file.flush()
        command = [
            "wrk",
            "-t1",
            f"-c{connections}",
            f"-d{duration}",
            "--timeout=10",
            "-s",
            file.name,
            url,
        ]
        command += [f"-H{name}: {value}" for name, value in (headers or {}).items()]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    failures = re.findall(r"(?:connect|read|write|timeout|responses:) (\d+)", output)
    requests = re.findall(r"(\d+) requests in", output)[0]
    rate = re.findall(r"Requests/sec:\s+([\d.]+)", output)[0]
    return Load(int(requests), float(rate), sum(map(int, failures)))

"""How long a fresh process takes to answer, with an empty cache of kernels.

With OTHER_CHECKOUT set, the code in that folder takes its turns too, with its own cache warm.
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from arena.intervals import interval
from benchmarks.workload import seconds
from tests.live import ROOT

_ROUNDS = 10
_KNOCKER, _DEFENDER = "4H 5H 6H 9C 9D 9S JS QS KS 3C", "7H 8H 3H AC AD AS KC QC 2D 5S"
_COMMAND = ["-c", "from gin_api.cli.main import main; main()"]
_PLAY = "deal = gin.Deal.shuffled(7); deal.push('take'); deal.push('QH'); deal.legal_moves"
_LIBRARY = {
    "gin.analyze": f"gin.analyze('{_KNOCKER}')",
    "gin.score_hand": f"gin.score_hand({{'hand': '{_KNOCKER}'}}, [{{'hand': '{_DEFENDER}'}}])",
    "a turn of a gin.Deal": _PLAY,
}
_RUNS = {
    "gin-api analyze": [*_COMMAND, "analyze", _KNOCKER],
    "gin-api score": [*_COMMAND, "score", _KNOCKER, _DEFENDER],
    **{name: ["-c", f"import gin_api as gin; {code}"] for name, code in _LIBRARY.items()},
}


def _time(arguments: list[str], checkout: Path, **settings: str) -> float:
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | settings
    run = partial(subprocess.run, cwd=checkout, env=env, capture_output=True, check=True)
    return seconds(lambda: run([sys.executable, *arguments]))


def main() -> None:
    others = [*map(Path, filter(None, [os.environ.get("OTHER_CHECKOUT")]))]
    for name, arguments in _RUNS.items():
        rounds = []
        for _ in range(1 + _ROUNDS):  # The first writes Python's bytecode, and the other's cache.
            with tempfile.TemporaryDirectory() as empty:
                ours = _time(arguments, ROOT, NUMBA_CACHE_DIR=empty)
            rounds.append([ours, *(_time(arguments, other) for other in others)])
        times, *theirs = 1000 * np.array(rounds[1:]).T
        ratios = (f"{interval((times / x).tolist(), 2)} of the other's" for x in theirs)
        print(f"{name}: {interval(times.tolist(), 0)} ms", *ratios, sep="; ")


if __name__ == "__main__":
    main()

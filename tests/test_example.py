"""The terminal client, against a real server."""

import os
import re
import subprocess
import sys

from benchmarks.live import ROOT

CLIENT = ROOT / "examples/terminal.py"


def test_the_client_is_short():
    assert len(CLIENT.read_text("utf-8").splitlines()) < 60


def test_the_client_plays_a_game_to_100(server):
    played = subprocess.run(
        [sys.executable, CLIENT, server, "1"],
        input="1\nnonsense\n\n\n2\n\n\n" * 500,
        env=os.environ | {"no_proxy": "*"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (played.returncode, played.stderr) == (0, "")
    assert "not one of the numbers" in played.stdout
    [points] = re.findall(r"\nWinner: (?:me|opponent), with (\d+) points\.\n$", played.stdout)
    assert int(points) >= 100
    assert played.stdout.count("\nReview: ") == played.stdout.count("\nScore: ") > 0

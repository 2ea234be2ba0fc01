"""The example client, against a real server."""

import ast
import os
import subprocess
import sys

from tests.live import ROOT

CLIENT = ROOT / "examples/client.py"


def test_the_client_is_short():
    assert len(CLIENT.read_text("utf-8").splitlines()) < 20


def test_the_client_plays_a_game_to_100(server):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    command, heard = [sys.executable, "-u", CLIENT, server], []
    with subprocess.Popen(command, env=os.environ | {"no_proxy": "*"}, **pipes) as client:
        for line in client.stdout:
            if line.startswith("Type one of: "):
                last = line.removeprefix("Type one of: ").split(", ")[-1]
                client.stdin.write("nonsense\n" if len(heard) % 7 == 0 else last)
            heard.append(line.strip())
    *_, score, winner = heard
    assert client.returncode == 0
    assert ast.literal_eval(score.removeprefix("Score: "))[winner.removeprefix("Winner: ")] >= 100

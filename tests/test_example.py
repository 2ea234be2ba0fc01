"""The examples, against a real server."""

import ast
import os
import re
import subprocess
import sys
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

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


def test_two_people_play_online_each_from_their_own_link(server):
    command = [sys.executable, ROOT / "examples/online.py", server]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, env=os.environ | {"no_proxy": "*"}, **pipes) as example:
        try:
            links = [example.stdout.readline().split()[1] for _ in range(2)]
            pages = [page_at(link) for link in links]
            waiting = links["<button" in pages[0]]
            assert "It is the turn of" in page_at(waiting, '{"action": "pass"}')
            hands = [set(re.search("Hand: (.*)", page)[1].split()) for page in pages]
            assert (len(hands[0] | hands[1]), "seed" in "".join(pages)) == (20, False)
            while "Last hand" not in pages[0]:
                for link, page in zip(links, pages, strict=True):
                    for move in re.findall("value='(.*?)'", page)[-1:]:
                        page_at(link, move)
                pages = [page_at(link) for link in links]
            assert "Last hand" in pages[1]
        finally:
            example.kill()


def page_at(link, move=None):
    form = move and urlencode({"move": move}).encode()
    with build_opener(ProxyHandler({})).open(link, form) as page:
        return page.read().decode()

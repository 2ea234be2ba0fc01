"""`gin-api --table`."""

import os
import socket

from click.testing import CliRunner

from gin_api.cli import network
from gin_api.cli.main import commands


def test_it_serves_the_network_and_gives_the_name_before_the_number(monkeypatch):
    listened = []
    monkeypatch.setattr("gin_api.web.server.serve", lambda: listened.append(os.environ["HOST"]))
    monkeypatch.setattr(network, "_own_number", lambda: "192.0.2.7")
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen.lan")
    said = CliRunner().invoke(commands, ["--table"], env={"HOST": "", "PORT": "8123"}).output
    assert listened == ["0.0.0.0"]
    assert said.index("█") < said.index("http://kitchen.local:8123/") < said.index("192.0.2.7:8123")

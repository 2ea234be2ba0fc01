"""A program that follows the released docs keeps working."""

import doctest
import json
import re

import pytest

import gin_api
from tests.live import ROOT, fetch
from tests.released.record import RECORDING, fields_in, send
from tests.test_docs import cut_to
from tests.varied import SPEC

RELEASED = json.loads(RECORDING.read_text("utf-8"))


def test_every_released_route_is_still_there():
    assert {*dict(RELEASED["fields"]), "/metrics"} <= SPEC["paths"].keys()


@pytest.mark.parametrize(("route", "fields"), RELEASED["fields"], ids=dict(RELEASED["fields"]))
def test_a_route_answers_as_its_docs_showed_and_keeps_its_fields(server, route, fields):
    found = set()
    for path, body, file, shown in RELEASED["calls"]:
        if path.partition("?")[0] == route:
            reply = send(server, path, body, file)
            assert cut_to(shown, reply) == shown, body
            found |= fields_in(reply)
    assert set(fields.split(" ")) - found == set()


def test_the_metrics_keep_their_names(server):
    fetch(f"{server}/health")
    now = re.findall(r"# TYPE (\w+)", fetch(f"{server}/metrics")[2].decode())
    assert set() < set(RELEASED["metrics"]) <= set(now)


def test_the_library_keeps_its_names_and_runs_the_released_examples(monkeypatch):
    assert set(RELEASED["names"]) <= set(gin_api.__all__)
    monkeypatch.chdir(ROOT)
    examples = doctest.DocTestParser().get_doctest("".join(RELEASED["python"]), {}, "", "", 0)
    assert doctest.DocTestRunner().run(examples) == (0, len(examples.examples))

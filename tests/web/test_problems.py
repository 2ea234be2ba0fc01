"""Bad input, on any route."""

import copy
import gzip
import json
import zlib

import pytest

from gin_api.web.examples import EXAMPLES

HAND = '{"hand": "AC 2C"}'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_body_is_read_whatever_it_claims_to_be(client, encoding, kind):
    reply = client.post("/v1/analyze", data=HAND.encode(encoding), content_type=kind)
    assert reply.json["deadwood"] == 3


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"", 400, "it is empty"),
        (b"{'hand': 1}", 400, "line 1, column 2"),
        (b'{"hand": "\xff"}', 400, "not valid UTF-8"),
        (b'{"hand": NaN}', 400, "NaN"),
        (b"[" * 100_000, 400, "nested too deeply"),
        (b" " * (2**21 + 1), 413, "2,097,152 bytes"),
        (b"[]", 422, "not a list"),
        (b"null", 422, "not null"),
        (b'{"hand": "AC", "hand": "2C"}', 422, '"hand" is given twice'),
        (b'{"hand": "AC", "rules": {"target": ' + b"9" * 5000 + b"}}", 422, "whole number"),
        (b'{"hand": "\\ud800", "\\ud800": 1}', 422, "ud800"),
        (json.dumps({"hand": ["x"] * 400_000}).encode(), 422, "400000 cards"),
        (json.dumps({"hand": "x " * 400_000}).encode(), 422, "too long"),
        (json.dumps({f"k{i}": 1 for i in range(100_000)}).encode(), 422, "49 more"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body_gets_a_short_problem(client, body, status, words):
    reply = client.post("/v1/analyze", data=body)
    assert (reply.status_code, reply.mimetype) == (status, "application/problem+json")
    assert reply.json["status"] == status
    assert words in reply.json["detail"]
    assert len(reply.data) < 12_000


@pytest.mark.parametrize(
    ("compress", "header", "named"),
    [(gzip.compress, "gzip", "gzip"), (gzip.compress, None, "gzip"), (zlib.compress, "deflate", "deflate")],
)  # fmt: skip
def test_a_compressed_body_is_refused_for_its_encoding(client, compress, header, named):
    headers = {"Content-Encoding": header} if header else {}
    reply = client.post("/v1/analyze", data=compress(HAND.encode()), headers=headers)
    assert (reply.status_code, f'encoding is "{named}"' in reply.json["detail"]) == (400, True)


def test_every_fault_is_listed_at_once(refused):
    rules = {"gin_bonnus": 25, "knock_limit": 7.9, "layoffs": 1, "tie": None}
    faults = refused("analyze", hand=["AC", "ZZ", "ac"], rules=rules, **{"a/b ~": 1})
    assert {fault[:2] for fault in faults} == {
        ("#/a~1b%20~0", "unknown_field"),
        ("#/hand/1", "invalid_card"),
        ("#/hand/2", "duplicate_card"),
        ("#/rules/gin_bonnus", "unknown_field"),
        ("#/rules/knock_limit", "invalid_value"),
        ("#/rules/layoffs", "invalid_value"),
        ("#/rules/tie", "invalid_value"),
    }
    assert any('The nearest is "gin_bonus"' in fault[2] for fault in faults)


def test_a_missing_field_is_named(refused):
    assert refused("analyze") == [("#/hand", "missing_field", "hand is required.")]


def test_a_batch_has_a_limit(refused):
    assert "10,001" in refused("analyze/batch", hands=["AC"] * 10_001)[0][2]


def test_a_wrong_path_or_method_is_a_problem_too(client):
    missing, wrong = client.get("/v1/nothing"), client.get("/v1/analyze")
    assert (missing.json["status"], wrong.json["status"]) == (404, 405)
    assert "POST" in wrong.headers["Allow"]


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("route", EXAMPLES)
def test_no_value_anywhere_gives_a_500(client, route):
    for example in EXAMPLES[route].values():
        for *parents, last in list(places(example))[1:]:
            for junk in (
                None,
                True,
                -1,
                0,
                10**30,
                1.5,
                "",
                "\ud800",
                "AC",
                [],
                [[]],
                {},
                {"a": 1},
            ):
                holder = body = copy.deepcopy(example)
                for key in parents:
                    holder = holder[key]
                holder[last] = junk
                assert client.post(route, data=json.dumps(body)).status_code in (200, 422), body


@pytest.mark.parametrize(
    ("more", "nearest"),
    [
        ({"effort": "easy"}, None),
        ({"effort": "depe"}, "deep"),
        ({"effort": "quik"}, "quick"),
        ({"rules": "standard"}, None),
        ({"rules": "Oklahomma"}, "oklahoma"),
        ({"firstUpcard": "AC"}, "first_upcard"),
        ({"colour": 1}, None),
    ],
)
def test_a_name_is_suggested_only_when_it_is_near(refused, more, nearest):
    [(_, _, detail)] = refused("advice", hand="AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC", **more)
    assert detail.partition(" The nearest is ")[2] == (f'"{nearest}".' if nearest else "")


@pytest.mark.parametrize("route", EXAMPLES)
def test_no_long_number_anywhere_gives_a_500(client, route):
    example = [*EXAMPLES[route].values()][-1] | {"numbering": "CDHS"}
    for *parents, last in list(places(example))[1:]:
        holder = body = copy.deepcopy(example)
        for key in parents:
            holder = holder[key]
        holder[last] = 10**4000
        assert client.post(route, data=json.dumps(body)).status_code in (200, 422), (parents, last)

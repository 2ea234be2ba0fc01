"""A function and its route give the same reply or the same faults, for good and spoilt bodies."""

import copy
import inspect
import json
import random
from urllib.parse import unquote, urlencode

import pytest

import gin_api as gin
from gin_api.web.examples import EXAMPLES
from tests.pictures import TINY_PICTURE
from tests.varied import SPEC, fields_of, varied_requests

FUNCTIONS = {
    "/v1/analyze": gin.analyze,
    "/v1/score/hand": gin.score_hand,
    "/v1/score/game": gin.score_game,
    "/v1/advice": gin.advise,
    "/v1/play": gin.play_hand,
    "/v1/review": gin.review,
    "/v1/game": gin.advance_game,
}
NAMES = sorted(
    {x for kind in SPEC["components"]["schemas"].values() for x in kind.get("properties", ())}
)
JUNK = [
    *(None, True, False, 0, 1, 2, -1, 7, 500, 2.0, 1.5, 10**30, "", " ", "x", "AC", "7h", "4H 5H 6H"),
    *("me", " Opponent", "pile", "unseen", "take", "gin", "eaai", "North", "north\n", "a\0b"),
    *([], [[]], [None], ["AC"], [0, 1], ["North", "South"], {}, {"a": 1}, {"code": "KS"}),
]  # fmt: skip


def spoilt(value, luck, fields=()):
    """The same, with one thing somewhere in it changed, added or taken out."""
    if not value or not isinstance(value, dict | list):
        return luck.choice(JUNK)
    changed, way = value.copy(), luck.random()
    key = luck.choice([*changed] if isinstance(changed, dict) else range(len(changed)))
    if way < 0.15:
        del changed[key]
    elif way < 0.25:
        changed[key] = luck.choice(JUNK)
    elif way < 0.5 and isinstance(changed, dict):
        changed[luck.choice([*fields] * 20 + NAMES)] = luck.choice(JUNK)
    else:
        changed[key] = spoilt(changed[key], luck)
    return changed


def from_function(function, *arguments, **fields):
    try:
        return json.loads(json.dumps(function(*arguments, **copy.deepcopy(fields)).to_dict()))
    except gin.InvalidInputError as error:
        return [("/".join(map(str, ("#", *x.path))), x.code, x.detail) for x in error.faults]


def from_route(reply):
    if reply.status_code == 200:
        return reply.json
    return [(unquote(x["pointer"]), x["code"], x["detail"]) for x in reply.json["errors"]]


@pytest.fixture(scope="module")
def bodies(client):
    found = {path: [*examples.values()] for path, examples in EXAMPLES.items()}
    for path, body in varied_requests(client, hands=3):
        found[path].append(body)
    for path in ("/v1/advice", "/v1/review"):
        found[path] = [body | {"effort": "quick"} for body in found[path]]
    for body in found["/v1/analyze"][:]:
        found["/v1/analyze"].append(body | {"rules": gin.PRESETS["modern"].to_dict()})
    return found


@pytest.mark.parametrize("path", FUNCTIONS)
def test_a_function_and_its_route_agree(client, bodies, path, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 7)  # For a game that has lost its seed.
    luck, answered = random.Random(path), 0
    tried = [spoilt(luck.choice(bodies[path]), luck, fields_of(path)) for _ in range(250)]
    for body in (*bodies[path], *tried):
        ours, theirs = (
            from_function(FUNCTIONS[path], **body),
            from_route(client.post(path, json=body)),
        )
        assert ours == theirs, body
        answered += not isinstance(ours, list)
    assert len(bodies[path]) + 5 < answered < len(tried) - 50


@pytest.mark.parametrize("field", ["count", "hands", "exclude", "numbering"])
@pytest.mark.parametrize("value", [2, 0, 53, "x", "AS KD", "AS AS"])
def test_a_photos_options_are_read_alike(client, field, value):
    value = str(value) if field in ("exclude", "numbering") else value  # An address has only text.
    reply = client.post(f"/v1/photo?{urlencode({field: value})}", data=TINY_PICTURE)
    assert from_function(gin.read_photo, TINY_PICTURE, **{field: value}) == from_route(reply)


@pytest.mark.parametrize("path", FUNCTIONS)
def test_a_function_names_its_routes_fields_and_no_others(path):
    named = inspect.signature(FUNCTIONS[path]).parameters.keys() - {"more", "between_decisions"}
    if "record" in named:
        named = named - {"record"} | fields_of("/v1/play").keys()
    assert named == fields_of(path).keys()


def test_the_librarys_own_values_are_read_as_their_fields_are():
    turn = {"player": "me", "draw": "pile", "discard": "3♣", "knock": True}
    fields = {"deal": "4H 5H 6H 9C 9D 9S JS QS KS 3C", "first_upcard": "7H", "rules": "modern"}
    record = gin.Record(**fields, history=(gin.Turn(**turn),))
    assert gin.play_hand(record) == gin.play_hand(**fields, history=[turn])
    assert gin.play_hand(record, multiplier=2).multiplier == 2
    wrong = {"gin_bonus": -1, "layoffs": None}
    faults = from_function(gin.analyze, "AS", gin.Rules(**wrong))
    assert faults == from_function(gin.analyze, "AS", wrong)
    assert [fault[0] for fault in faults] == ["#/rules/layoffs", "#/rules/gin_bonus"]

"""A program that was written against a release keeps working.

A reply may gain fields, and a fault may be put in better words. Advice may change its estimates,
its order and its reasons, and is held to its shape and to what is certain.
"""

import json

import pytest

from tests.released import record

EXCHANGES = [
    json.loads(line)
    for file in sorted(record.FOLDER.glob("*.jsonl"))
    for line in file.read_text("utf-8").splitlines()
]
LIBRARIES = [json.loads(file.read_text("utf-8")) for file in sorted(record.FOLDER.glob("*.json"))]


def old_part(new, old):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: old_part(new[key], old[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [old_part(*pair) for pair in zip(new, old, strict=True)]
    return new


def kinds(fields):
    return {key: float if type(v) is int else type(v) for key, v in fields.items() if v is not None}


def certain_in_option(option):
    # What follows a take, and the melds of a knock, are choices.
    chosen = option["action"] in ("take", "knock")
    facts = {} if chosen else {key: option[key] for key in ("deadwood", "outs")}
    return {"fields": dict.fromkeys(option), "kinds": kinds(option), **facts}


def certain_in_advice(reply):
    options = sorted(reply["options"], key=lambda option: (option["action"], option["card"]))
    return {
        **{key: reply[key] for key in ("decision", "stock", "pile", "warnings", "rules")},
        "kinds": [kinds(reply), kinds(reply["opponent"])],
        "best_is_first": reply["best"] == reply["options"][0],
        "known": reply["opponent"]["known"],
        "unseen": sorted(reply["opponent"]["cards"]),
        "options": [[o["action"], o["card"], certain_in_option(o)] for o in options],
    }


def unworded(value):
    """With each `detail` reduced to its being there."""
    if isinstance(value, dict):
        return {key: bool(v) if key == "detail" else unworded(v) for key, v in value.items()}
    return [unworded(item) for item in value] if isinstance(value, list) else value


def promised(path, status, reply):
    if path == "/health":
        return reply | {"version": type(reply["version"])}
    return certain_in_advice(reply) if (path, status) == ("/v1/advice", 200) else unworded(reply)


@pytest.mark.parametrize("path", sorted({exchange["path"] for exchange in EXCHANGES}))
def test_a_recorded_request_gets_its_recorded_reply(client, path):
    for old in (exchange for exchange in EXCHANGES if exchange["path"] == path):
        new = client.open(path, method=old["method"], data=old["body"])
        assert (new.status_code, new.mimetype) == (old["status"], old["type"]), old["body"]
        then, now = (promised(path, old["status"], reply) for reply in (old["reply"], new.json))
        assert old_part(now, then) == then, old["body"]


@pytest.mark.parametrize("library", LIBRARIES)
def test_a_released_call_can_still_be_made(library):
    now = record.signatures()
    for name, old in library["signatures"].items():
        new = {parameter[0]: parameter for parameter in now[name]}
        by_place = [parameter[0] for parameter in old if parameter[1] != "KEYWORD_ONLY"]
        assert list(new)[: len(by_place)] == by_place, name
        for parameter in old:  # One that had no default may have gained one.
            kept = new.pop(parameter[0])
            if parameter[2:] == ["_HAS_DEFAULT_FACTORY_CLASS"]:  # Which None stands for as well.
                parameter = [*parameter[:2], None] if kept[2:] == [None] else parameter
            assert kept[: len(parameter)] == parameter, name
        assert all(len(added) == 3 for added in new.values()), f"{name} needs more than it did"


@pytest.mark.parametrize("library", LIBRARIES)
def test_a_released_result_keeps_its_attributes(library):
    assert set(library["attributes"]) - set(record.result_attributes()) == set()

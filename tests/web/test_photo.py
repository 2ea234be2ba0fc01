"""`/v1/photo`: its bodies, its query and its limits."""

import io
import tempfile

import pytest
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

import gin_api as gin
from gin_api.photo.limits import BYTES
from tests.pictures import THREE_SPADES, TINY_PICTURE
from tests.web.test_spec import SPEC, check


def form(*fields):
    parts = [
        (k, FileStorage(io.BytesIO(x), "a.jpg") if isinstance(x, bytes) else x) for k, x in fields
    ]
    boundary, body = encode_multipart(MultiDict(parts))
    return {"data": body, "content_type": f"multipart/form-data; boundary={boundary}"}


def padded(size):
    return TINY_PICTURE + bytes(size - len(TINY_PICTURE))


@pytest.mark.parametrize("kind", [None, "image/png", "application/x-www-form-urlencoded"])
def test_the_body_is_the_picture_whatever_its_type_is_said_to_be(client, kind):
    reply = client.post("/v1/photo", data=THREE_SPADES, content_type=kind).json
    assert reply == gin.read_photo(THREE_SPADES).to_dict()
    check(reply, SPEC["paths"]["/v1/photo"]["post"]["responses"]["200"]["content"])


def test_a_form_is_read_without_the_disk(client, monkeypatch):
    request = form(("photo", THREE_SPADES + bytes(2**20)))
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    assert len(client.post("/v1/photo", **request).json["cards"]) == 3


@pytest.mark.parametrize(
    ("query", "cards", "hands"),
    [
        ("count=&exclude=&hands=", "2S 3S 4S", {0}),
        ("exclude=2s,KD&count=10", "3S 4S", {0}),
        ("exclude=2%E2%99%A0+KD&exclude=three+of+spades", "4S", {0}),
        ("deck=German", "2S 3S 4S", {0}),
        ("hands=3", "2S 3S 4S", {0, 1, 2}),
    ],
)
def test_the_query(client, query, cards, hands):
    seen = client.post(f"/v1/photo?{query}", data=THREE_SPADES).json["cards"]
    assert ([x["card"] for x in seen], {x["hand"] for x in seen}) == (cards.split(), hands)


@pytest.mark.parametrize(
    ("query", "request_", "pointer", "code"),
    [
        *((f"count={x}", {}, "#/count", "invalid_value") for x in ("0", "53", "ten", "1.5", "9" * 5000)),
        ("deck=italian", {}, "#/deck", "invalid_value"),
        ("hands=5", {}, "#/hands", "invalid_value"),
        ("hands=1&hands=2", {}, "#/hands", "duplicate_field"),
        ("hand=2", {}, "#/hand", "unknown_field"),
        ("exclude=AS,ZZ", {}, "#/exclude", "invalid_card"),
        ("", {"data": b""}, "#/photo", "invalid_picture"),
        ("", form(("picture", TINY_PICTURE)), "#/photo", "missing_field"),
        ("", form(("photo", "a.jpg")), "#/photo", "missing_field"),
        ("", form(("photo", TINY_PICTURE), ("photo", TINY_PICTURE)), "#/photo", "missing_field"),
        ("", form(("photo", TINY_PICTURE), ("count", "10")), "#", "unknown_field"),
        ("", form(("photo", TINY_PICTURE)) | {"data": b"--"}, "#/photo", "missing_field"),
        ("", {"content_type": "multipart/form-data"}, "#/photo", "missing_field"),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_a_wrong_request_is_refused_at_its_place(client, query, request_, pointer, code):
    reply = client.post(f"/v1/photo?{query}", **{"data": TINY_PICTURE} | request_)
    [fault] = reply.json["errors"]
    assert (reply.status_code, fault["code"]) == (422, code)
    assert fault["pointer"].startswith(pointer)


@pytest.mark.parametrize(("size", "status"), [(BYTES, 200), (BYTES + 1, 413)])
def test_the_limit_is_on_the_picture_in_either_kind_of_body(client, size, status):
    assert client.post("/v1/photo", data=padded(size)).status_code == status
    assert client.post("/v1/photo", **form(("photo", padded(size)))).status_code == status

import pytest

from gin_api.web.app import create_app
from tests.live import serve


@pytest.fixture(scope="session")
def client():
    return create_app().test_client()


@pytest.fixture(scope="session")
def live():
    with serve() as running:
        yield running


@pytest.fixture(scope="session")
def server(live):
    return live.url


@pytest.fixture(scope="session")
def ask(client):
    """Post a request that must succeed, and return the reply."""

    def post(path, **body):
        reply = client.post(f"/v1/{path}", json=body)
        assert reply.status_code == 200, reply.text
        return reply.json

    return post


@pytest.fixture(scope="session")
def refused(client):
    """Post a request that must get a 422, and return its (pointer, code, detail) faults."""

    def post(path, **body):
        reply = client.post(f"/v1/{path}", json=body)
        assert (reply.status_code, reply.mimetype) == (422, "application/problem+json"), reply.text
        return [(f["pointer"], f["code"], f["detail"]) for f in reply.json["errors"]]

    return post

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
